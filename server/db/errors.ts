import pg from "pg";
import { Refusal } from "../../core/refusal.ts";

// SQLSTATE classes: connection, resources (a full disk too), operator intervention, system error.
const OUTAGE_STATE = /^(08|53|57|58|25006$|40P01$)/;
const OUTAGE_CODES =
  /^(ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|P100[128]|P1017|P2024|P2028)/;
const OUTAGE_MESSAGES =
  /connection (terminated|error|timeout)|timeout exceeded when trying to connect|not queryable|closed the connection|reach database|after calling end|database system is|embedded database has stopped/i;

export function wasRolledBack(error: unknown): boolean {
  return error instanceof pg.DatabaseError && !/^(08|57|58)/.test(error.code ?? "08");
}

/** Whether the database is away, or it or this server is out of resources, so that the same request may work later. */
export function isOutage(error: unknown): boolean {
  if (error instanceof Refusal) return error.status === 503;
  if (!(error instanceof Error)) return false;
  const { code, meta } = error as { code?: unknown; meta?: { driverAdapterError?: unknown } };
  if (typeof code === "string" && (OUTAGE_STATE.test(code) || OUTAGE_CODES.test(code))) return true;
  const { originalCode } = (error.cause ?? {}) as { originalCode?: unknown };
  if (typeof originalCode === "string" && OUTAGE_STATE.test(originalCode)) return true;
  return OUTAGE_MESSAGES.test(error.message) || isOutage(meta?.driverAdapterError) || isOutage(error.cause);
}
