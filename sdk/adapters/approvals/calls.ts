import type { Json } from "../../../core/state/json.ts";
import { parseJson } from "../../../core/state/text.ts";
import { messageOf } from "../../errors.ts";
import type { Item } from "./writer.ts";

export interface ToolCall {
  id: string;
  name: string;
  /** As JSON text. */
  input: string;
}

/** Copies a model's response with each of its tool calls passed through `change`. */
export type MapCalls<Response> = (response: Response, change: (call: ToolCall) => ToolCall) => Response;

export function argumentsOf({ input }: ToolCall): Json {
  try {
    return parseJson(input);
  } catch {
    return input;
  }
}

type Step = NonNullable<Item["steps"]>[number];

export function passedStep(agent: string): Step {
  return { agent, status: "passed" };
}

export function failedStep(agent: string, error: unknown, key?: string): Step {
  return {
    agent,
    status: "failed",
    error: { message: messageOf(error), type: error instanceof Error ? error.name : null },
    key,
  };
}
