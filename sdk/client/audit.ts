import type {
  AuditEvent,
  AuditFeedItem,
  AuditFeedQuery,
  AuditQuery,
  FirstApproval,
  Verification,
} from "../../core/protocol/audit.ts";
import type { PageQuery } from "../../core/protocol/common.ts";
import type { Session } from "../../core/protocol/session.ts";
import type { Connection } from "./connection.ts";
import { type Listing, listing } from "./listing.ts";
import { segment } from "./segment.ts";
import type { CallOptions, Numbers, Read } from "./types.ts";

export class Audit<Mode extends Numbers> {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  list(query?: AuditQuery, options?: CallOptions): Listing<AuditEvent> {
    return listing(this.#connection, "/audit", query, options);
  }

  /** For keeping a copy of the log: pass the last `position` that you have as `after`. */
  feed(query?: AuditFeedQuery, options?: CallOptions): Listing<AuditFeedItem> {
    return listing(this.#connection, "/audit/feed", query, options);
  }

  /** Checks sessions against their hash chains. One without `faults` is sound. */
  verify(query?: PageQuery & { session_id?: string }, options?: CallOptions): Listing<Verification> {
    return listing(this.#connection, "/verification", query, options);
  }

  /** The changes to a session that one person has approved and that wait for a second. */
  firstApprovals(sessionId: string, options?: CallOptions): Listing<Read<FirstApproval, Mode>> {
    return listing(this.#connection, `/sessions/${segment(sessionId, "A session_id")}/approvals`, {}, options);
  }

  approveAsSecond(
    first: Pick<FirstApproval, "session_id" | "approval_id">,
    options?: CallOptions,
  ): Promise<Read<Session, Mode>> {
    const path = `/sessions/${segment(first.session_id, "A session_id")}/approvals/${segment(first.approval_id, "An approval_id")}`;
    return this.#connection.json("POST", path, options);
  }
}
