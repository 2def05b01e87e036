import type { ExternalId } from "../../core/protocol/external-id.ts";
import type { Session } from "../../core/protocol/session.ts";
import type { Connection } from "./connection.ts";
import { listing } from "./listing.ts";
import { segment } from "./segment.ts";
import { pathOf, type SessionRef } from "./sessions.ts";
import type { CallOptions, Numbers, Read } from "./types.ts";

/** What an outside system calls a session. A number is kept as text. */
export type OutsideId = string | number | bigint;

export class ExternalIds<Mode extends Numbers> {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Refused with `external_id_taken` if another session has this id in that system. */
  set(session: SessionRef, system: string, id: OutsideId, options?: CallOptions): Promise<ExternalId> {
    const path = `${pathOf(session)}/external-ids/${segment(system, "A system")}`;
    return this.#connection.json("PUT", path, { ...options, body: { external_id: id } });
  }

  async list(session: SessionRef, options?: CallOptions): Promise<ExternalId[]> {
    const ids: ExternalId[] = [];
    for await (const id of listing<ExternalId>(this.#connection, `${pathOf(session)}/external-ids`, {}, options))
      ids.push(id);
    return ids;
  }

  /** Refused with `not_found` if no session has this id. */
  find(system: string, id: OutsideId, options?: CallOptions): Promise<Read<Session, Mode>> {
    const text = typeof id === "number" || typeof id === "bigint" ? String(id) : id;
    const path = `/external-ids/${segment(system, "A system")}/${segment(text, "An external id")}`;
    return this.#connection.json("GET", path, options);
  }
}
