import type { ApprovalDismissal, ApprovalNote, FirstApproval } from "../../core/protocol/admin/audit.ts";
import type { Change, Page, PageQuery } from "../../core/protocol/common.ts";
import type { Session } from "../../core/protocol/session.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Caller } from "../caller.ts";
import { personId } from "../caller.ts";
import type { FirstApproval as FirstApprovalRow } from "../db/generated/client.ts";
import { decodeCursor, readPage, timeAndId } from "../db/paging.ts";
import { attachHandoff } from "../handoffs/attach.ts";
import { maskerOfSession } from "../masking/derived.ts";
import { migrateSession } from "../pipelines/migrations.ts";
import { readReviewRow } from "../reviews/reads.ts";
import { decideAtHead } from "../reviews/writes.ts";
import type { Runtime } from "../runtime.ts";
import { getSession } from "../sessions/reads.ts";
import { changeSession } from "../sessions/writes.ts";
import { audit, maskedFacts } from "../store/audit-log.ts";
import { parseStored } from "../store/history.ts";
import { readHead } from "../store/state.ts";
import { closedTo, reservedForOthers } from "../teams/members.ts";
import { selectReserved } from "../teams/sql.ts";
import { lapsed } from "./second-person.ts";
import { selectStanding, selectStandingIds } from "./sql.ts";

type Subject = { session_id: string } | { review_id: string };

/** The first approvals that still stand. A kept handoff has no session yet, so its own are found by its review. */
export async function pageOfFirstApprovals(
  runtime: Runtime,
  caller: Caller,
  on: Subject,
  query: PageQuery,
): Promise<Page<FirstApproval>> {
  const { prisma } = runtime.database;
  const after = decodeCursor(query, timeAndId);
  const rows =
    "review_id" in on
      ? await selectStandingIds(prisma, "review_id", on.review_id, after)
      : await selectStandingIds(prisma, "session_id", (await readHead(runtime, on.session_id)).state.session_id, after);
  async function read({ approval_id }: { approval_id: string }): Promise<FirstApproval | undefined> {
    const row = await prisma.firstApproval.findUnique({ where: { approval_id } });
    return row ? toFirstApproval(row, caller) : undefined;
  }
  return readPage(rows, rows.length, read, (row) => [row.created_at, row.approval_id]);
}

export async function listFirstApprovals(runtime: Runtime, caller: Caller, on: Subject): Promise<FirstApproval[]> {
  const all: FirstApproval[] = [];
  let cursor: string | null = null;
  do {
    const page: Page<FirstApproval> = await pageOfFirstApprovals(runtime, caller, on, { cursor });
    all.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor !== null);
  return all;
}

function toFirstApproval(
  { approval_id, review_id, seq, session_id, actor, ...row }: FirstApprovalRow,
  caller: Caller,
): FirstApproval {
  const { action, revert_to, answer, next, note = null } = parseStored<Partial<FirstApproval>>(row.request);
  return {
    approval_id,
    session_id,
    review_id,
    seq,
    what: parseStored<string>(row.what),
    action,
    revert_to,
    diff: parseStored<Change[]>(row.diff),
    answer,
    next,
    note,
    actor,
    yours: row.actor_id === personId(caller),
    created_at: row.created_at.toISOString(),
  };
}

function noFirstApproval(sessionId: string, approvalId: string): Refusal {
  const detail = `Session ${sessionId} has no approval ${approvalId}. It may have been replaced, withdrawn or declined, or have lapsed.`;
  return new Refusal("not_found", detail);
}

/** Makes the first person's request again as the second, down the same road. */
export async function giveSecondApproval(
  runtime: Runtime,
  caller: Caller,
  session_id: string,
  approval_id: string,
  { note }: ApprovalNote,
): Promise<Session> {
  const first = await runtime.database.prisma.firstApproval.findFirst({ where: { approval_id, session_id } });
  if (!first) throw noFirstApproval(session_id, approval_id);
  const { state } = await readHead(runtime, session_id);
  if (state.seq !== first.seq && caller.idempotencyKey === undefined) throw lapsed(state.seq);

  const asked = parseStored<{ action?: string; note?: string }>(first.request);
  // The agent is told the note on a denial or an answer, so that one is part of what was approved.
  const isForAgent =
    asked.action === "skip" ||
    (first.review_id !== null && (await readReviewRow(runtime, first.review_id)).kind === "question");
  const request = { ...asked, note: isForAgent ? asked.note : note, expected_seq: first.seq } as never;
  const second = { ...caller, raw: undefined, confirming: { note } };
  const { command, review_id } = first;
  if (command === "decide" && review_id) await decideAtHead(runtime, second, review_id, request);
  else if (command === "attach" && review_id) await attachHandoff(runtime, second, review_id, request);
  else if (command === "migrate") await migrateSession(runtime, second, session_id, request);
  else await changeSession(runtime, second, session_id, request);
  return getSession(runtime, session_id);
}

/** Withdraws the caller's own first approval, or declines another's. The session and its reviews stay as they are. */
export function dismissFirstApproval(
  runtime: Runtime,
  caller: Caller,
  session_id: string,
  approval_id: string,
  { note }: ApprovalNote,
): Promise<ApprovalDismissal> {
  return runtime.turns.take(session_id, async () => {
    const { pipeline } = (await readHead(runtime, session_id)).state;
    const masking = await maskerOfSession(runtime, session_id);
    const barred = await closedTo(runtime, caller, await selectReserved(runtime.database.pool, [], [session_id]));
    const outcome = await runtime.database.prisma.$transaction(async (tables) => {
      const standing = await selectStanding(tables, "session_id", session_id);
      const first = standing.find((row) => row.approval_id === approval_id);
      if (!first || (await tables.firstApproval.deleteMany({ where: { approval_id } })).count === 0)
        throw noFirstApproval(session_id, approval_id);
      const outcome = first.actor_id === personId(caller) ? "withdrawn" : "declined";
      const reserved = barred.find(({ review_id }) => review_id === (first.review_id ?? review_id));
      if (reserved && outcome === "declined") throw reservedForOthers(reserved, "decline its first approval");
      await audit(tables, caller, {
        action: `approval.${outcome}`,
        ...maskedFacts(
          { what: `${parseStored<string>(first.what)}, first approved by ${first.actor}`, why: note },
          masking,
        ),
        session_id,
        review_id: first.review_id ?? undefined,
        pipeline,
      });
      return outcome;
    });
    runtime.changes.announce({ session: session_id, reviews: true });
    return { outcome };
  });
}
