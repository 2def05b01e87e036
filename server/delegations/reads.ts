import { chooseState, toSystemMessage } from "../../core/delegation/chosen-state.ts";
import { renderSpec } from "../../core/delegation/prompt.ts";
import { repairsOf, returnedArtifact, statusAtHead } from "../../core/delegation/standing.ts";
import { jsonIdentical } from "../../core/json/equal.ts";
import type { Json } from "../../core/json/json.ts";
import { valueAt } from "../../core/json/pointer.ts";
import type { Page, PageQuery } from "../../core/protocol/common.ts";
import type {
  Delegation,
  DelegationSummary,
  HandoffSpec,
  SystemMessage,
  SystemMessageQuery,
} from "../../core/protocol/delegation.ts";
import { Refusal } from "../../core/refusal.ts";
import { Replay } from "../../core/session/replay.ts";
import { isLive, type SessionState } from "../../core/session/state.ts";
import type { Delegation as DelegationRow } from "../db/generated/client.ts";
import { byTime } from "../db/paging.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored } from "../store/history.ts";
import { eachEntry, readEntry } from "../store/parsed-entries.ts";
import { noSession, readCheckpoint, readHead } from "../store/state.ts";

/** A row's `facts`. */
export type DelegationFacts = Pick<DelegationSummary, "at" | "agent" | "stage" | "into" | "paths" | "title" | "tokens">;

type SummaryRow = Omit<DelegationRow, "spec">;

export async function readDelegationRow({ database }: Runtime, delegation_id: string): Promise<DelegationRow> {
  const row = await database.prisma.delegation.findUnique({ where: { delegation_id } });
  if (row) return row;
  throw new Refusal("not_found", `There is no delegation ${delegation_id}. GET /sessions/{id}/delegations lists them.`);
}

export async function getDelegation(runtime: Runtime, delegationId: string): Promise<Delegation> {
  const row = await readDelegationRow(runtime, delegationId);
  return toDelegation(runtime, row, (await readHead(runtime, row.session_id)).state);
}

export async function listDelegations(
  runtime: Runtime,
  session_id: string,
  query: PageQuery,
): Promise<Page<DelegationSummary>> {
  const list = byTime(query, "created_at", "delegation_id", "asc");
  const rows = await runtime.database.prisma.delegation.findMany({
    where: { session_id, AND: list.after },
    omit: { spec: true },
    ...list.window,
  });
  const { state } = await readHead(runtime, session_id);
  const summaries = await toSummaries(runtime, rows, state);
  return list.page(rows, (row) => summaries[rows.indexOf(row)] as DelegationSummary);
}

function summaryAsMade({ delegation_id, session_id, key, facts, created_at }: SummaryRow): DelegationSummary {
  const standing = { status: "open", review_id: null, created_at: created_at.toISOString() } as const;
  return { delegation_id, session_id, key, ...parseStored<DelegationFacts>(facts), ...standing };
}

export function delegationAsMade(row: DelegationRow): Delegation {
  const spec = parseStored<HandoffSpec>(row.spec);
  return { ...summaryAsMade(row), spec, prompt: renderSpec(spec), artifact: null, results: [] };
}

async function toSummaries(runtime: Runtime, rows: SummaryRow[], head: SessionState): Promise<DelegationSummary[]> {
  const summaries = rows.map(summaryAsMade).map((made) => ({
    ...made,
    status: statusAtHead(head, made.delegation_id, made.at),
    review_id: returnedArtifact(head, made.delegation_id)?.review_id ?? null,
  }));
  const open = summaries.filter(({ status }) => status === "open");
  const edited = await editsSince(runtime, head, open);
  for (const [index, summary] of open.entries()) if (edited[index]?.length) summary.status = "stale";
  return summaries;
}

export async function toDelegation(runtime: Runtime, row: DelegationRow, head: SessionState): Promise<Delegation> {
  const delegation = { ...delegationAsMade(row), ...(await toSummaries(runtime, [row], head))[0] };
  const returned = returnedArtifact(head, row.delegation_id);
  const entry = returned && (await readEntry(runtime.database.pool, row.session_id, returned.seq));
  if (!entry) return delegation;
  const [proposed] = Object.values(entry.opens?.[0]?.proposal ?? {});
  const merged = entry.kind === "step" ? entry.artifact : undefined;
  return { ...delegation, artifact: proposed ?? merged ?? null, results: entry.delegation?.results ?? [] };
}

/** Those of `paths` that a person has changed since the checkpoint. */
export async function editedPaths(
  runtime: Runtime,
  head: SessionState,
  since: number,
  paths: string[],
): Promise<string[]> {
  return (await editsSince(runtime, head, [{ at: since, paths }]))[0] ?? [];
}

/** The same for many checkpoints, which share the reading of the history. */
async function editsSince(
  runtime: Runtime,
  head: SessionState,
  taken: { at: number; paths: string[] }[],
): Promise<string[][]> {
  const { session_id } = head;
  const earliest = Math.min(...taken.map(({ at }) => at));
  if (head.epoch === 0 || earliest >= head.seq) return [];
  const migrations = await runtime.database.prisma.entry.findMany({
    where: { session_id, seq: { gt: earliest, lte: head.seq }, kind: "migration" },
    select: { seq: true },
  });
  const all = taken.map(({ at, paths }) => {
    const later = [...repairsOf(head, at, paths), ...migrations.map(({ seq }) => seq).filter((seq) => seq > at)];
    return {
      at,
      unexplained: paths,
      edited: [] as string[],
      byPeople: new Set(later.filter((seq) => isLive(head, seq))),
    };
  });
  const suspects = all.filter(({ byPeople }) => byPeople.size > 0).sort((one, other) => one.at - other.at);
  if (!suspects[0]) return [];

  const differing = (one: Json, other: Json, among: string[]): string[] =>
    among.filter((path) => !jsonIdentical(valueAt(one, path), valueAt(other, path)));
  let state = await readCheckpoint(runtime, session_id, suspects[0].at);
  const replay = new Replay(state);
  const entries = eachEntry(runtime.database.pool, session_id, state.seq + 1, suspects.at(-1)?.at ?? 0);
  for (const one of suspects) {
    while (state.seq < one.at) {
      const next = await entries.next();
      if (next.done) throw noSession(session_id);
      state = replay.add(next.value);
    }
    one.unexplained = differing(state.payload, head.payload, one.unexplained);
  }
  const payloadAt = async (seq: number): Promise<Json> => (await readCheckpoint(runtime, session_id, seq)).payload;
  for (const seq of [...new Set(suspects.flatMap(({ byPeople }) => [...byPeople]))].sort((one, other) => one - other)) {
    const concerned = suspects.filter(({ byPeople, unexplained }) => byPeople.has(seq) && unexplained.length > 0);
    if (concerned.length === 0) continue;
    const [before, after] = [await payloadAt(seq - 1), await payloadAt(seq)];
    for (const one of concerned) {
      one.edited.push(...differing(before, after, one.unexplained));
      one.unexplained = one.unexplained.filter((path) => !one.edited.includes(path));
    }
  }
  return all.map(({ edited }) => edited);
}

export async function getSystemMessage(
  runtime: Runtime,
  sessionId: string,
  { path, at }: SystemMessageQuery,
): Promise<SystemMessage> {
  const state =
    at === undefined ? (await readHead(runtime, sessionId)).state : await readCheckpoint(runtime, sessionId, at);
  return toSystemMessage(chooseState(state.payload, path, "/path"));
}
