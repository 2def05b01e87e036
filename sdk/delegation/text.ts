import { chooseState, toSystemMessage } from "../../core/delegation/chosen-state.ts";
import * as prompt from "../../core/delegation/prompt.ts";
import type { JsonObject } from "../../core/json/json.ts";
import { toNative } from "../../core/json/plain.ts";
import { pointer } from "../../core/protocol/common.ts";
import type { HandoffSpec, SystemMessage } from "../../core/protocol/delegation.ts";
import type { Native, Numbers, Read } from "../client/types.ts";

/** A spec as the text of a prompt. */
export function renderSpec(spec: HandoffSpec | Native<HandoffSpec>): string {
  return prompt.renderSpec(spec as HandoffSpec);
}

/** Reads a spec from its prompt text or its JSON. `numbers` is as for a client. */
export function parseSpec<Mode extends Numbers = "native">(
  text: string,
  { numbers }: { numbers?: Mode } = {},
): Read<HandoffSpec, Mode> {
  const spec = prompt.parseSpec(text);
  return (numbers === "exact" ? spec : toNative(spec as JsonObject)) as Read<HandoffSpec, Mode>;
}

/** Some paths of a payload as a chat message. Throws if one is missing. */
export function renderSystemMessage(payload: object, paths: readonly string[]): SystemMessage {
  const malformed = paths.find((path) => !pointer.safeParse(path).success);
  if (malformed !== undefined)
    throw new TypeError(`A path must be a JSON Pointer, such as /company, but is ${malformed}`);
  return toSystemMessage(chooseState(payload as JsonObject, paths, "/paths"));
}
