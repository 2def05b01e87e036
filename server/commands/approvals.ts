import type { FirstApproval } from "../../core/protocol/audit.ts";
import type { Change } from "../../core/protocol/common.ts";
import type { Session } from "../../core/protocol/session.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Caller } from "../caller.ts";
import { parseStored } from "../db/history.ts";
import { getSession } from "../queries/sessions.ts";
import { readHead } from "../queries/state.ts";
import type { Runtime } from "../runtime.ts";
import { personId } from "./four-eyes.ts";
import { migrateSession } from "./migrations.ts";
import { decideAtHead } from "./reviews.ts";
import { changeSession } from "./sessions.ts";
import { attachHandoff } from "./unattached.ts";

/** The first approvals that still stand: those made on the session's present head. */
export async function listFirstApprovals(
  runtime: Runtime,
  caller: Caller,
  session_id: string,
): Promise<FirstApproval[]> {
  const head_hash = Buffer.from((await readHead(runtime, session_id)).hash, "hex");
  const rows = await runtime.database.prisma.firstApproval.findMany({
    where: { session_id, head_hash },
    orderBy: { created_at: "asc" },
    take: 50,
  });
  return rows.map(({ approval_id, review_id, seq, actor, ...row }) => {
    const { answer, next, note = null } = parseStored<Partial<FirstApproval>>(row.request);
    return {
      approval_id,
      session_id,
      review_id,
      seq,
      what: parseStored<string>(row.what),
      diff: parseStored<Change[]>(row.diff),
      answer,
      next,
      note,
      actor,
      yours: row.actor_id === personId(caller),
      created_at: row.created_at.toISOString(),
    };
  });
}

/** Makes the first person's request again as the second, down the same road. */
export async function giveSecondApproval(
  runtime: Runtime,
  caller: Caller,
  session_id: string,
  approval_id: string,
): Promise<Session> {
  const first = await runtime.database.prisma.firstApproval.findFirst({ where: { approval_id, session_id } });
  if (!first)
    throw new Refusal("not_found", `Session ${session_id} has no approval ${approval_id}. It may have lapsed.`);
  const { state } = await readHead(runtime, session_id);
  if (state.seq !== first.seq && caller.idempotencyKey === undefined) {
    throw new Refusal("stale_seq", "The session has changed since this was approved, so the approval has lapsed.", {
      seq: state.seq,
    });
  }
  const request = { ...parseStored<object>(first.request), expected_seq: first.seq } as never;
  const [command, reviewId = ""] = first.command.split(" ");
  if (command === "decide") await decideAtHead(runtime, caller, reviewId, request);
  else if (command === "attach") await attachHandoff(runtime, caller, reviewId, request);
  else if (command === "migrate") await migrateSession(runtime, caller, session_id, request);
  else await changeSession(runtime, caller, session_id, request);
  return getSession(runtime, session_id);
}
