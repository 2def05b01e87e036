import type pg from "pg";
import { MEGABYTE } from "../../core/limits.ts";
import { wasRolledBack } from "../db/errors.ts";
import { type Commit, commitTogether } from "./commit.ts";

const MOST_COMMITS = 256;
const MOST_BYTES = 8 * MEGABYTE;

interface Pending {
  commit: Commit;
  resolve(won: boolean): void;
  reject(error: unknown): void;
}

/** Commits that arrive while a statement is under way share the next one, and its flush to disk. */
export class GroupCommit {
  private readonly pool: pg.Pool;
  private readonly queue: Pending[] = [];
  private freeSlots: number;
  private scheduled = false;

  constructor(pool: pg.Pool, statementsAtOnce: number) {
    this.pool = pool;
    this.freeSlots = statementsAtOnce;
  }

  /** True once durable; false if the session's head had moved. Callers send one commit per session at a time. */
  commit(commit: Commit): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.queue.push({ commit, resolve, reject });
      this.schedule();
    });
  }

  // The wait gathers the steps of one request. Those of the next are read while the database works on these.
  private schedule(): void {
    if (this.scheduled || this.freeSlots === 0 || this.queue.length === 0) return;
    this.scheduled = true;
    process.nextTick(() => {
      this.scheduled = false;
      this.freeSlots -= 1;
      void this.send(this.takeGroup()).finally(() => {
        this.freeSlots += 1;
        this.schedule();
      });
      this.schedule();
    });
  }

  private takeGroup(): Pending[] {
    let count = 0;
    let bytes = 0;
    for (const { commit } of this.queue) {
      if (count === MOST_COMMITS || bytes > MOST_BYTES) break;
      count += 1;
      for (const entry of commit.entries) bytes += entry.body.length;
      for (const snapshot of commit.snapshots) bytes += snapshot.state.length;
    }
    // One order everywhere makes two replicas unlikely to lock each other's rows crosswise.
    return this.queue
      .splice(0, count)
      .sort((a, b) => (a.commit.session.session_id < b.commit.session.session_id ? -1 : 1));
  }

  private async send(group: Pending[]): Promise<void> {
    try {
      const commits = group.map(({ commit }) => commit);
      const won = await commitTogether(this.pool, commits);
      for (const { commit, resolve } of group) resolve(won.has(commit.session.session_id));
    } catch (error) {
      // One bad commit or a deadlock must not fail the others; but where the outcome is unknown, none is sent again.
      if (group.length > 1 && wasRolledBack(error)) {
        for (const pending of group) await this.send([pending]);
      } else {
        for (const { reject } of group) reject(error);
      }
    }
  }
}
