import type { Contract } from "../../core/contracts/contract.ts";
import type { EntryOf } from "../../core/protocol/entry.ts";
import type { Suggestion } from "../../core/protocol/reviews/repair.ts";
import { suggestRepairs } from "../../core/repairs/suggest.ts";
import { explainField } from "../../core/session/history/blame.ts";
import type { OpenReview, SessionState } from "../../core/session/state.ts";
import { SYSTEM } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { readFieldHistory } from "../store/past.ts";
import { contextFor } from "../store/write.ts";

const PAYLOAD = "/payload";

export interface Advice {
  /** Who left the first field at fault as it is. */
  sentence?: string;
  suggestions: Suggestion[];
}

/** What history and the contract have to say about a review. */
export async function adviseOn(
  runtime: Runtime,
  state: SessionState,
  contract: Contract | null,
  { review_id, kind, errors = [], seq }: OpenReview,
  step: EntryOf<"step"> | undefined,
): Promise<Advice> {
  const faults = kind === "broken_handoff" ? errors.filter(({ path }) => path.startsWith(`${PAYLOAD}/`)) : [];
  const paths = [...new Set(faults.map(({ path }) => path.slice(PAYLOAD.length)))];
  const [first] = paths;
  const values = first === undefined ? undefined : (await readFieldHistory(runtime, state, paths)).values;
  const sentence = first === undefined ? undefined : explainField(state, values?.get(first) ?? [], seq);
  const review = state.reviews.find((open) => open.review_id === review_id);
  // To run a call again that may have run is never advice.
  if (!review || review.call_id !== undefined) return { sentence, suggestions: [] };

  const past = { values, output: step?.output };
  return {
    sentence,
    suggestions: suggestRepairs({ state, review, step, past, context: contextFor(runtime, SYSTEM, contract) }),
  };
}
