import type pg from "pg";
import type { LeaseRequest } from "../../core/protocol/lease.ts";
import { type Changes, type DueStage, readStageHint } from "../store/changes.ts";
import { prefixesIn, selectStagesWithWork } from "./sql.ts";

interface Idler {
  request: LeaseRequest;
  wake(): void;
}

/** Requests that wait for work. They share one look at the database, and a stage that is due wakes one of them. */
export class IdleWorkers {
  private readonly pool: pg.Pool;
  /** Each pipeline's, the longest asleep first. */
  private readonly asleep = new Map<string, Set<Idler>>();

  constructor(pool: pg.Pool, changes: Changes) {
    this.pool = pool;
    changes.subscribe(({ stages }) => {
      if (this.asleep.size === 0) return;
      // If this look fails, the regular one reports it.
      if (stages === "all") this.look().catch(() => undefined);
      else for (const hint of stages) this.wakeOneFor(readStageHint(hint));
    });
  }

  watch(request: LeaseRequest, wake: () => void): () => void {
    const idler = { request, wake };
    this.asleep.set(request.pipeline, (this.asleep.get(request.pipeline) ?? new Set()).add(idler));
    return () => this.remove(idler);
  }

  /** Backs up the hints, and finds stages whose backoff has run out. */
  async look(pipelines = [...this.asleep.keys()]): Promise<void> {
    const watched = pipelines.filter((pipeline) => this.asleep.has(pipeline));
    if (watched.length === 0) return;
    for (const due of await selectStagesWithWork(this.pool, watched)) this.wakeOneFor(due);
  }

  private wakeOneFor({ pipeline, version, stage }: DueStage): void {
    for (const idler of this.asleep.get(pipeline) ?? []) {
      const { versions, stages } = idler.request;
      if (stages?.includes(stage) === false) continue;
      if (!versions.includes(version) && !prefixesIn(versions).some((prefix) => version.startsWith(prefix))) continue;
      this.remove(idler);
      idler.wake();
      return;
    }
  }

  private remove(idler: Idler): void {
    const { pipeline } = idler.request;
    const idlers = this.asleep.get(pipeline);
    if (idlers?.delete(idler) && idlers.size === 0) this.asleep.delete(pipeline);
  }
}
