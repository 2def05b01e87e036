import { isJsonObject, type Json } from "../../core/json/json.ts";
import { type Leaf, piecesOf, type Visitor } from "../../core/masking/walk.ts";
import { aboutLine, findOpening } from "../../core/session/about.ts";
import type { SessionState } from "../../core/session/state.ts";
import { promptOf } from "../../core/steps/sources/calls.ts";
import { paced } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { readEntry } from "../store/parsed-entries.ts";

/** The line that a session's row keeps, so that a page of a list loads no session. */
export async function maskedAbout(
  { database }: Runtime,
  state: SessionState,
  masker: () => Visitor | Promise<Visitor>,
): Promise<string | null> {
  async function readPrompt(): Promise<Json | undefined> {
    const first = state.hasRecords ? await readEntry(database.pool, state.session_id, 1) : undefined;
    return first && promptOf(first);
  }
  const opening = await findOpening(state, readPrompt);
  if (!opening) return null;
  const { path, value } = opening;
  const masking = await masker();
  const place = masking.envelope.child("payload").at(path, isJsonObject(value));
  const pieces = piecesOf(value, place, masking);
  return aboutLine(pieces ? await paced(pieces) : masking.leaf(value as Leaf, place));
}
