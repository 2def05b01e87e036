import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { packageRoot, runsFromSource } from "../../package-root.ts";
import type { WorkerReply, WorkerRequest, WorkerSettings } from "./messages.ts";

interface Waiter {
  resolve(bytes: Uint8Array): void;
  reject(error: Error): void;
}

/** Starting takes a second of CPU. After a start that failed, as on a full disk, those who queue are told at once. */
const RESTART_PAUSE_MS = 1000;

/** PGlite on a thread of its own, so that a query or an fsync never stalls the HTTP server. */
export class Engine {
  readonly #directory: string | undefined;
  readonly #waiters: Waiter[] = [];
  #worker: Worker | undefined;
  #failure: Error | undefined;
  #startsFrom = 0;

  constructor(directory: string | undefined) {
    this.#directory = directory;
  }

  send(request: WorkerRequest): Promise<Uint8Array> {
    // After a crash the next connection recovers from the log, as a server would. Memory has no log.
    const canStart = request.kind === "connect" && (this.#directory !== undefined || !this.#failure);
    if (!this.#worker && canStart && performance.now() >= this.#startsFrom) this.#worker = this.#start();
    const worker = this.#worker;
    if (!worker) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      this.#waiters.push({ resolve, reject });
      worker.postMessage(request, request.kind === "exchange" ? [request.bytes.buffer] : []);
    });
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    if (!worker) return;
    await this.send({ kind: "close" });
    await worker.terminate();
  }

  #start(): Worker {
    const workerData: WorkerSettings = { directory: this.#directory };
    const worker = new Worker(workerFile(), { workerData, execArgv: [] });
    let failure = new Error("The embedded database has stopped");
    let hasAnswered = false;
    worker.on("message", (reply: WorkerReply) => {
      if ("fatal" in reply) failure = new Error(`The embedded database has stopped: ${reply.fatal}`);
      else {
        hasAnswered = true;
        this.#waiters.shift()?.resolve(reply.bytes);
      }
    });
    worker.on("error", (error: Error) => {
      failure = error;
    });
    worker.on("exit", () => {
      this.#worker = undefined;
      this.#failure = failure;
      if (!hasAnswered) this.#startsFrom = performance.now() + RESTART_PAUSE_MS;
      for (const waiter of this.#waiters.splice(0)) waiter.reject(failure);
    });
    return worker;
  }
}

function workerFile(): string {
  const file = runsFromSource() ? "server/db/embedded/worker-from-source.js" : "dist/server/database-worker.js";
  return join(packageRoot(), file);
}
