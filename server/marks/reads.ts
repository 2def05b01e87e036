import type { Page } from "../../core/protocol/common.ts";
import { LARGEST_PAGE_SIZE } from "../../core/protocol/constants.ts";
import type { Mark, MarkQuery } from "../../core/protocol/mark.ts";
import { type Caller, personId, type Within } from "../caller.ts";
import type { Mark as MarkRow } from "../db/generated/client.ts";
import { byTime } from "../db/paging.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored } from "../store/history.ts";

export async function listMarks({ database }: Runtime, caller: Caller, query: Within<MarkQuery>): Promise<Page<Mark>> {
  const { session_id, pipeline, within, agent, label, since } = query;
  const list = byTime(query, "created_at", "mark_id", "desc");
  const rows = await database.prisma.mark.findMany({
    where: {
      session_id,
      pipeline: { equals: pipeline, in: within },
      agent,
      label,
      created_at: { gte: since && new Date(since) },
      AND: list.after,
    },
    ...list.window,
  });
  return list.page(rows, (row) => toMark(row, caller));
}

/** All of one session's marks, a page at a time. No page is empty. */
export async function* marksOfSession(runtime: Runtime, caller: Caller, session_id: string): AsyncGenerator<Mark[]> {
  let cursor: string | null = null;
  do {
    const page: Page<Mark> = await listMarks(runtime, caller, { session_id, cursor, limit: LARGEST_PAGE_SIZE });
    if (page.items.length > 0) yield page.items;
    cursor = page.next_cursor;
  } while (cursor !== null);
}

export function toMark({ person, note, created_at, ...row }: MarkRow, caller: Caller): Mark {
  return {
    ...row,
    note: note === null ? null : parseStored<string>(note),
    yours: person === personId(caller),
    created_at: created_at.toISOString(),
  };
}
