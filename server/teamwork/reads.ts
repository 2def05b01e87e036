import type { Page, PageQuery } from "../../core/protocol/common.ts";
import { VIEWER_BEAT_MS } from "../../core/protocol/constants.ts";
import type { Comment } from "../../core/protocol/reviews/teamwork.ts";
import type { Comment as CommentRow } from "../db/generated/client.ts";
import { byTime } from "../db/paging.ts";
import { readReviewRow } from "../reviews/reads.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored } from "../store/history.ts";
import { readHead } from "../store/state.ts";

export type CommentSubject = { session_id: string } | { review_id: string };

export async function resolveSubject(
  runtime: Runtime,
  subject: CommentSubject,
): Promise<Pick<Comment, "session_id" | "review_id">> {
  if ("review_id" in subject)
    return { review_id: subject.review_id, session_id: (await readReviewRow(runtime, subject.review_id)).session_id };
  return { review_id: null, session_id: (await readHead(runtime, subject.session_id)).state.session_id };
}

/** A review shows all that was said of its session, so that a third failure does not look like a first. */
export async function listComments(
  runtime: Runtime,
  subject: CommentSubject,
  query: PageQuery,
): Promise<Page<Comment>> {
  const { session_id, review_id } = await resolveSubject(runtime, subject);
  const list = byTime(query, "created_at", "comment_id", "asc");
  const rows = await runtime.database.prisma.comment.findMany({
    where: {
      OR: [...(session_id === null ? [] : [{ session_id }]), ...(review_id === null ? [] : [{ review_id }])],
      AND: list.after,
    },
    ...list.window,
  });
  return list.page(rows, toComment);
}

export function toComment(row: CommentRow): Comment {
  return { ...row, text: parseStored<string>(row.text), created_at: row.created_at.toISOString() };
}

/** Who has this review open in another tab than `viewerId`. */
export async function listViewers({ database }: Runtime, review_id: string, viewerId: string): Promise<string[]> {
  const seen_at = { gte: new Date(Date.now() - 3 * VIEWER_BEAT_MS) };
  const rows = await database.prisma.reviewViewer.findMany({
    where: { review_id, seen_at, viewer_id: { not: viewerId } },
    take: 50,
  });
  return [...new Set(rows.map(({ actor }) => actor))].sort();
}
