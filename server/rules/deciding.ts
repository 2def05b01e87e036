import { DEFAULT_DAILY_CAP } from "../../core/protocol/constants.ts";
import { Refusal } from "../../core/refusal.ts";
import { decideByRule, LeftToPeople, lastRun } from "../../core/rules/deciding.ts";
import { type Caller, SYSTEM } from "../caller.ts";
import { needsTwoPeople } from "../four-eyes/limits.ts";
import type { Runtime } from "../runtime.ts";
import { FieldReader } from "../store/field-changes.ts";
import { withFieldFacts } from "../store/field-facts.ts";
import { write } from "../store/write.ts";
import { type Awaiting, leaveToPeople, selectAbandoned, selectEarlierHolds, takeTurnOfDay } from "./sql.ts";

const BATCH = 100;

/**
 * Each rule decides in a write of its own, by the road that a person's decision takes. So an agent sees what it would
 * see of a quick person. Until then the review is in no queue and no message.
 */
export async function decideByRules(runtime: Runtime, reviews: Awaiting[]): Promise<void> {
  for (const review of reviews) {
    try {
      await writeDecision(runtime, review);
    } catch (error) {
      // Whatever went wrong, a person must get to see the review. Other errors' words may quote the payload.
      if (!(error instanceof Refusal)) runtime.log.error({ err: error }, "a rule could not decide");
      const left = error instanceof LeftToPeople ? error : new LeftToPeople("its decision did not go through");
      await leaveToPeople(runtime.database.pool, review.review_id, left);
      runtime.changes.announce({ session: review.session_id, reviews: true });
    }
  }
}

/** For a process that ended between opening a review and deciding it. */
export async function decideAbandoned(runtime: Runtime): Promise<boolean> {
  const abandoned = await selectAbandoned(runtime.database.pool, BATCH);
  await decideByRules(runtime, abandoned);
  return abandoned.length === BATCH;
}

async function writeDecision(runtime: Runtime, { session_id, review_id, rule: name }: Awaiting): Promise<void> {
  const { pool } = runtime.database;
  const caller: Caller = { ...SYSTEM, actor: `rule: ${name}`, id: `rule_${name}` };
  let hasTurn = false;
  await write(runtime, caller, {
    sessionId: session_id,
    name: "decide",
    about: review_id,
    request: null,
    decide: async (pending) => {
      const review = pending.state.reviews.find((open) => open.review_id === review_id);
      if (!review) return;
      const [rules, needsTwo, earlier] = await Promise.all([
        runtime.rulebook.current(),
        needsTwoPeople(runtime, pending.contract),
        selectEarlierHolds(pool, session_id, review.kind, lastRun(pending)),
      ]);
      const { then } = await withFieldFacts(new FieldReader(runtime, pending.state), (fields) =>
        pending.attempt(() =>
          decideByRule(pending, review, name, { rules, needsTwoPeople: needsTwo, earlier, fields }),
        ),
      );
      // Last, so that only a decision uses up the cap. A turn is lost if the commit is, which errs on the safe side.
      hasTurn ||= await takeTurnOfDay(pool, name, then.daily_cap ?? DEFAULT_DAILY_CAP);
      if (!hasTurn) throw new LeftToPeople("it has reached its daily cap", "capped");
    },
  });
}
