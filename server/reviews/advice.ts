import type { Contract } from "../../core/contracts/contract.ts";
import type { EntryOf } from "../../core/protocol/entry.ts";
import type { Suggestion } from "../../core/protocol/reviews/repair.ts";
import { suggestRepairs } from "../../core/repairs/suggest.ts";
import { explainField } from "../../core/session/history/blame.ts";
import type { OpenReview, SessionState } from "../../core/session/state.ts";
import { SYSTEM } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { FieldReader, readFields } from "../store/field-changes.ts";
import { lastChange, withFieldFacts } from "../store/field-facts.ts";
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
  const fault = kind === "broken_handoff" ? errors.find(({ path }) => path.startsWith(`${PAYLOAD}/`)) : undefined;
  async function advise(reader: FieldReader): Promise<Advice> {
    const sentence = fault && explainField(await lastChange(reader, fault.path.slice(PAYLOAD.length), seq));
    const review = state.reviews.find((open) => open.review_id === review_id);
    // To run a call again that may have run is never advice.
    if (!review || state.traced || review.call_id !== undefined) return { sentence, suggestions: [] };

    const context = contextFor(runtime, SYSTEM, contract);
    const suggestions = await withFieldFacts(reader, (fields) =>
      suggestRepairs({ state, review, step, past: { fields, output: step?.output }, context }),
    );
    return { sentence, suggestions };
  }
  return fault ? readFields(runtime, state, advise) : advise(new FieldReader(runtime, state));
}
