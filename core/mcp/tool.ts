import type { z } from "zod";
import type { JsonObject } from "../json/json.ts";
import type { Problem } from "../protocol/common.ts";
import { parseRequest } from "../protocol/parse.ts";
import type { Budget } from "../protocol/usage.ts";
import { invalidField } from "../refusal.ts";

export interface ApiRequest {
  method: "GET" | "POST" | "DELETE";
  /** Under the API's base. */
  path: string;
  query?: object;
  body?: object;
  idempotencyKey?: string;
  /** How long the server is asked to hold the request. */
  heldMs?: number;
}

/** Performs the operation at a route as the client's own, and throws a ToolError if it is refused. */
export type Api = (request: ApiRequest, signal: AbortSignal) => Promise<unknown>;

export class ToolError extends Error {
  override readonly name = "ToolError";
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** What whoever set up the tools has chosen for their sessions. */
export interface Setup {
  pipeline?: string;
  budget?: Budget;
}

export interface ToolCall extends Setup {
  send<Answer>(request: ApiRequest): Promise<Answer>;
  progress(done: number, total: number, message: string): Promise<void>;
}

export interface Tool<Input = JsonObject> {
  name: string;
  title: string;
  description: string;
  input: z.ZodType<Input>;
  writes?: true;
  run(input: Input, call: ToolCall): Promise<unknown>;
}

export function tool<Input>(definition: Tool<Input>): Tool {
  return {
    ...definition,
    input: definition.input as z.ZodType<JsonObject>,
    run: async (given, call) => definition.run(parseRequest(definition.input, given), call),
  };
}

/** A model may not step out of the pipeline that it was given, and so out of its masks and four eyes. */
export function pipelineFor({ pipeline }: ToolCall, named: string | undefined): string | undefined {
  if (pipeline === undefined || (named ?? pipeline) === pipeline) return pipeline ?? named;
  throw invalidField("/pipeline", `must be ${pipeline}, or be left out`);
}

/** A route's path, in which each id stays one segment. */
export function at(parts: TemplateStringsArray, ...ids: string[]): string {
  return String.raw(parts, ...ids.map(encodeURIComponent));
}
