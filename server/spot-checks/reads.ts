import { previewOf } from "../../core/cards/words.ts";
import type { Page } from "../../core/protocol/common.ts";
import { LOOKS_RIGHT } from "../../core/protocol/constants.ts";
import type { SpotCheck, SpotCheckQuery } from "../../core/protocol/spot-check.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Caller, Within } from "../caller.ts";
import type { Prisma } from "../db/generated/client.ts";
import { byTime } from "../db/paging.ts";
import { toMark } from "../marks/reads.ts";
import { storedCard } from "../reviews/cards.ts";
import type { Runtime } from "../runtime.ts";

const include = {
  mark: true,
  session: { select: { about: true } },
  review: { select: { title: true, card: true } },
} as const;

const OF_STATUS = {
  open: { mark_id: null },
  right: { mark: { label: LOOKS_RIGHT } },
  wrong: { mark: { label: { not: LOOKS_RIGHT } } },
};

function noCheck(checkId: string): Refusal {
  return new Refusal("not_found", `There is no spot check ${checkId}. Its session may have been removed.`);
}

export async function listSpotChecks(
  { database }: Runtime,
  caller: Caller,
  query: Within<SpotCheckQuery>,
): Promise<Page<SpotCheck>> {
  const { status, team, rule, session_id, pipeline, within } = query;
  const list = byTime(query, "created_at", "check_id", "desc");
  const where = { team, rule, session_id, pipeline: { equals: pipeline, in: within }, AND: list.after };
  const rows = await database.prisma.spotCheck.findMany({
    where: { ...where, ...(status && OF_STATUS[status]) },
    include,
    ...list.window,
  });
  return list.page(rows, (row) => toSpotCheck(row, caller));
}

export async function getSpotCheck({ database }: Runtime, caller: Caller, check_id: string): Promise<SpotCheck> {
  const row = await database.prisma.spotCheck.findUnique({ where: { check_id }, include });
  if (!row) throw noCheck(check_id);
  return toSpotCheck(row, caller);
}

type Row = Prisma.SpotCheckGetPayload<{ include: typeof include }>;

function toSpotCheck({ mark, mark_id: _id, session, review, created_at, ...row }: Row, caller: Caller): SpotCheck {
  const card = review && storedCard(review);
  return {
    ...row,
    status: !mark ? "open" : mark.label === LOOKS_RIGHT ? "right" : "wrong",
    title: card?.title ?? null,
    // Prisma reads the session apart, and it may have been removed in between.
    preview: (card && previewOf(card)) || (session?.about ?? null),
    mark: mark && toMark(mark, caller),
    created_at: created_at.toISOString(),
  };
}
