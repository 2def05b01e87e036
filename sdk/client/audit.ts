import type {
  ApprovalDismissal,
  ApprovalNote,
  AuditEvent,
  AuditFeedItem,
  AuditFeedQuery,
  AuditQuery,
  FirstApproval,
  Verification,
} from "../../core/protocol/admin/audit.ts";
import type { PageQuery } from "../../core/protocol/common.ts";
import type { Session } from "../../core/protocol/session.ts";
import type { Connection } from "./connection.ts";
import { type Listing, listing } from "./listing.ts";
import { segment } from "./segment.ts";
import type { CallOptions, Numbers, Read } from "./types.ts";

type ApprovalRef = Pick<FirstApproval, "session_id" | "approval_id">;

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

  approveAsSecond(first: ApprovalRef, options?: CallOptions & ApprovalNote): Promise<Read<Session, Mode>> {
    return this.#connection.json("POST", pathOf(first), { ...options, body: { note: options?.note } });
  }

  /** Withdraws your own first approval, or declines another's. */
  dismissApproval(first: ApprovalRef, options?: CallOptions & ApprovalNote): Promise<ApprovalDismissal> {
    return this.#connection.json("POST", `${pathOf(first)}/dismiss`, { ...options, body: { note: options?.note } });
  }
}

function pathOf({ session_id, approval_id }: ApprovalRef): string {
  return `/sessions/${segment(session_id, "A session_id")}/approvals/${segment(approval_id, "An approval_id")}`;
}
