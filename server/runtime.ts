import { setMaxListeners } from "node:events";
import type { Logger } from "pino";
import { Access } from "./access/access.ts";
import { holderOf, identify } from "./access/identify.ts";
import { KeyRing } from "./access/keys/ring.ts";
import { serveSignIn } from "./access/sign-in/login.ts";
import { type Database, type DatabaseLocation, openDatabase } from "./db/database.ts";
import type { Demo } from "./demo/demo.ts";
import { requireSecondPerson } from "./four-eyes/second-person.ts";
import { ReadQueue } from "./http/read-queue.ts";
import { runJobs } from "./jobs/run.ts";
import { IdleWorkers } from "./leases/idle.ts";
import { Workers } from "./leases/workers.ts";
import { createLog } from "./log.ts";
import { maskerForStoring } from "./masking/derived.ts";
import { masksFor } from "./masking/edge.ts";
import { remaskIfLate } from "./masking/sweep.ts";
import { Vaults } from "./masking/vaults.ts";
import { Metrics } from "./metrics.ts";
import { decideByRules } from "./rules/deciding.ts";
import { ruleOnOpened } from "./rules/opening.ts";
import { Rulebook } from "./rules/rulebook.ts";
import type { Settings } from "./settings.ts";
import { drawSpotChecks } from "./spot-checks/drawing.ts";
import { Changes } from "./store/changes.ts";
import { GroupCommit } from "./store/group-commit.ts";
import { Heads } from "./store/heads.ts";
import { Pipelines } from "./store/pipelines.ts";
import { StoredSettings } from "./store/stored-settings.ts";
import { Turns } from "./store/turns.ts";
import { Waiters } from "./store/waiters.ts";
import { keepReservations } from "./teams/reopened.ts";
import { reserveEdited } from "./teams/rerouting.ts";
import { requireMember } from "./teams/reservation.ts";
import { Threads } from "./threads/threads.ts";

/** What store/ and http/ must ask of a feature. They import none, so it is handed in here. */
export interface Features {
  identify: Bound<typeof identify>;
  holderOf: Bound<typeof holderOf>;
  serveSignIn: Bound<typeof serveSignIn>;
  requireMember: Bound<typeof requireMember>;
  keepReservations: Bound<typeof keepReservations>;
  reserveEdited: Bound<typeof reserveEdited>;
  requireSecondPerson: Bound<typeof requireSecondPerson>;
  maskerForStoring: Bound<typeof maskerForStoring>;
  remaskIfLate: Bound<typeof remaskIfLate>;
  ruleOnOpened: Bound<typeof ruleOnOpened>;
  decideByRules: Bound<typeof decideByRules>;
  drawSpotChecks: Bound<typeof drawSpotChecks>;
  masksFor: typeof masksFor;
}

type Bound<Asking> = Asking extends (runtime: Runtime, ...rest: infer Rest) => infer Result
  ? (...rest: Rest) => Result
  : never;

/** The parts of one server, which every command and query is handed. */
export interface Runtime {
  settings: Settings;
  log: Logger;
  metrics: Metrics;
  database: Database;
  access: Access;
  stored: StoredSettings;
  rulebook: Rulebook;
  keys: KeyRing;
  pipelines: Pipelines;
  vaults: Vaults;
  workers: Workers;
  idle: IdleWorkers;
  heads: Heads;
  threads: Threads;
  turns: Turns;
  reads: ReadQueue;
  commits: GroupCommit;
  changes: Changes;
  waiters: Waiters;
  features: Features;
  demo: Demo | undefined;
  /** Aborts when shutdown begins, which ends long polls, streams and background jobs. */
  stopping: AbortSignal;
  beginStopping(): void;
  close(): Promise<void>;
}

export async function createRuntime(
  location: DatabaseLocation,
  settings: Settings,
  demo?: Demo,
  runsJobs = true,
): Promise<Runtime> {
  const log = createLog(settings.logLevel);
  const database = await openDatabase(location, {
    timeoutMs: settings.databaseTimeoutMs,
    onError: (error) => log.warn({ err: error }, "the database reported an error"),
  });
  const changes = new Changes(database);
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);

  const stored = new StoredSettings(database.prisma);
  const pipelines = new Pipelines(database.prisma);
  const metrics = new Metrics(database.pool);
  const heads = new Heads(database.pool, metrics, stop.signal);
  const runtime: Runtime = {
    settings,
    log,
    metrics,
    database,
    access: new Access(database.prisma),
    stored,
    rulebook: new Rulebook(database.pool),
    keys: new KeyRing(database.prisma),
    pipelines,
    vaults: new Vaults(database, stored, pipelines, heads, stop.signal),
    workers: new Workers(database.pool),
    idle: new IdleWorkers(database.pool, changes),
    heads,
    threads: new Threads(stop.signal),
    turns: new Turns(),
    reads: new ReadQueue(database.pool),
    commits: new GroupCommit(database.pool, database.kind === "embedded" ? 1 : 2),
    changes,
    waiters: new Waiters(database.pool, changes),
    features: {
      holderOf: (...rest) => holderOf(runtime, ...rest),
      identify: (...rest) => identify(runtime, ...rest),
      serveSignIn: (...rest) => serveSignIn(runtime, ...rest),
      requireMember: (...rest) => requireMember(runtime, ...rest),
      keepReservations: (...rest) => keepReservations(runtime, ...rest),
      reserveEdited: (...rest) => reserveEdited(runtime, ...rest),
      requireSecondPerson: (...rest) => requireSecondPerson(runtime, ...rest),
      maskerForStoring: (...rest) => maskerForStoring(runtime, ...rest),
      remaskIfLate: (...rest) => remaskIfLate(runtime, ...rest),
      ruleOnOpened: (...rest) => ruleOnOpened(runtime, ...rest),
      decideByRules: (...rest) => decideByRules(runtime, ...rest),
      drawSpotChecks: (...rest) => drawSpotChecks(runtime, ...rest),
      masksFor,
    },
    demo,
    stopping: stop.signal,
    beginStopping: () => stop.abort(),
    close: async () => {
      stop.abort();
      await jobs;
      await database.close();
    },
  };
  const jobs = runsJobs ? runJobs(runtime) : undefined;
  return runtime;
}
