import type pg from "pg";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { selectQueueHealth } from "./reviews/health-sql.ts";

/** Labels come from our own names alone, never from users', so their number is fixed and they give nothing away. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly pool: pg.Pool;
  private watchingProcess = false;

  readonly requests = new Histogram({
    name: "holdshort_request_seconds",
    help: "Time to answer a request",
    labelNames: ["route", "status"],
    buckets: [0.002, 0.01, 0.05, 0.25, 1, 5],
    registers: [this.registry],
  });
  readonly entries = this.counter("holdshort_entries_total", "Entries that this process committed", "kind");
  readonly jobFailures = this.counter("holdshort_job_failures_total", "Failed runs of background jobs", "job");
  /** Plain numbers until a scrape, since every step counts one. */
  readonly sessionLookups = { hit: 0, behind: 0, miss: 0 };
  private readonly lookups = this.counter("holdshort_session_cache_total", "Lookups of a session in memory", "result");

  private readonly open = this.gauge("holdshort_reviews_open", "Open reviews, in the whole database");
  private readonly overdue = this.gauge("holdshort_reviews_overdue", "Open reviews that are past due");
  private readonly oldest = this.gauge("holdshort_oldest_review_seconds", "Age of the oldest open review");
  private readonly leases = this.gauge("holdshort_leases", "Stages that workers hold");
  private readonly databaseUp = this.gauge("holdshort_database_up", "1 if the database answered this scrape");
  private readonly queued = this.gauge("holdshort_database_queued", "Queries waiting for a connection");

  constructor(pool: pg.Pool) {
    this.pool = pool;
  }

  async render(): Promise<{ type: string; text: string }> {
    // These watch the event loop and the collector from then on, which a server that nobody scrapes can do without.
    if (!this.watchingProcess) collectDefaultMetrics({ register: this.registry });
    this.watchingProcess = true;
    this.lookups.reset();
    for (const [result, count] of Object.entries(this.sessionLookups)) this.lookups.inc({ result }, count);
    this.queued.set(this.pool.waitingCount);
    const health = await selectQueueHealth(this.pool).catch(() => undefined);
    this.databaseUp.set(health ? 1 : 0);
    if (health) for (const name of ["open", "overdue", "oldest", "leases"] as const) this[name].set(health[name]);
    return { type: this.registry.contentType, text: await this.registry.metrics() };
  }

  private counter<Label extends string>(name: string, help: string, label: Label): Counter<Label> {
    return new Counter({ name, help, labelNames: [label], registers: [this.registry] });
  }

  private gauge(name: string, help: string): Gauge {
    return new Gauge({ name, help, registers: [this.registry] });
  }
}
