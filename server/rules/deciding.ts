import type { Rule } from "../../core/protocol/admin/rule.ts";
import { DEFAULT_DAILY_CAP } from "../../core/protocol/constants.ts";
import { Refusal } from "../../core/refusal.ts";
import { actionOf, applyRules, matterOf } from "../../core/rules/judge.ts";
import type { PendingWrite } from "../../core/session/pending.ts";
import { decideReview } from "../../core/session/reviews/decision.ts";
import { type Caller, SYSTEM } from "../caller.ts";
import { needsTwoPeople } from "../four-eyes/limits.ts";
import type { Runtime } from "../runtime.ts";
import { FieldReader } from "../store/field-changes.ts";
import { withFieldFacts } from "../store/field-facts.ts";
import { write } from "../store/write.ts";
import { overruling } from "./overruled.ts";
import { type Awaiting, leaveToPeople, selectAbandoned, takeTurnOfDay } from "./sql.ts";

const BATCH = 100;

/** Thrown out of a write where the rule steps back. */
class Left extends Refusal {
  readonly outcome: "left" | "capped";

  constructor(why: string, outcome: Left["outcome"] = "left") {
    super("invalid_action", why);
    this.outcome = outcome;
  }
}

/**
 * Each rule decides in a write of its own, by the road that a person's decision takes. So an agent sees what it would
 * see of a quick person. Until then the review is in no queue and no message.
 */
export async function decideByRules(runtime: Runtime, reviews: Awaiting[]): Promise<void> {
  for (const review of reviews) {
    try {
      await decideByRule(runtime, review);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Another refusal's words may quote the payload, and this note is kept beside the session.
      const [outcome, why] =
        error instanceof Left ? [error.outcome, error.message] : ["left", "its decision was refused"];
      await leaveToPeople(runtime.database.pool, review.review_id, outcome, why);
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

async function decideByRule(runtime: Runtime, { session_id, review_id, rule: name }: Awaiting): Promise<void> {
  const caller: Caller = { ...SYSTEM, actor: `rule: ${name}`, id: `rule_${name}` };
  let hasTurn = false;
  await write(runtime, caller, {
    sessionId: session_id,
    name: "decide",
    about: review_id,
    request: null,
    decide: async (pending) => {
      if (!pending.state.reviews.some((open) => open.review_id === review_id)) return;
      const { then } = await decide(runtime, pending, review_id, name);
      // Last, so that only a decision uses up the cap. A turn is lost if the commit is, which errs on the safe side.
      hasTurn ||= await takeTurnOfDay(runtime.database.pool, name, then.daily_cap ?? DEFAULT_DAILY_CAP);
      if (!hasTurn) throw new Left("it has reached its daily cap", "capped");
    },
  });
}

/** It judges again, so that what runs is what the rules of this moment have seen. */
async function decide(runtime: Runtime, pending: PendingWrite, reviewId: string, name: string): Promise<Rule> {
  const { state, contract } = pending;
  const review = state.reviews.find((open) => open.review_id === reviewId);
  const rules = await runtime.rulebook.current();
  const rule = review && applyRules(rules, matterOf(state, review, contract)).decides;
  const action = rule && actionOf(rule, state, review, contract);
  if (!action || rule.name !== name) throw new Left("the rules or the session changed meanwhile");
  if (await needsTwoPeople(runtime, contract)) throw new Left("its pipeline needs two people");
  const overruled = await overruling(runtime, rules, rule, pending, review);
  if (overruled) throw new Left(overruled);
  const request = { action, expected_seq: state.seq, note: rule.then.reason };
  await withFieldFacts(new FieldReader(runtime, state), (fields) =>
    pending.attempt(() => decideReview(pending, review, request, { fields }, { rule: name })),
  );
  return rule;
}
