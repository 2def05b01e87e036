import type { Json } from "../json/json.ts";
import type { Tokens } from "./tokens.ts";

export type Role = "system" | "user" | "assistant" | "tool";

export interface ToolResult {
  type: "result";
  id: string | undefined;
  name: string | undefined;
  text: string;
  failed: boolean;
}

export interface ToolCall {
  type: "call";
  id: string | undefined;
  name: string;
  /** Parsed, where the format writes it as JSON text. */
  input: Json;
  /** Where the format keeps it with the call, or `turnsOf` has found it. */
  result?: ToolResult;
}

export interface Content {
  type: "text" | "thinking" | "other";
  text: string;
  /** What to show in place of the text, where that is an encoded file. */
  label?: string;
}

export type Part = Content | ToolCall | ToolResult;

/** A message as it reads, whatever format it is stored in. */
export interface Message {
  role: Role;
  /** The name of whoever said it, where it gives one. */
  speaker?: string;
  /** What stood in brackets after that name, such as "thought" or "to WebSurfer". */
  aside?: string;
  parts: Part[];
  tokens?: Tokens;
  /** It is one item of a model's response, such as its reasoning or one call, and the others are messages of their own. */
  fragment?: true;
  /** Messages that share it are pieces of one response, and each repeats its tokens. */
  responseId?: string;
}

export function callsIn({ parts }: Pick<Message, "parts">): ToolCall[] {
  return parts.filter((part) => part.type === "call");
}

export function resultsIn({ parts }: Pick<Message, "parts">): ToolResult[] {
  return parts.flatMap((part) => (part.type === "call" ? (part.result ?? []) : part.type === "result" ? part : []));
}
