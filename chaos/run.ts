import { setMaxListeners } from "node:events";
import { check, type Figures } from "./checker/check.ts";
import type { Finding } from "./checker/finding.ts";
import type { Exchange } from "./checker/journal.ts";
import { readStore, type Store } from "./checker/store.ts";
import { Agents } from "./clients.ts";
import { Endings } from "./endings.ts";
import { FAULTS, type Fault, Faults, schedule } from "./faults.ts";
import { Operators } from "./operators.ts";
import { Random } from "./random.ts";
import { type Rig, withRig } from "./rig.ts";
import { SABOTAGES, type SabotageName } from "./sabotage.ts";

export interface ChaosOptions {
  sessions: number;
  seed: number;
  sabotage?: SabotageName;
  built?: boolean;
  onProgress?(ended: number): void;
}

export interface Outcome {
  figures: Figures;
  faults: Record<Fault, number>;
  findings: Finding[];
  evidence: { journal: Exchange[]; store: Store; logs: Record<string, string> };
}

const MOST_AT_ONCE = 40;

export function runChaos(options: ChaosOptions): Promise<Outcome> {
  const sabotage = options.sabotage ? SABOTAGES[options.sabotage] : {};
  return withRig({ ...options, sabotage }, async (rig) => {
    const { faults, errors } = await drive(rig, options);
    // With everyone gone, the journal and the tables stand still.
    await Promise.all(rig.processes.map((supervised) => supervised.stop()));
    const { journal } = rig.proxy;
    const store = await readStore(rig.postgres.url);
    const { figures, findings } = check(journal, store);
    const deaths = rig.processes.flatMap(({ name, deaths }) => deaths.map((output) => `${name}: ${output}`));
    const logs = Object.fromEntries(rig.processes.map(({ name, log }) => [name, log]));
    return {
      figures,
      faults,
      findings: [...findings, ...judgeRun(faults, deaths, errors)],
      evidence: { journal, store, logs },
    };
  });
}

/** What went wrong outside the journal and the tables. A run that lacked a fault has proved nothing about it. */
export function judgeRun(faults: Record<Fault, number>, deaths: string[], errors: string[]): Finding[] {
  return [
    ...FAULTS.filter((fault) => faults[fault] === 0).map((detail): Finding => ({ kind: "fault missing", detail })),
    ...deaths.map((detail): Finding => ({ kind: "process died", detail })),
    ...errors.map((detail): Finding => ({ kind: "client failed", detail })),
  ];
}

async function drive(rig: Rig, options: ChaosOptions): Promise<{ faults: Record<Fault, number>; errors: string[] }> {
  const { sessions, seed, onProgress } = options;
  const over = new AbortController();
  setMaxListeners(0, over.signal);
  const errors: string[] = [];
  const faults = new Faults(rig, new Random(seed, "faults"), over.signal);
  const strikes = schedule(sessions, new Random(seed, "schedule"));
  const endings = new Endings(rig.postgres.url, over);
  const agents = new Agents(rig.url);
  const operators = new Operators(rig.url);
  const deciding = operators.workTheQueue(new Random(seed, "operators"), over.signal, (error) => {
    errors.push(`an operator: ${error}`);
  });

  async function live(id: string, forWorkers: boolean): Promise<void> {
    const random = new Random(seed, id);
    if (forWorkers || random.percent(60)) {
      await agents.startOrder(id, random);
      if (random.percent(35)) await operators.interfere(id, random);
    } else await agents.runWithoutPipeline(id, random, over.signal);
    await endings.of(id);
    // For the journal: the checker compares this with the history.
    await agents.client.sessions.get(id);
  }

  const underWay = new Set<Promise<unknown>>();
  let ended = 0;
  for (let index = 0; index < sessions && !over.signal.aborted; index++) {
    const id = `run-${index}`;
    const strike = strikes.get(index);
    const struck = strike && faults.arm(strike);
    // A session for the workers brings about each moment that a fault may be waiting for.
    const life = live(id, strike !== undefined)
      .catch((error) => errors.push(`${id}: ${error}`))
      .finally(() => {
        underWay.delete(life);
        onProgress?.(++ended);
      });
    underWay.add(life);
    await struck;
    if (underWay.size >= Math.min(MOST_AT_ONCE, sessions / 4)) await Promise.race(underWay);
  }
  if (over.signal.aborted) errors.push(String(over.signal.reason));
  try {
    await Promise.all([...underWay, faults.recovered()]);
  } finally {
    over.abort();
    await Promise.all([deciding, endings.watching]);
  }
  return { faults: faults.counts, errors };
}
