import type { AuditAction } from "../../core/protocol/audit.ts";
import type { Identity } from "../caller.ts";
import { newId } from "../ids.ts";
import type { Prisma } from "./generated/client.ts";
import { cleanText } from "./text.ts";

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

/** Call it in the transaction that makes the change, so that neither can exist without the other. */
export async function audit(
  tables: Prisma.TransactionClient,
  by: Pick<Identity, "actor" | "id">,
  facts: AuditFacts,
): Promise<void> {
  await tables.auditEvent.createMany({ data: auditRow(by, facts) });
}
