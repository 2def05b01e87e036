import type { Candidate } from "../../core/protocol/handoff.ts";
import type { Limit, Scope } from "../http/scope.ts";

export const aReview: Scope<"review_id"> = {
  params: ["review_id"],
  keep: (limit, { params }) => keepToReviews(limit, [params.review_id]),
  /** A review without a session suggests sessions of any pipeline. */
  trim(limit, answer) {
    type Suggesting = { candidates?: Candidate[]; review?: Suggesting | null } | undefined;
    const suggesting = (answer as Suggesting)?.review ?? (answer as Suggesting);
    if (suggesting?.candidates)
      suggesting.candidates = suggesting.candidates.filter(({ pipeline }) => limit.covers(pipeline));
  },
  async session({ database }, { params: { review_id } }) {
    return (await database.prisma.review.findUnique({ where: { review_id }, select: { session_id: true } }))
      ?.session_id;
  },
};

export async function keepToReviews(limit: Limit, ids: string[]): Promise<void> {
  const rows = await limit.runtime.database.prisma.review.findMany({
    where: { review_id: { in: ids }, pipeline: { in: limit.pipelines } },
    select: { review_id: true, session: { select: { pipeline: true } } },
  });
  const own = new Set(
    rows.filter(({ session }) => !session || limit.covers(session.pipeline)).map((row) => row.review_id),
  );
  const other = ids.find((id) => !own.has(id));
  if (other !== undefined) throw limit.missing(`review ${other}`);
}
