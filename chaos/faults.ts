import { setTimeout as sleep } from "node:timers/promises";
import { queryOnce } from "../test/support/postgres-cluster.ts";
import type { Exchange } from "./checker/journal.ts";
import { DROPS, type Drop, isWrite } from "./proxy.ts";
import type { Random } from "./random.ts";
import type { Rig } from "./rig.ts";
import type { Supervised } from "./supervised.ts";

const STRIKES = ["server killed", "worker killed", "worker frozen", "Postgres crashed"] as const;
type Strike = (typeof STRIKES)[number];
export type Fault = Strike | Drop;
export const FAULTS: readonly Fault[] = [...STRIKES, ...DROPS];

const SESSIONS_PER_ROUND = 200;

/**
 * Which session sets off which fault. Going by progress and not by the clock puts every fault in the midst of the work,
 * on any machine.
 */
export function schedule(sessions: number, random: Random): Map<number, Strike> {
  const rounds = Array.from({ length: Math.ceil(sessions / SESSIONS_PER_ROUND) }, () => random.shuffled(STRIKES));
  const gap = sessions / (rounds.flat().length + 1);
  return new Map(
    rounds.flat().map((strike, index) => [Math.floor(gap * (index + 0.75)) + random.below(Math.ceil(gap / 2)), strike]),
  );
}

/** Each fault waits for the moment at which it hurts: a write under way, a lease just granted, a commit just answered. */
export class Faults {
  readonly counts = Object.fromEntries(FAULTS.map((fault) => [fault, 0])) as Record<Fault, number>;
  readonly #rig: Rig;
  readonly #random: Random;
  readonly #signal: AbortSignal;
  readonly #recoveries: Promise<unknown>[] = [];
  #armed: { strike: Strike; struck(): void } | undefined;
  #postgresIsUp = true;

  constructor(rig: Rig, random: Random, signal: AbortSignal) {
    this.#rig = rig;
    this.#random = random;
    this.#signal = signal;
    rig.proxy.on("dropped", (drop) => this.counts[drop]++);
    rig.proxy.on("forwarded", (exchange, replica) => this.#onForwarded(exchange, replica));
    rig.proxy.on("answered", (exchange) => this.#onAnswered(exchange));
    signal.addEventListener("abort", () => this.#armed?.struck());
  }

  /** Resolves once it has struck. The recovery goes on meanwhile, so faults overlap. */
  arm(strike: Strike): Promise<void> {
    return new Promise((struck) => {
      this.#armed = { strike, struck };
    });
  }

  async recovered(): Promise<void> {
    await Promise.all(this.#recoveries);
  }

  #strike(strike: Strike, harm: () => void | Promise<void>): void {
    if (this.#armed?.strike !== strike) return;
    this.#armed.struck();
    this.#armed = undefined;
    const recovery = Promise.resolve(harm()).then(() => this.counts[strike]++);
    recovery.catch(() => {}); // Reported by `recovered`.
    this.#recoveries.push(recovery);
  }

  #onForwarded(exchange: Exchange, replica: Supervised): void {
    if (!isWrite(exchange) || !replica.greeting) return;
    // The pause lets the kill land before, in or after the commit.
    this.#strike("server killed", () => sleep(this.#random.below(8)).then(() => replica.kill()));
  }

  #onAnswered(exchange: Exchange): void {
    if (!this.#armed || exchange.status >= 300) return;
    if (isWrite(exchange) && this.#postgresIsUp) this.#strike("Postgres crashed", () => this.#crashPostgres());

    const worker = this.#rig.workers.find(({ name, greeting }) => name === exchange.actor && greeting);
    // Whether it was asked for or came with a step.
    const [, leaseId] = /"lease_id":"(\w+)"/.exec(exchange.answer) ?? [];
    if (!worker || !leaseId) return;
    this.#strike("worker killed", () => worker.kill());
    this.#strike("worker frozen", () => worker.freezeDuring(() => this.#untilGone(leaseId)));
  }

  async #crashPostgres(): Promise<void> {
    this.#postgresIsUp = false;
    await this.#rig.postgres.crash();
    await sleep(this.#random.below(500));
    await this.#rig.postgres.restart();
    this.#postgresIsUp = true;
  }

  async #untilGone(leaseId: string): Promise<void> {
    const sql = "SELECT FROM leases WHERE lease_id = $1";
    while (!this.#signal.aborted) {
      await sleep(250);
      const rows = await queryOnce(this.#rig.postgres.url, sql, [leaseId]).catch(() => undefined);
      if (rows?.length === 0) return;
    }
  }
}
