import { warn } from "#host";
import type { HandoffAnswer, HandoffQuery } from "../../core/protocol/handoff.ts";
import type { Connection } from "./connection.ts";
import type { CallOptions, Numbers, Read } from "./types.ts";

const MOST_NAMED = 5;

interface SendOptions extends HandoffQuery, CallOptions {
  /** Told the payload paths whose sent value the session does not hold. Default: a process warning. */
  onUnapplied?: (paths: string[], sessionId: string) => void;
}

export class Handoffs<Mode extends Numbers> {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Records what is new in the object that `to` is about to receive, and returns the whole state to give it instead. */
  async send(object: unknown, options: SendOptions = {}): Promise<Read<HandoffAnswer, Mode>> {
    const { to, pipeline, onUnapplied = warnOfUnapplied, ...rest } = options;
    const call = { ...rest, query: { to, pipeline }, body: object ?? null, writesTo: Object(object).session_id };
    const answer = await this.#connection.json<HandoffAnswer>("POST", "/handoffs", call);
    if (answer.unapplied) onUnapplied(answer.unapplied, answer.session_id);
    return answer as Read<HandoffAnswer, Mode>;
  }
}

function warnOfUnapplied(paths: string[], sessionId: string): void {
  const named = paths.slice(0, MOST_NAMED).join(", ") + (paths.length > MOST_NAMED ? " and more" : "");
  warn(
    `Session ${sessionId} does not hold the handoff's value at ${named}: the object was outdated, its step failed, or its branch is not merged yet.`,
    "HOLDSHORT_UNAPPLIED",
  );
}
