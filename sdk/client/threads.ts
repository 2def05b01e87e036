import type {
  AnswersQuery,
  CheckpointAnswer,
  CheckpointQuery,
  CheckpointsQuery,
  Deltas,
  DeltasQuery,
  GraphCheckpoint,
  LeaveRequest,
  SaveRequest,
  StopAnswer,
  StopRequest,
  ThreadAnswers,
  ThreadStanding,
  TurnAnswer,
  TurnRequest,
} from "../../core/protocol/thread.ts";
import type { Connection } from "./connection.ts";
import { type Listing, listing } from "./listing.ts";
import { segment } from "./segment.ts";
import type { CallOptions } from "./types.ts";

/** What the LangGraph adapter is made of. */
export class Threads {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  checkpoint(id: string, query: CheckpointQuery = {}): Promise<CheckpointAnswer> {
    return this.#connection.json("GET", `${pathOf(id)}/checkpoint`, { query });
  }

  checkpoints(id: string, query?: CheckpointsQuery): Listing<GraphCheckpoint> {
    return listing(this.#connection, `${pathOf(id)}/checkpoints`, query);
  }

  deltas(id: string, query: DeltasQuery): Promise<Deltas> {
    return this.#connection.json("GET", `${pathOf(id)}/deltas`, { query });
  }

  save(id: string, body: SaveRequest): Promise<ThreadStanding> {
    return this.#connection.json("POST", `${pathOf(id)}/saves`, { body });
  }

  reportStop(id: string, body: StopRequest): Promise<StopAnswer> {
    return this.#connection.json("POST", `${pathOf(id)}/stops`, { body });
  }

  takeTurn(id: string, body: TurnRequest, options?: CallOptions): Promise<TurnAnswer> {
    return this.#connection.json("POST", `${pathOf(id)}/turns`, { ...options, body });
  }

  async leaveTurn(id: string, resumer: string, body: LeaveRequest): Promise<void> {
    await this.#connection.json("POST", `${pathOf(id)}/turns/${segment(resumer, "A resumer")}/end`, { body });
  }

  answers(id: string, query: AnswersQuery): Promise<ThreadAnswers> {
    return this.#connection.json("GET", `${pathOf(id)}/answers`, { query });
  }

  async forget(id: string): Promise<void> {
    await this.#connection.json("DELETE", pathOf(id));
  }
}

function pathOf(id: string): string {
  return `/threads/${segment(id, "A thread_id")}`;
}
