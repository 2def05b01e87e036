import type { Lease, LeaseRequest, SentLease } from "../../core/protocol/lease.ts";
import type {
  AskedQuestions,
  AskQuestionsRequest,
  FindAnswerRequest,
  FoundAnswer,
} from "../../core/protocol/stage-questions.ts";
import { type Connection, LONGEST_HOLD_MS } from "./connection.ts";
import { segment } from "./segment.ts";
import { pathOf as sessionPath } from "./sessions.ts";
import type { CallOptions, Numbers, Read, Written } from "./types.ts";

export type LeaseRef = string | { lease_id: string };

type HeldLease = Pick<Lease, "lease_id" | "stage"> & { session: Pick<Lease["session"], "session_id" | "epoch"> };
type UnderLease<Request> = Written<Omit<Request, "agent" | "lease_id" | "epoch">>;

export class Leases<Mode extends Numbers> {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Takes stages that are due, waiting up to `wait_ms` for the first. */
  acquire(
    request: Omit<LeaseRequest, "holds"> & { holds?: never },
    options?: CallOptions,
  ): Promise<Read<Lease, Mode>[]>;
  /** A lease on a payload that is named in `holds` may carry a patch in its place. */
  acquire(request: LeaseRequest, options?: CallOptions): Promise<Read<SentLease, Mode>[]>;
  async acquire(request: LeaseRequest, options?: CallOptions): Promise<unknown[]> {
    type Answer = { items: unknown[] };
    const key = options?.idempotencyKey;
    for (let round = 0, left = request.wait_ms ?? 0; ; round++, left -= LONGEST_HOLD_MS) {
      const wait_ms = Math.min(left, LONGEST_HOLD_MS);
      const idempotencyKey = key && round > 0 ? `${key} ${round}` : key;
      const call = { ...options, idempotencyKey, body: { ...request, wait_ms }, heldMs: wait_ms };
      const { items } = await this.#connection.json<Answer>("POST", "/leases", call);
      if (items.length > 0 || left <= LONGEST_HOLD_MS) return items;
    }
  }

  heartbeat(lease: LeaseRef, options?: CallOptions): Promise<{ expires_at: string }> {
    return this.#connection.json("POST", `${pathOf(lease)}/heartbeat`, { ...options, body: {} });
  }

  /** Says whether a person has answered a question of this lease's stage, and with what. */
  findAnswer(
    lease: HeldLease,
    request: UnderLease<FindAnswerRequest>,
    options?: CallOptions,
  ): Promise<Read<FoundAnswer, Mode>> {
    return this.#underLease(lease, "answers", request, options);
  }

  /** Ends the lease with the questions that have no answer, or with a failed step if they never settle. */
  ask(lease: HeldLease, request: UnderLease<AskQuestionsRequest>, options?: CallOptions): Promise<AskedQuestions> {
    return this.#underLease(lease, "questions", request, options);
  }

  /** Gives the stage back for another worker to run. */
  release(lease: LeaseRef, options?: CallOptions): Promise<void> {
    return this.#connection.json("DELETE", pathOf(lease), options);
  }

  #underLease<Answer>(lease: HeldLease, route: string, request: object, options?: CallOptions): Promise<Answer> {
    const body = { ...request, agent: lease.stage, lease_id: lease.lease_id, epoch: lease.session.epoch };
    return this.#connection.json("POST", `${sessionPath(lease.session.session_id)}/${route}`, { ...options, body });
  }
}

function pathOf(lease: LeaseRef): string {
  return `/leases/${segment(typeof lease === "string" ? lease : lease?.lease_id, "A lease_id")}`;
}
