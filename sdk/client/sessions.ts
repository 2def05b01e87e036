import type { Blame, BlameQuery } from "../../core/protocol/blame.ts";
import type { Change as PayloadChange } from "../../core/protocol/common.ts";
import type { DraftRequest } from "../../core/protocol/draft.ts";
import type { ListEntriesQuery, ListedEntry } from "../../core/protocol/entry.ts";
import type { EffectAnswer, EffectRequest } from "../../core/protocol/lease.ts";
import type { MigrateRequest } from "../../core/protocol/migration.ts";
import type { BaseAnswer, BaseQuery, RecordAnswer, RecordRequest } from "../../core/protocol/record.ts";
import type { OpenReviewRequest, Review } from "../../core/protocol/reviews/review.ts";
import type {
  CancelRequest,
  ChangeRequest,
  ForkRequest,
  ImportAnswer,
  ImportRequest,
  Session,
  SessionQuery,
  SessionSummary,
  StartRequest,
} from "../../core/protocol/session.ts";
import type { StepAnswer, StepReport } from "../../core/protocol/steps.ts";
import type { UsageRequest } from "../../core/protocol/usage.ts";
import type { Connection } from "./connection.ts";
import { type Listing, listing } from "./listing.ts";
import { segment } from "./segment.ts";
import type { CallOptions, Numbers, Read, WaitOptions, Written } from "./types.ts";

/** A session as it was read. A write that is given one is refused if it would undo what happened since. */
export type ReadSession = Pick<Session, "session_id" | "seq" | "epoch">;
export type SessionRef = string | ReadSession;

type Opening = Written<Omit<OpenReviewRequest, "kind">>;
type Change = Written<Omit<ChangeRequest, "expected_seq"> & { expected_seq?: number }>;

