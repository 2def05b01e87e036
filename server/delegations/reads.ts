import { chooseState, toSystemMessage } from "../../core/delegation/chosen-state.ts";
import { renderSpec } from "../../core/delegation/prompt.ts";
import { artifactMark, repairsOf, statusAtHead } from "../../core/delegation/standing.ts";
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
import { isLive, type SessionState } from "../../core/session/state.ts";
import type { Delegation as DelegationRow } from "../db/generated/client.ts";
import { byTime } from "../db/paging.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored, selectEntry } from "../store/history.ts";
import { readCheckpoint, readHead } from "../store/state.ts";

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
  return list.read(rows, (row) => toSummary(runtime, row, state));
}

function summaryAsMade({ delegation_id, session_id, key, facts, created_at }: SummaryRow): DelegationSummary {
  const standing = { status: "open", review_id: null, created_at: created_at.toISOString() } as const;
  return { delegation_id, session_id, key, ...parseStored<DelegationFacts>(facts), ...standing };
}

export function delegationAsMade(row: DelegationRow): Delegation {
  const spec = parseStored<HandoffSpec>(row.spec);
  return { ...summaryAsMade(row), spec, prompt: renderSpec(spec), artifact: null, results: [] };
}

async function toSummary(runtime: Runtime, row: SummaryRow, head: SessionState): Promise<DelegationSummary> {
  const made = summaryAsMade(row);
  const status = statusAtHead(head, made.delegation_id, made.at);
  const isStale = status === "open" && (await editedPaths(runtime, head, made.at, made.paths)).length > 0;
  const review_id = artifactMark(head, made.delegation_id)?.review_id ?? null;
  return { ...made, status: isStale ? "stale" : status, review_id };
}

export async function toDelegation(runtime: Runtime, row: DelegationRow, head: SessionState): Promise<Delegation> {
  const delegation = { ...delegationAsMade(row), ...(await toSummary(runtime, row, head)) };
  const mark = artifactMark(head, row.delegation_id);
  const entry = mark && (await selectEntry(runtime.database.pool, row.session_id, mark.seq));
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
  if (head.epoch === 0 || since >= head.seq) return [];
  const { session_id } = head;
  const migrations = await runtime.database.prisma.entry.findMany({
    where: { session_id, seq: { gt: since, lte: head.seq }, kind: "migration" },
    select: { seq: true },
  });
  const byPeople = [...repairsOf(head, since, paths), ...migrations.map(({ seq }) => seq)]
    .filter((seq) => isLive(head, seq))
    .sort((one, other) => one - other);
  if (byPeople.length === 0) return [];

  const payloadAt = async (seq: number): Promise<Json> => (await readCheckpoint(runtime, session_id, seq)).payload;
  const differing = (one: Json, other: Json, among: string[]): string[] =>
    among.filter((path) => !jsonIdentical(valueAt(one, path), valueAt(other, path)));
  let unexplained = differing(await payloadAt(since), head.payload, paths);
  const edited: string[] = [];
  for (const seq of byPeople) {
    if (unexplained.length === 0) break;
    edited.push(...differing(await payloadAt(seq - 1), await payloadAt(seq), unexplained));
    unexplained = unexplained.filter((path) => !edited.includes(path));
  }
  return edited;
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
