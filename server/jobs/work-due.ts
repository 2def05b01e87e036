import type pg from "pg";
import { DUE_CALLBACKS } from "../notifications/outbox-sql.ts";

// Each may say yes too often, but never no where its job has work. A minimum is read from the end of an index.
const WORK = {
  leases: "EXISTS (SELECT FROM leases WHERE expires_at <= now())",
  stalls: "(SELECT min(due_at) FROM sessions) <= $1",
  overdue: "(SELECT min(due_at) FROM reviews WHERE status = 'open') <= greatest(now(), $1)",
  rules: "EXISTS (SELECT FROM reviews WHERE rule_outcome = 'pending')",
  escalations:
    "(SELECT min(coalesce(escalate_at, due_at)) FROM reviews WHERE status = 'open' AND escalate_to IS NOT NULL) <= now()",
  fixes: "EXISTS (SELECT FROM fixes WHERE status IN ('trying', 'running'))",
  automaticFixes: "EXISTS (SELECT FROM saved_fixes WHERE daily_cap IS NOT NULL)",
  masking: "EXISTS (SELECT FROM masking_changes WHERE after_review IS NOT NULL)",
  counts: "EXISTS (SELECT FROM review_count_changes)",
  tokenCounts: "EXISTS (SELECT FROM token_count_changes)",
  storedUsage: "EXISTS (SELECT FROM unread_usage)",
  audit: "EXISTS (SELECT FROM audit_positions WHERE position IS NULL)",
  accounts: "EXISTS (SELECT FROM people)",
  destinations: `EXISTS (SELECT FROM destinations WHERE enabled) OR EXISTS (SELECT FROM ${DUE_CALLBACKS})`,
};

export type Work = keyof typeof WORK;

const SQL = `SELECT ${Object.entries(WORK)
  .map(([name, test]) => `${test} AS "${name}"`)
  .join(", ")}`;
const FRESH_MS = 400;
/** This long between two answers means that the database was away, or this process stood still. */
const OUTAGE_MS = 3000;

/** One query on behalf of all the frequent jobs, so that a server with nothing to do does next to nothing. */
export class WorkDue {
  /** Since when this server has been running, and reaching its database, without a break. */
  upSince = Date.now();
  private answeredAt = Date.now();
  private readonly pool: pg.Pool;
  private last: { askedAt: number; due: Promise<Record<Work, boolean | null> | undefined> } | undefined;

  constructor(pool: pg.Pool) {
    this.pool = pool;
  }

  async has(work: Work): Promise<boolean> {
    if (!this.last || performance.now() - this.last.askedAt > FRESH_MS) {
      const due = this.pool.query(SQL, [new Date()]).then(({ rows }) => {
        if (Date.now() - this.answeredAt > OUTAGE_MS) this.upSince = Date.now();
        this.answeredAt = Date.now();
        return rows[0];
      });
      this.last = { askedAt: performance.now(), due };
    }
    return (await this.last.due)?.[work] === true;
  }
}
