import type pg from "pg";
import type { Visitor } from "../../core/masking/walk.ts";
import type { AuditAction } from "../../core/protocol/admin/audit.ts";
import type { Identity } from "../caller.ts";
import type { AuditEvent, Prisma } from "../db/generated/client.ts";
import { cleanText } from "../db/text.ts";
import { newId } from "../ids.ts";

export interface AuditFacts {
  action: AuditAction;
  /** Never a payload's value or a secret. */
  what: string;
  why?: string;
  session_id?: string;
  review_id?: string;
  pipeline?: string | null;
}

export type AuditRow = AuditFacts & { audit_id: string; at: string; actor: string; actor_id: string };

export function auditRow({ actor, id }: Pick<Identity, "actor" | "id">, { what, why, ...facts }: AuditFacts): AuditRow {
  const at = new Date().toISOString();
  return {
    audit_id: newId("aud"),
    at,
    actor,
    actor_id: id,
    ...facts,
    what: cleanText(what),
    why: why && cleanText(why),
  };
}

type Masking = Pick<Visitor, "prose">;

/** For a text column. A mask that ends inside a character takes the rest of that character too. */
export function maskedText(text: string, masking: Masking): string {
  return masking.prose(cleanText(text)).replace(/\p{Surrogate}/gu, "");
}

/** A record outlives the session whose secrets it may quote. Of `what`, only paths and quoted names are users' words. */
export function maskedFacts<Facts extends Pick<AuditFacts, "what" | "why">>(facts: Facts, masking?: Masking): Facts {
  if (!masking) return facts;
  const what = facts.what.replace(/\/[^,;]+|".*"/gs, (words) => maskedText(words, masking));
  return { ...facts, what, why: facts.why && maskedText(facts.why, masking) };
}

/** Call it in the transaction that makes the change, so that neither can exist without the other. */
export async function audit(
  tables: Prisma.TransactionClient,
  by: Pick<Identity, "actor" | "id">,
  facts: AuditFacts,
): Promise<void> {
  await tables.auditEvent.createMany({ data: auditRow(by, facts) });
}

const POSITION_BATCH = 5000;

/** Gives committed rows their positions in the feed. Returns whether more may be left. */
export async function positionAuditEvents(pool: pg.Pool): Promise<boolean> {
  const { rows } = await pool.query<{ count: number }>("SELECT position_audit_events($1) AS count", [POSITION_BATCH]);
  return rows[0]?.count === POSITION_BATCH;
}

export type PositionedRow = AuditEvent & { position: number };

export async function selectAuditAfter(pool: pg.Pool, after: number, most: number): Promise<PositionedRow[]> {
  const sql = `SELECT a.*, p.position FROM (
      SELECT * FROM audit_positions WHERE position > $1 ORDER BY position LIMIT $2) AS p
    JOIN audit_events a USING (audit_id) ORDER BY p.position`;
  return (await pool.query<PositionedRow>(sql, [after, most])).rows;
}
