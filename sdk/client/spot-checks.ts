import type { Finding, SpotCheck, SpotCheckQuery } from "../../core/protocol/spot-check.ts";
import type { Connection } from "./connection.ts";
import { type Listing, listing } from "./listing.ts";
import { segment } from "./segment.ts";
import type { CallOptions } from "./types.ts";

const pathOf = (checkId: string): string => `/spot-checks/${segment(checkId, "A check_id")}`;

export class SpotChecks {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Newest first. */
  list(query?: SpotCheckQuery, options?: CallOptions): Listing<SpotCheck> {
    return listing(this.#connection, "/spot-checks", query, options);
  }

  async get(checkId: string, options?: CallOptions): Promise<SpotCheck> {
    return this.#connection.json("GET", pathOf(checkId), options);
  }

  /** Ends it in a mark. It is refused if the session has completed again since `check` was read. */
  async finish(
    check: Pick<SpotCheck, "check_id" | "seq">,
    finding: Omit<Finding, "expected_seq">,
    options?: CallOptions,
  ): Promise<SpotCheck> {
    const body = { ...finding, expected_seq: check.seq };
    return this.#connection.json("POST", `${pathOf(check.check_id)}/finish`, { ...options, body });
  }
}
