import type { Context } from "@temporalio/activity";
import { asLabel } from "../../../core/json/describe.ts";
import { isFinal, type Keeper, NO_STEPS, type Standing } from "../engines/keeper.ts";
import type { Wait } from "../engines/ledger.ts";
import { LONGEST_NAME } from "../engines/run.ts";

interface Watched extends Wait {
  run: string;
  workflowId: string;
  runId: string;
  /** What its session was last told. */
  status: Standing["status"];
  /** When it last ran an activity here. Undefined for a run that was found in the server's list. */
  heardAt?: number;
  askedAt: number;
}

const LONGEST_PAUSE_MS = 300_000;
/** A run that has said that it ends may take this long to. After that, a signal has kept it going. */
const CLOSING_MS = 10_000;

/**
 * A workflow that is terminated or times out runs no more code, and one that ends while Holdshort is away cannot wait
 * to say so. So its worker asks Temporal about each run that has gone quiet, and tells the session.
 */
export class Lookout {
  readonly #keeper: Keeper;
  readonly #everyMs: number;
  readonly #watched = new Map<string, Watched>();
  readonly #startedAt = Date.now();
  /** A worker lends its client only to activities. */
  #activity: Pick<Context, "client" | "info"> | undefined;
  #hasListed = false;
  #isLooking = false;

  constructor(keeper: Keeper, everyMs: number) {
    this.#keeper = keeper;
    this.#everyMs = everyMs;
  }

  heard({ client, info }: Context, { session_id, run: name, key }: Wait, status: Standing["status"] = "running"): void {
    if (!info.workflowExecution) return;
    const { workflowId, runId } = info.workflowExecution;
    const [run, now] = [name ?? `${workflowId}:${runId}`, Date.now()];
    this.#watched.set(run, { session_id, run, key, workflowId, runId, status, heardAt: now, askedAt: now });
    this.#activity = { client, info };
    if (!this.#isLooking) void this.#look();
  }

  async #look(): Promise<void> {
    this.#isLooking = true;
    while (this.#watched.size > 0 || !this.#hasListed) {
      await new Promise((resolve) => setTimeout(resolve, this.#everyMs).unref());
      // Whatever fails here is tried again in a later round.
      if (!this.#hasListed) await this.#takeOver().catch(() => {});
      for (const watched of [...this.#watched.values()]) {
        const pause = Math.min(LONGEST_PAUSE_MS, (watched.askedAt - (watched.heardAt ?? this.#startedAt)) / 4);
        if (Date.now() < watched.askedAt + Math.max(this.#everyMs, pause)) continue;
        watched.askedAt = Date.now();
        await this.#check(watched).catch((error) => isFinal(error) && this.#watched.delete(watched.run));
      }
    }
    this.#isLooking = false;
  }

  /** The runs that a worker watched before it was stopped. */
  async #takeOver(): Promise<void> {
    const { sessions } = this.#keeper.client;
    for (const status of ["running", "waiting"] as const) {
      for await (const { session_id, user_context } of sessions.list({ status, q: "temporal" })) {
        if (user_context.source !== "temporal") continue;
        for (const run of (await sessions.get(session_id, NO_STEPS)).runs ?? []) {
          const [, workflowId = "", runId = ""] = /^(.*):([^:]*)$/s.exec(run) ?? [];
          const found = { session_id, run, workflowId, runId, status: "running" as const, askedAt: 0 };
          if (!this.#watched.has(run)) this.#watched.set(run, found);
        }
      }
    }
    this.#hasListed = true;
  }

  async #check(watched: Watched): Promise<void> {
    const standing = await this.#standingOf(watched);
    const { run, status, heardAt = 0 } = watched;
    if (this.#watched.get(run) !== watched) return;
    if (standing?.status === "running" && Date.now() < heardAt + CLOSING_MS) return;
    if (standing && standing.status !== status) await this.#keeper.tell("temporal", watched, standing);
    if (standing?.status === "running") watched.status = "running";
    else this.#watched.delete(run);
  }

  /** Undefined for a run that is another worker's to watch. */
  async #standingOf(watched: Watched): Promise<Standing | undefined> {
    if (!this.#activity) return undefined;
    const { client, info } = this.#activity;
    const handle = client.workflow.getHandle(watched.workflowId, watched.runId, { followRuns: false });
    const found = await handle.describe().catch((error) => {
      if (error.name !== "WorkflowNotFoundError") throw error;
    });
    const isOwn = watched.heardAt !== undefined;
    // Its own run was deleted. Another may belong to another namespace or cluster.
    if (!found) return isOwn ? { status: "cancelled" } : undefined;
    const resetTo = found.raw.workflowExtendedInfo?.resetRunId;
    if (resetTo) return this.#standingOf(Object.assign(watched, { runId: resetTo }));
    if (!found.closeTime) return isOwn || found.taskQueue === info.taskQueue ? { status: "running" } : undefined;
    if (["COMPLETED", "CONTINUED_AS_NEW"].includes(found.status.name)) return { status: "completed" };
    if (found.status.name === "CANCELLED" || watched.status === "cancelled") return { status: "cancelled" };
    const { name, message } = await handle.result().catch((error) => {
      if (error.name !== "WorkflowFailedError") throw error;
      return error.cause;
    });
    return {
      status: "cancelled",
      failure: { agent: asLabel(found.type, LONGEST_NAME), error: { type: name, message } },
    };
  }
}
