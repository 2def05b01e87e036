import type { z } from "zod";
import type { Rule } from "../../core/protocol/access.ts";
import type { RefusalCode } from "../../core/refusal.ts";
import type { Caller } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import type { Created } from "../sessions/writes.ts";
import { answerOnce, keyedRequest } from "../store/repeats.ts";

type ParameterNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParameterNames<Rest> : never;

export interface Call<Path extends string = string, Query = unknown, Body = unknown> {
  runtime: Runtime;
  caller: Caller;
  params: Record<ParameterNames<Path>, string>;
  query: Query;
  body: Body;
  /** For calls that wait: aborts when the caller hangs up or the server begins to stop. */
  signal(): AbortSignal;
  /** For a batch: takes the room of this many requests, or refuses. */
  countAs(requests: number): void;
  /** For streams: where a caller that reconnects had got to. */
  lastEventId?: string;
}

/** Gives a value as the caller may see it. */
export type Shown = <Value>(value: Value) => Promise<Value>;

export interface Reply<Value> {
  status: number;
  value: Value;
  /** Text that is sent as it is made, for the browser to save under this name. */
  download?: { filename: string; pieces: AsyncIterable<string> | ((shown: Shown) => AsyncIterable<string>) };
  /** Server-sent events, made from what is `shown`. */
  events?: (shown: Shown) => AsyncIterable<string>;
}

/** One route: what the router serves and what the OpenAPI document says, from the same schemas. */
export interface Route<Path extends string = string, Query = unknown, Body = unknown, Value = unknown> {
  id: string;
  /** Who may call it. */
  rule: Rule;
  method: "GET" | "POST" | "PUT" | "DELETE";
  path: Path;
  summary: string;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  /** The body is a user's own object, in which null is a value. */
  keepsNulls?: true;
  /** The answer is meant to show a secret, so it is not masked for anyone. */
  unmasked?: true;
  /** It only hands its parts to other routes through `callRoute`, which masks each for its own session. */
  relays?: true;
  /** It writes no entry to hold its idempotency key, so its first answer is kept for repeats. */
  keepsAnswer?: true;
  answer?: z.ZodType<Value>;
  /** Its 200 is a stream of server-sent events. */
  streams?: true;
  /** What each status of success means. */
  statuses: Record<number, string>;
  refusals?: RefusalCode[];
  handle(call: Call<Path, Query, Body>): Promise<Reply<NoInfer<Value>>>;
}

export function route<Path extends string, Query, Body, Value>(definition: Route<Path, Query, Body, Value>): Route {
  const declared = definition as Route;
  return declared.keepsAnswer ? { ...declared, handle: (call) => handleOnce(declared, call) } : declared;
}

function handleOnce({ id, handle }: Route, call: Call): Promise<Reply<unknown>> {
  const isDryRun = (call.body as { dry_run?: boolean } | undefined)?.dry_run;
  const request = isDryRun ? undefined : keyedRequest(call.caller, [id, call.params], call.body);
  return request ? answerOnce(call.runtime, request, () => handle(call)) : handle(call);
}

export function ok<Value>(value: Value): Reply<Value> {
  return { status: 200, value };
}

/** Finished text cannot be masked, so only a route that is `unmasked` may give it. Any other makes it from what is `shown`. */
export function download(filename: string, pieces: NonNullable<Reply<never>["download"]>["pieces"]): Reply<never> {
  return { status: 200, value: undefined as never, download: { filename, pieces } };
}

export function eventStream(events: NonNullable<Reply<never>["events"]>): Reply<never> {
  return { status: 200, value: undefined as never, events };
}

export function created<Value>(value: Value): Reply<Value> {
  return { status: 201, value };
}

export function createdOrFound<Value>(result: Created<Value>): Reply<Value> {
  return { status: result.created ? 201 : 200, value: result.value };
}
