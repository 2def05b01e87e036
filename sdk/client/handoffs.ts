import type { HandoffAnswer, HandoffQuery } from "../../core/protocol/handoff.ts";
import type { Connection } from "./connection.ts";
import type { CallOptions, Numbers, Read } from "./types.ts";

export class Handoffs<Mode extends Numbers> {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Records what is new in the object that `to` is about to receive, and returns the whole state to give it instead. */
  send(object: unknown, options: HandoffQuery & CallOptions = {}): Promise<Read<HandoffAnswer, Mode>> {
    const { to, pipeline, ...call } = options;
    return this.#connection.json("POST", "/handoffs", { ...call, query: { to, pipeline }, body: object ?? null });
  }
}
