import type pg from "pg";
import { DEFAULT_MARK_LABEL } from "../../core/protocol/constants.ts";
import type { Mark, MarkRequest } from "../../core/protocol/mark.ts";
import { invalidField, Refusal } from "../../core/refusal.ts";
import { type Caller, personId } from "../caller.ts";
import type { Mark as MarkRow } from "../db/generated/client.ts";
import { insertRows, inTransaction } from "../db/tables.ts";
import { newId } from "../ids.ts";
import { maskerOfSession } from "../masking/derived.ts";
import { storeUnderRules } from "../masking/rule-changes.ts";
import type { Runtime } from "../runtime.ts";
import { type AuditFacts, auditRow, maskedText } from "../store/audit-log.ts";
import { selectHead } from "../store/history.ts";
import { noSession } from "../store/state.ts";
import type { Created } from "../store/write.ts";
import { toMark } from "./reads.ts";
import { maskedLabel } from "./sql.ts";

/** For a mark that ends a spot check. */
interface Occasion {
  ofAnyKind: boolean;
  landsWith(client: pg.ClientBase, markId: string): Promise<void>;
}

/** A mark stands beside the history: it writes no entry, and takes no lock that a step waits for. */
export async function addMark(
  runtime: Runtime,
  caller: Caller,
  session_id: string,
  { seq, label = DEFAULT_MARK_LABEL, note }: MarkRequest,
  occasion?: Occasion,
): Promise<Created<Mark>> {
  let made: Created<Mark> | undefined;
  while (!made) {
    const masking = await maskerOfSession(runtime, session_id);
    if (!masking) throw noSession(session_id);
    const wanted = { session_id, seq, label: maskedLabel(label, masking).trim(), person: personId(caller) };
    const why = note ? `${wanted.label}: ${maskedText(note, masking)}` : wanted.label;
    // Its lock also makes two requests for one mark take turns.
    await storeUnderRules(runtime.database.pool, masking.version, async (client) => {
      const step = await selectStep(client, session_id, seq, occasion?.ofAnyKind);
      const [before] = (await client.query<MarkRow>(SAME_MARK, [session_id, seq, wanted.person, wanted.label])).rows;
      const row: MarkRow = {
        ...(before ?? { mark_id: newId("mark"), ...wanted, ...step, actor: caller.actor, created_at: new Date() }),
        note: note === undefined ? (before?.note ?? null) : note === "" ? null : JSON.stringify(note),
      };
      made = { created: !before, value: toMark(row, caller) };
      if (before?.note !== row.note) {
        await insertRows(client, "marks", [row], "ON CONFLICT (mark_id) DO UPDATE SET note = excluded.note");
        await record(client, caller, row, { action: "step.marked", what: before ? "change the note on" : "mark", why });
      }
      await occasion?.landsWith(client, row.mark_id);
    });
  }
  runtime.changes.announce({ reviews: true });
  return made;
}

const SAME_MARK = "SELECT * FROM marks WHERE (session_id, seq, person, label) = ($1, $2, $3, $4) LIMIT 1";

// The lock keeps the session from being removed before the mark is in.
const STEP = `SELECT s.seq AS head, s.pipeline, e.kind,
    coalesce(passed_by, failed_by, skipped_by, field_of(e.body, 'actor')::json #>> '{}') AS agent
  FROM sessions s LEFT JOIN entries e ON e.session_id = s.session_id AND e.seq = $2
  WHERE s.session_id = $1 FOR KEY SHARE OF s`;

type Step = Pick<MarkRow, "pipeline" | "agent">;

async function selectStep(client: pg.ClientBase, sessionId: string, seq: number, ofAnyKind = false): Promise<Step> {
  const [found] = (await client.query<Step & { head: number; kind: string | null }>(STEP, [sessionId, seq])).rows;
  if (!found) throw noSession(sessionId);
  const { head, kind, ...step } = found;
  if (kind === null) throw invalidField("/seq", `is ${seq}, but the session's entries are 0 to ${head}`);
  if (kind !== "step" && kind !== "decision" && !ofAnyKind)
    throw invalidField("/seq", `is an entry of the kind ${kind}, and only a step or a decision can be marked`);
  return step;
}

// A label is changed by adding a mark and taking back the old one, which must not reopen the spot check that it ended.
const HAND_ON = `UPDATE spot_checks SET mark_id = (
    SELECT later.mark_id FROM marks old JOIN marks later USING (session_id, seq, person)
    WHERE old.mark_id = $2 AND (later.created_at, later.mark_id) > (old.created_at, old.mark_id)
    ORDER BY later.created_at DESC LIMIT 1)
  WHERE session_id = $1 AND mark_id = $2`;

export async function takeBackMark(runtime: Runtime, caller: Caller, sessionId: string, markId: string): Promise<void> {
  const { pool } = runtime.database;
  if (!(await selectHead(pool, sessionId))) throw noSession(sessionId);
  await inTransaction(pool, async (client) => {
    // An erasure must find this record's reason, and so has to wait for it.
    await client.query("SELECT FROM sessions WHERE session_id = $1 FOR KEY SHARE", [sessionId]);
    await client.query(HAND_ON, [sessionId, markId]);
    const sql = "DELETE FROM marks WHERE session_id = $1 AND mark_id = $2 RETURNING *";
    const [row] = (await client.query<MarkRow>(sql, [sessionId, markId])).rows;
    if (!row) return;
    if (row.person !== personId(caller) && caller.role !== "admin")
      throw new Refusal("forbidden", `This mark was made by ${row.actor}. Only they or an admin can take it back.`);
    await record(client, caller, row, { action: "step.unmarked", what: "take back a mark on", why: row.label });
  });
  runtime.changes.announce({ reviews: true });
}

/** The label goes in the reason, which an erasure blanks. */
async function record(client: pg.ClientBase, caller: Caller, row: MarkRow, facts: AuditFacts): Promise<void> {
  const { session_id, pipeline, agent, seq } = row;
  const { rows } = await client.query("SELECT kind FROM entries WHERE (session_id, seq) = ($1, $2)", [session_id, seq]);
  const what = `${facts.what} the ${rows[0]?.kind} of ${agent} at checkpoint ${seq}`;
  await insertRows(client, "audit_events", [auditRow(caller, { ...facts, what, session_id, pipeline })]);
}
