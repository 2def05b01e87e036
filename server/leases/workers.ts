import { LRUCache } from "lru-cache";
import type pg from "pg";
import type { LeaseRequest } from "../../core/protocol/lease.ts";
import { WORKER_ALIVE_MS, type WorkerSummary } from "../../core/protocol/pipeline-overview.ts";
import { shortHash } from "../ids.ts";

export const NOTE_EVERY_MS = WORKER_ALIVE_MS / 3;

const NOTE_SQL = `INSERT INTO workers (pipeline, offer_id, name, versions, stages, seen_at)
  VALUES ($1, $2, $3, $4, to_jsonb($5::text[]), now())
  ON CONFLICT (pipeline, offer_id) DO UPDATE SET seen_at = now()`;

// A busy worker stops asking, so its leases speak for it: but only those taken while this offer stood,
// or a process that came back with other versions under the same name would keep its old offer alive.
const LIST_SQL = `SELECT w.*, held.leases, held.leases > 0 OR w.seen_at > now() - $2::interval AS live
  FROM workers w, LATERAL (
    SELECT count(*)::integer AS leases FROM leases l JOIN sessions s USING (session_id)
    WHERE l.worker = w.name AND l.expires_at > now() AND l.taken_at < w.seen_at + $2::interval
      AND s.pipeline = w.pipeline AND (w.stages IS NULL OR w.stages ? l.stage)
      AND EXISTS (SELECT FROM unnest(w.versions) AS v
        WHERE v = s.pipeline_version OR (right(v, 1) = '*' AND s.pipeline_version ^@ left(v, -1)))) held
  WHERE w.pipeline = ANY ($1::text[]) ORDER BY w.name, w.offer_id`;

// A pipeline's last worker is kept, since it is what shows that the pipeline depends on workers.
const SWEEP_SQL = `DELETE FROM workers w WHERE seen_at < now() - interval '1 hour'
  AND NOT EXISTS (SELECT FROM leases l WHERE l.worker = w.name)
  AND (NOT EXISTS (SELECT FROM pipeline_versions p WHERE p.name = w.pipeline)
    OR EXISTS (SELECT FROM workers later WHERE later.pipeline = w.pipeline AND later.seen_at > w.seen_at))`;

type WorkerRow = Omit<WorkerSummary, "seen_at"> & { pipeline: string; seen_at: Date };

/** Who has asked for leases lately, and for what. */
export class Workers {
  private readonly pool: pg.Pool;
  private readonly noted = new LRUCache<string, true>({ max: 10_000, ttl: NOTE_EVERY_MS });

  constructor(pool: pg.Pool) {
    this.pool = pool;
  }

  /** Writes once in a while, however often the worker asks. */
  async note({ pipeline, worker, versions, stages }: LeaseRequest): Promise<void> {
    const offer = JSON.stringify([pipeline, worker, versions, stages]);
    if (this.noted.has(offer)) return;
    this.noted.set(offer, true);
    await this.pool.query(NOTE_SQL, [pipeline, shortHash(offer), worker, versions, stages ?? null]);
  }

  async byPipeline(pipelines: string[]): Promise<Map<string, WorkerSummary[]>> {
    const { rows } = await this.pool.query<WorkerRow>(LIST_SQL, [pipelines, `${WORKER_ALIVE_MS} milliseconds`]);
    const found = new Map<string, WorkerSummary[]>();
    for (const { pipeline, seen_at, ...row } of rows) {
      const workers = found.get(pipeline) ?? [];
      workers.push({ ...row, seen_at: seen_at.toISOString() });
      found.set(pipeline, workers);
    }
    return found;
  }

  async sweep(): Promise<void> {
    await this.pool.query(SWEEP_SQL);
  }
}
