import type { FixRepair, FixResult } from "../../core/protocol/reviews/fix.ts";
import { effectsInScope } from "../../core/session/effects.ts";
import { denialOf } from "../../core/session/reviews/actions.ts";
import type { SessionState } from "../../core/session/state.ts";
import { type Caller, onBehalfOf } from "../caller.ts";
import { readPage } from "../db/paging.ts";
import { readCard } from "../reviews/cards.ts";
import { decideAtHead } from "../reviews/writes.ts";
import type { Runtime } from "../runtime.ts";
import { contractOf } from "../store/state.ts";
import { errorsOf, reportedCard, reportedDiff } from "./items.ts";
import type { TargetRow } from "./sql.ts";

const AT_ONCE = 25;

/** Tries a fix on as many of its reviews as one answer holds, and changes nothing. */
export async function previewFix(
  runtime: Runtime,
  caller: Caller,
  targets: TargetRow[],
  repair: FixRepair,
): Promise<FixResult[]> {
  const preview = (target: TargetRow): Promise<FixResult> => previewOne(runtime, caller, target, repair);
  return (await readPage(targets, targets.length, preview, ({ review_id }) => review_id, AT_ONCE)).items;
}

async function previewOne(runtime: Runtime, caller: Caller, target: TargetRow, repair: FixRepair): Promise<FixResult> {
  const { review_id, session_id, claimed_by } = target;
  const about = {
    review_id,
    session_id,
    claimed_by: claimed_by === caller.actor ? undefined : (claimed_by ?? undefined),
  };
  try {
    const decided = await decideAtHead(runtime, onBehalfOf(caller), review_id, { ...repair, dry_run: true });
    const { before, after, agent, effects: crossed = [] } = decided;
    const ofStage = before && agent !== null ? effectsInScope(before, agent) : [];
    return {
      ...about,
      outcome: "would_apply",
      diff: reportedDiff(before, after),
      errors: [],
      effects: [...crossed, ...ofStage.filter((effect) => !crossed.some(({ seq }) => seq === effect.seq))],
      crosses_effects: crossed.length > 0 || undefined,
      ...(await shownAt(runtime, review_id, before)),
    };
  } catch (error) {
    const errors = errorsOf(error);
    // What cannot be approved as it stands can still be read and denied. Its session may have just been erased.
    const head = session_id === null ? undefined : await runtime.heads.latest(session_id);
    return { ...about, outcome: "refused", diff: [], errors, ...(await shownAt(runtime, review_id, head?.state)) };
  }
}

/** The card and the seq come from one state, so that a decision which names the seq is about those very values. */
async function shownAt(
  runtime: Runtime,
  reviewId: string,
  state: SessionState | undefined,
): Promise<Pick<FixResult, "seq" | "card" | "denial">> {
  const open = state?.reviews.find(({ review_id }) => review_id === reviewId);
  if (!state || !open) return {};
  const row = { ...state, card: null, title: open.title };
  return {
    seq: state.seq,
    card: reportedCard(await readCard(runtime, row, state, open)),
    denial: denialOf(state, open, await contractOf(runtime, state)) ?? undefined,
  };
}
