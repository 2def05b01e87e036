import type { PageQuery } from "../../core/protocol/common.ts";
import type { Comment } from "../../core/protocol/reviews/teamwork.ts";
import type { Connection } from "./connection.ts";
import { type Listing, listing } from "./listing.ts";
import { segment } from "./segment.ts";
import type { CallOptions } from "./types.ts";

/** A review or a session. A session that waits names its review too, and then the comment is on both. */
type Subject = { review_id: string } | { session_id: string };

export class Comments {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  add(on: Subject, text: string, options?: CallOptions): Promise<Comment> {
    return this.#connection.json("POST", pathOf(on), { ...options, body: { text } });
  }

  /** All that was said of a session and its reviews, oldest first. */
  list(on: Subject, query?: PageQuery, options?: CallOptions): Listing<Comment> {
    return listing(this.#connection, pathOf(on), query, options);
  }
}

function pathOf(on: Subject): string {
  const { review_id, session_id = "" }: { review_id?: string; session_id?: string } = on;
  return review_id
    ? `/reviews/${segment(review_id, "A review_id")}/comments`
    : `/sessions/${segment(session_id, "A session_id")}/comments`;
}
