import type { CallAnswer, FinishCallRequest, StartCallRequest } from "../../core/protocol/reviews/run-call.ts";
import type { Connection } from "./connection.ts";
import { segment } from "./segment.ts";
import type { CallOptions, Numbers, Read, Written } from "./types.ts";

type CallRef = Pick<CallAnswer, "session_id" | "call_id">;

/** What `requireApproval` is made of. */
export class Calls<Mode extends Numbers> {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Asks about a call or starts it. Repeat it until its status is `run`, `done` or `denied`. */
  start(body: Written<StartCallRequest>, options?: CallOptions): Promise<Read<CallAnswer, Mode>> {
    return this.#connection.json("POST", "/calls", { ...options, body, writesTo: body?.session_id });
  }

  finish(call: CallRef, body: Written<FinishCallRequest>, options?: CallOptions): Promise<Read<CallAnswer, Mode>> {
    return this.#connection.json("POST", `${pathOf(call)}/result`, { ...options, body });
  }

  /** Closes the call's question, if it is still open. */
  async withdraw(call: CallRef, options?: CallOptions): Promise<void> {
    await this.#connection.json("DELETE", `${pathOf(call)}/question`, options);
  }
}

function pathOf({ session_id, call_id }: CallRef): string {
  return `/sessions/${segment(session_id, "A session_id")}/calls/${segment(call_id, "A call_id")}`;
}
