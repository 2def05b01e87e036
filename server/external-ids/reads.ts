import { label, type Page, type PageQuery } from "../../core/protocol/common.ts";
import type { ExternalId } from "../../core/protocol/external-id.ts";
import type { Session } from "../../core/protocol/session.ts";
import { Refusal } from "../../core/refusal.ts";
import { decodeCursor, toPage } from "../db/paging.ts";
import type { Runtime } from "../runtime.ts";
import { getSession } from "../sessions/reads.ts";
import { readHead } from "../store/state.ts";

export async function ownerOf({ database }: Runtime, system: string, external_id: string): Promise<string | undefined> {
  return (await database.prisma.externalId.findFirst({ where: { system, external_id } }))?.session_id;
}

export async function findByExternalId(runtime: Runtime, system: string, externalId: string): Promise<Session> {
  const owner = await ownerOf(runtime, system, externalId);
  if (owner === undefined) throw new Refusal("not_found", `No session has the id ${externalId} in ${system}.`);
  return getSession(runtime, owner);
}

const MOST_LISTED = 5000;

export async function listExternalIds(
  runtime: Runtime,
  session_id: string,
  query: PageQuery,
): Promise<Page<ExternalId>> {
  await readHead(runtime, session_id);
  const rows = await runtime.database.prisma.externalId.findMany({
    where: { session_id, system: { gt: decodeCursor(query, label()) } },
    orderBy: { system: "asc" },
    take: MOST_LISTED + 1,
  });
  return toPage(
    rows,
    MOST_LISTED,
    (row) => row,
    (row) => row.system,
  );
}
