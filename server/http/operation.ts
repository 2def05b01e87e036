import type { z } from "zod";
import type { Permission } from "../../core/protocol/access.ts";
import type { RefusalCode } from "../../core/refusal.ts";
import type { Caller } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import type { Created } from "../store/write.ts";
import type { Scope } from "./scope.ts";

export type Method = "GET" | "POST" | "PUT" | "DELETE";

/** What a request asks for, once the operation's schemas have checked it. */
export interface Asked<Param extends string = string, Query = unknown, Body = unknown> {
  params: Record<Param, string>;
  query: Query;
  body: Body;
}

/** What the connection that a request came by can do for it. */
export interface Line {
  /** For calls that wait: aborts when the caller hangs up, is no longer let in, or the server begins to stop. */
  signal(): AbortSignal;
  /** For a batch: takes the room of this many requests, or refuses. */
  countAs(requests: number): void;
  /** For streams: where a caller that reconnects had got to. */
  lastEventId?: string;
}

export interface Invocation<Param extends string = string, Query = unknown, Body = unknown>
  extends Asked<Param, Query, Body>,
    Line {
  runtime: Runtime;
  caller: Caller;
}

/** How an operation stands in the REST API and its OpenAPI document. */
export interface Route {
  id: string;
  /** Its placeholders stand for the operation's parameters, in their order. */
  path: string;
  summary: string;
  /** What each status of success means. */
  statuses: Record<number, string>;
  refusals?: RefusalCode[];
}

/** Everything that the server can be asked, declared once. `perform` runs it; REST, tRPC and MCP only carry it. */
export interface Operation<
  Verb extends Method = Method,
  Param extends string = string,
  Query = unknown,
  Body = unknown,
  Value = unknown,
  Streams extends boolean = boolean,
> {
  /** Who may call it. */
  permission: Permission;
  /** What it is about, which keeps a limited key to its pipelines and says whose secrets to mask. */
  scope: Scope<Param, NoInfer<Query>, NoInfer<Body>>;
  /** A GET is a query in tRPC, and any other a mutation. */
  method: Verb;
  /** Without one, only the dashboard can call it. */
  route?: Route;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  /** It is masked by what this says of its fields, so an operation without one may answer nothing. */
  answer?: z.ZodType<Value>;
  /** The body is a user's own object, in which null is a value. */
  keepsNulls?: true;
  /** The answer is meant to show a secret, so it is not masked for anyone. */
  unmasked?: true;
  /** The answer is meant for a file that is handed on, so it is masked for everyone. */
  alwaysMasked?: true;
  /** It only hands its parts to `perform`, which masks each for its own session. */
  relays?: true;
  /** It writes no entry to hold its idempotency key, so its first answer is kept for repeats. */
  keepsAnswer?: true;
  /** It answers with `eventStream`. */
  streams?: Streams;
  handle(call: Invocation<Param, Query, Body>): NoInfer<Result<Value> | Promise<Result<Value>>>;
}

type Result<Value> = Value | Reply<Value>;

export function operation<
  Verb extends Method,
  Param extends string,
  Query,
  Body,
  Value = void,
  Streams extends boolean = false,
>(declared: Operation<Verb, Param, Query, Body, Value, Streams>): Operation<Verb, Param, Query, Body, Value, Streams> {
  return declared;
}

/** Operations by name, in groups. */
export interface Operations {
  [name: string]: Operations | { permission: Permission };
}

export type Routed = Operation & { route: Route };

/** Each operation under its dotted name. */
export function flatten(group: Operations, prefix = ""): [name: string, operation: Operation][] {
  return Object.entries(group).flatMap(([name, member]): [string, Operation][] =>
    "permission" in member ? [[prefix + name, member as Operation]] : flatten(member, `${prefix}${name}.`),
  );
}

/** Gives a value as the caller may see it. */
export type Shown = <Value>(schema: z.ZodType<Value>, value: Value) => Promise<Value>;

export interface ReplyParts<Value> {
  value?: Value;
  /** Default: the route's only one. */
  status?: number;
  /** For the browser to save the pieces under. */
  filename?: string;
  /** What is sent as it is made. Finished text cannot be masked, so it is made from what is `shown`. */
  pieces?: (shown: Shown) => AsyncIterable<Value>;
}

/** An answer that is more than its value. */
export class Reply<Value> {
  readonly parts: ReplyParts<Value>;

  constructor(parts: ReplyParts<Value>) {
    this.parts = parts;
  }
}

export function download(filename: string, pieces: (shown: Shown) => AsyncIterable<string>): Reply<never> {
  return new Reply({ filename, pieces }) as Reply<never>;
}

export function eventStream<Event>(pieces: (shown: Shown) => AsyncIterable<Event>): Reply<Event> {
  return new Reply({ pieces });
}

export async function createdOrFound<Value>(making: Promise<Created<Value>>): Promise<Reply<Value>> {
  const { created, value } = await making;
  return new Reply({ status: created ? 201 : 200, value });
}
