import { Refusal } from "../../core/refusal.ts";
import type { Within } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import type { Asked } from "./operation.ts";

/** What an operation is about. */
export interface Scope<Param extends string = string, Query = unknown, Body = unknown> {
  /** The ids that name it. */
  params: Param[];
  /** Refuses or narrows a limited key's request. Without it, the operation is closed to such keys. */
  keep?(limit: Limit, asked: Asked<Param, Query, Body>): void | Promise<void>;
  /** Takes out of the answer what belongs to other pipelines. */
  trim?(limit: Limit, answer: unknown): void;
  /** The session whose secrets the request and its answer may hold. Parts of an answer may name others. */
  session?(runtime: Runtime, asked: Asked<Param, Query, Body>): MaybeId | Promise<MaybeId>;
}

type MaybeId = string | null | undefined;

/** What lies within a limited key's pipelines. By id, what is outside gets the same answer as what does not exist. */
export class Limit {
  readonly runtime: Runtime;
  readonly pipelines: string[];

  constructor(runtime: Runtime, pipelines: string[]) {
    this.runtime = runtime;
    this.pipelines = pipelines;
  }

  covers(pipeline: string | null | undefined): boolean {
    return typeof pipeline === "string" && this.pipelines.includes(pipeline);
  }

  named(pipeline: string | null | undefined): void {
    if (this.covers(pipeline)) return;
    throw new Refusal("forbidden", `This key is limited to ${this.pipelines.join(", ")}. Name a pipeline of those.`);
  }

  /** A key with one pipeline need not name it. */
  assume<Asking extends { pipeline?: string }>(asking: Asking): Asking {
    if (this.pipelines.length === 1) asking.pipeline ??= this.pipelines[0];
    return asking;
  }

  async coversSession(id: string): Promise<boolean> {
    return this.covers((await this.runtime.heads.latest(id))?.state.pipeline);
  }

  async session(id: string): Promise<void> {
    if (!(await this.coversSession(id))) throw this.missing(`session ${id}`);
  }

  missing(what: string): Refusal {
    return new Refusal("not_found", `There is no ${what} in this key's pipelines: ${this.pipelines.join(", ")}.`);
  }
}

export function wholeServer<Param extends string = never>(...params: Param[]): Scope<Param> {
  return { params };
}

/** The first parameter is the session's id. */
export function sessionNamed<Param extends string>(id: Param, ...more: Param[]): Scope<Param> {
  return {
    params: [id, ...more],
    keep: (limit, { params }) => limit.session(params[id]),
    session: (_runtime, { params }) => params[id],
  };
}

export const aSession = sessionNamed("session_id");

export function aPipeline<Param extends string = never>(...more: Param[]): Scope<"name" | Param> {
  return { params: ["name", ...more], keep: (limit, { params }) => limit.named(params.name) };
}

export const pipelineInBody: Scope<never, unknown, { pipeline?: string | null }> = {
  params: [],
  keep: (limit, { body }) => limit.named(body.pipeline),
};

/** For a request that starts its session if there is none. Only then does the pipeline that it names count. */
async function keepToSessionOrStart(limit: Limit, id: string | undefined, body: { pipeline?: string }): Promise<void> {
  // Always, so that a repeat is the same request as the one that started the session.
  limit.assume(body);
  if (id !== undefined && (await limit.runtime.heads.latest(id))) return limit.session(id);
  limit.named(body.pipeline);
}

/** For a request that may start its session if it has a `user_context`. */
export const aSessionOrNew: Scope<"session_id", unknown, { user_context?: unknown; pipeline?: string }> = {
  ...aSession,
  keep: (limit, { params, body }) =>
    body.user_context ? keepToSessionOrStart(limit, params.session_id, body) : limit.session(params.session_id),
};

export function sessionInBody<Body extends { pipeline?: string }>(
  idOf: (body: Body) => string | undefined,
): Scope<never, unknown, Body> {
  return {
    params: [],
    keep: (limit, { body }) => keepToSessionOrStart(limit, idOf(limit.assume(body)), body),
    session: (_runtime, { body }) => idOf(body),
  };
}

/** For a list, which must filter by `within`. */
export const ownPipelines: Scope<never, Within<object>> = {
  params: [],
  keep(limit, { query }) {
    query.within = limit.pipelines;
  },
};