export class Sessions<Mode extends Numbers> {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  start(request: Written<StartRequest>, options?: CallOptions): Promise<Read<Session, Mode>> {
    // With its id chosen here, a start that is repeated after a lost answer cannot make a second session.
    const session_id = request.session_id ?? (options?.idempotencyKey ? undefined : crypto.randomUUID());
    return this.#connection.json("POST", "/sessions", {
      ...options,
      body: { ...request, session_id },
      writesTo: session_id,
    });
  }

  /** The session now, or with `at` the checkpoint after that entry. `last_steps` shortens its `step_log`. */
  get(
    session: SessionRef,
    { at, last_steps, ...options }: CallOptions & { at?: number; last_steps?: number } = {},
  ): Promise<Read<Session, Mode>> {
    return this.#connection.json("GET", pathOf(session), { ...options, query: { at, last_steps } });
  }

  list(query?: SessionQuery, options?: CallOptions): Listing<Read<SessionSummary, Mode>> {
    return listing(this.#connection, "/sessions", query, options);
  }

  entries(session: SessionRef, query?: ListEntriesQuery, options?: CallOptions): Listing<Read<ListedEntry, Mode>> {
    return listing(this.#connection, `${pathOf(session)}/entries`, query, options);
  }

  /** Who added, changed or removed the field at `path`, such as `/payload/company`, newest first. */
  blame(
    session: SessionRef,
    path: string,
    { limit, cursor, ...options }: CallOptions & Omit<BlameQuery, "path"> = {},
  ): Promise<Read<Blame, Mode>> {
    return this.#connection.json("GET", `${pathOf(session)}/blame`, { ...options, query: { path, limit, cursor } });
  }

  /** How the payload differs between two checkpoints. */
  async diff(
    session: SessionRef,
    query: { from: number; to: number },
    options?: CallOptions,
  ): Promise<Read<PayloadChange, Mode>[]> {
    type Answer = { changes: Read<PayloadChange, Mode>[] };
    return (await this.#connection.json<Answer>("GET", `${pathOf(session)}/diff`, { ...options, query })).changes;
  }

  /** Starts a new session from a checkpoint of this one: `at`, or else the head. */
  fork(session: SessionRef, request: Written<ForkRequest> = {}, options?: CallOptions): Promise<Read<Session, Mode>> {
    const session_id = request.session_id ?? (options?.idempotencyKey ? undefined : crypto.randomUUID());
    return this.#post(session, "fork", { ...request, session_id }, options);
  }

  /** Refused with `contract_violation` if the session does not fit `to`; unless it is a dry run, a review opens. */
  migrate(session: SessionRef, request: MigrateRequest, options?: CallOptions): Promise<Read<Session, Mode>> {
    const body = typeof session === "string" ? request : { expected_seq: session.seq, ...request };
    return this.#post(session, "migrate", body, options);
  }

  step(session: SessionRef, request: Written<StepReport>, options?: CallOptions): Promise<Read<StepAnswer, Mode>> {
    const body = typeof session === "string" ? request : { epoch: session.epoch, base_seq: session.seq, ...request };
    const path = `${pathOf(session)}/steps`;
    return this.#connection.json("POST", path, {
      ...options,
      body,
      stepOf: typeof session === "string" ? session : session.session_id,
    });
  }

  /** Edits, reverts or both. With an id in place of a session, `expected_seq` is required. */
  change(session: SessionRef, request: Change, options?: CallOptions): Promise<Read<Session, Mode>> {
    const body = typeof session === "string" ? request : { expected_seq: session.seq, ...request };
    return this.#post(session, "changes", body, options);
  }

  flag(session: SessionRef, request: Opening, options?: CallOptions): Promise<Read<Review, Mode>> {
    return this.#post(session, "reviews", { ...request, kind: "flagged" }, options);
  }

  ask(session: SessionRef, request: Opening, options?: CallOptions): Promise<Read<Review, Mode>> {
    return this.#post(session, "reviews", { ...fenceOf(session), ...request, kind: "question" }, options);
  }

  /** Resolves once the session is not `waiting`, or as it stands after `timeout` seconds, which may be Infinity. */
  async wait(session: SessionRef, options?: WaitOptions): Promise<Read<Session, Mode>> {
    return this.#connection.poll(`${pathOf(session)}/wait`, (now) => now.status !== "waiting", options);
  }

  cancel(session: SessionRef, request: CancelRequest = {}, options?: CallOptions): Promise<Read<Session, Mode>> {
    return this.#post(session, "cancel", request, options);
  }

  /** Records a whole past run. `created` is false if it was already there. */
  import(request: Written<ImportRequest>, options?: CallOptions): Promise<ImportAnswer & { created: boolean }> {
    return this.#connection.create<ImportAnswer>("POST", "/imports", {
      ...options,
      body: request,
      writesTo: request?.session?.session_id,
    });
  }

  /** For adapters: what an outside engine did, with its own state. */
  addRecords(session: SessionRef, request: RecordRequest, options?: CallOptions): Promise<RecordAnswer> {
    return this.#post(session, "records", request, options);
  }

  /** For adapters: the newest entry from which an engine can read on without those before it. */
  findBase(session: SessionRef, query?: BaseQuery, options?: CallOptions): Promise<BaseAnswer> {
    return this.#connection.json("GET", `${pathOf(session)}/base`, { ...options, query });
  }

  /** For adapters: a process is still at work on the session. */
  async heartbeat(session: SessionRef, options?: CallOptions): Promise<void> {
    // It takes no turn among the session's writes, so that one which hangs holds none of them up.
    await this.#connection.json("POST", `${pathOf(session)}/heartbeat`, { ...options, writesTo: false });
  }

  /** Records tokens that no step accounts for. */
  async addUsage(session: SessionRef, request: Written<UsageRequest>, options?: CallOptions): Promise<void> {
    await this.#post(session, "usage", request, options);
  }

  /** For adapters: resolves once the session has an entry after `seq`, or as it stands after `timeout` seconds. */
  async waitAfter(
    session: SessionRef,
    seq: number,
    { last_steps, ...options }: WaitOptions & { last_steps?: number } = {},
  ): Promise<Read<Session, Mode>> {
    return this.#connection.poll(`${pathOf(session)}/wait`, (now) => now.seq > seq, options, {
      after_seq: seq,
      last_steps,
    });
  }

  /** Shows an output that is still being generated, without changing the session. */
  async saveDraft(session: SessionRef, body: Written<DraftRequest>, options?: CallOptions): Promise<void> {
    await this.#connection.json("PUT", `${pathOf(session)}/draft`, { ...options, body });
  }

  async dropDraft(session: SessionRef, options?: CallOptions): Promise<void> {
    await this.#connection.json("DELETE", `${pathOf(session)}/draft`, options);
  }

  /** Asks a person to approve a finished draft into the payload. */
  propose(session: SessionRef, request: Written<DraftRequest>, options?: CallOptions): Promise<Read<Review, Mode>> {
    return this.#post(session, "proposals", request, options);
  }

  recordEffect(session: SessionRef, request: Written<EffectRequest>, options?: CallOptions): Promise<EffectAnswer> {
    return this.#post(session, "effects", { ...fenceOf(session), ...request }, options);
  }

  #post<Answer>(session: SessionRef, route: string, body: unknown, options?: CallOptions): Promise<Answer> {
    return this.#connection.json("POST", `${pathOf(session)}/${route}`, { ...options, body });
  }
}

export function pathOf(session: SessionRef): string {
  return `/sessions/${segment(typeof session === "string" ? session : session?.session_id, "A session_id")}`;
}

function fenceOf(session: SessionRef): { epoch?: number } {
  return typeof session === "string" ? {} : { epoch: session.epoch };
}
