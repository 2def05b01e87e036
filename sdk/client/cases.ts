import type { Case, DecisionQuery, DecisionRecord, LeftOut } from "../../core/protocol/reviews/case.ts";
import type { Connection } from "./connection.ts";
import { type Listing, listing } from "./listing.ts";
import { pathOfReview, type ReviewRef } from "./reviews.ts";
import type { CallOptions, Numbers, Read } from "./types.ts";

export class Cases<Mode extends Numbers> {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** A decided repair as a test. It is refused with `nothing_to_test` where no stage can be judged by it. */
  get(review: ReviewRef, options?: CallOptions): Promise<Read<Case, Mode>> {
    return this.#connection.json("GET", `${pathOfReview(review)}/case`, options);
  }

  /** For each decided review, its case or why it has none. */
  list(query?: DecisionQuery, options?: CallOptions): Listing<Read<Case | LeftOut, Mode>> {
    return listing(this.#connection, "/cases", query, options);
  }
}

export class Decisions<Mode extends Numbers> {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** What people decided, each with its input, proposal, correction and reason. */
  list(query?: DecisionQuery, options?: CallOptions): Listing<Read<DecisionRecord, Mode>> {
    return listing(this.#connection, "/decisions", query, options);
  }
}
