import type { KnownTeam, Teams as TeamList, TeamsChange } from "../../core/protocol/admin/team.ts";
import type { Connection } from "./connection.ts";
import { type Listing, listing } from "./listing.ts";
import type { CallOptions } from "./types.ts";

export class Teams {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Every name that is set up or in use. */
  list(options?: CallOptions): Listing<KnownTeam> {
    return listing(this.#connection, "/teams", {}, options);
  }

  /** The teams with their members. It needs an admin. */
  get(options?: CallOptions): Promise<TeamList> {
    return this.#connection.json("GET", "/settings/teams", options);
  }

  /** Replaces them all. It needs an admin. */
  set(change: TeamsChange, options?: CallOptions): Promise<TeamList> {
    return this.#connection.json("PUT", "/settings/teams", { ...options, body: change });
  }
}
