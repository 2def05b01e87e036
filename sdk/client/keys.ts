import type { ApiKey, KeyRequest, NewKey } from "../../core/protocol/admin/key.ts";
import type { PageQuery } from "../../core/protocol/common.ts";
import type { Connection } from "./connection.ts";
import { type Listing, listing } from "./listing.ts";
import { segment } from "./segment.ts";
import type { CallOptions } from "./types.ts";

/** For admins. */
export class Keys {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Only this answer holds the key itself. */
  create(request: KeyRequest, options?: CallOptions): Promise<NewKey> {
    return this.#connection.json("POST", "/keys", { ...options, body: request });
  }

  list(query?: PageQuery, options?: CallOptions): Listing<ApiKey> {
    return listing(this.#connection, "/keys", query, options);
  }

  revoke(idOrName: string, options?: CallOptions): Promise<ApiKey> {
    return this.#connection.json("DELETE", `/keys/${segment(idOrName, "A key's id or name")}`, options);
  }
}
