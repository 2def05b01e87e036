import { isJsonObject } from "../../core/json/json.ts";
import { type Leaf, piecesOf, type Visitor } from "../../core/masking/walk.ts";
import { aboutLine, findOpening } from "../../core/session/about.ts";
import type { SessionState } from "../../core/session/state.ts";
import { paced } from "../pacing.ts";

/** The line that a session's row keeps, so that a page of a list loads no session. */
export async function maskedAbout(
  state: Pick<SessionState, "user_context" | "payload">,
  masking: Visitor,
): Promise<string | null> {
  const opening = findOpening(state);
  if (!opening) return null;
  const { path, value } = opening;
  const place = masking.envelope.child("payload").at(path, isJsonObject(value));
  const pieces = piecesOf(value, place, masking);
  return aboutLine(pieces ? await paced(pieces) : masking.leaf(value as Leaf, place));
}
