import type { Mark, MarkQuery, MarkRequest } from "../../core/protocol/mark.ts";
import type { Connection } from "./connection.ts";
import { type Listing, listing } from "./listing.ts";
import { segment } from "./segment.ts";
import { pathOf, type SessionRef } from "./sessions.ts";
import type { CallOptions } from "./types.ts";

export class Marks {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Labels one step. Giving it the same label again makes no second mark. */
  add(session: SessionRef, mark: MarkRequest, options?: CallOptions): Promise<Mark> {
    return this.#connection.json("POST", `${pathOf(session)}/marks`, { ...options, body: mark });
  }

  /** Newest first. */
  list(query?: MarkQuery, options?: CallOptions): Listing<Mark> {
    return listing(this.#connection, "/marks", query, options);
  }

  async takeBack({ session_id, mark_id }: Pick<Mark, "session_id" | "mark_id">, options?: CallOptions): Promise<void> {
    await this.#connection.json("DELETE", `${pathOf(session_id)}/marks/${segment(mark_id, "A mark_id")}`, options);
  }
}
