import { getHeapStatistics } from "node:v8";
import { LRUCache } from "lru-cache";
import type { Judge } from "../../core/checklist/judge.ts";
import type { LoggedHandoff } from "../../core/checklist/log.ts";
import { LoggedSession } from "../../core/checklist/logged-session.ts";
import type { Source } from "../../core/checklist/tally.ts";
import type { Contract } from "../../core/contracts/contract.ts";

/** Beyond either, the session that was quiet longest is taken as finished, which bounds memory. */
const MOST_OPEN_SESSIONS = 20_000;
/** Of the files' text, which can take many times its size once it is parsed. */
const MOST_OPEN_BYTES = Math.floor(Math.min(64 * 2 ** 20, getHeapStatistics().heap_size_limit / 32));

/** Tells the judge of logs, in which sessions may be interleaved. */
export class LogReader {
  private readonly judge: Judge;
  private readonly pipelines = new Map<Contract, Source>();
  private readonly tried = new Set<Contract>();
  private readonly unresolved = new Map<string, Source>();
  private sawSessions = false;
  private readonly open = new LRUCache<string, { session: LoggedSession; bytes: number }>({
    max: MOST_OPEN_SESSIONS,
    maxSize: MOST_OPEN_BYTES,
    // One session stays open however large it is.
    sizeCalculation: ({ bytes }) => Math.min(bytes, MOST_OPEN_BYTES),
    noDisposeOnSet: true,
    dispose: ({ session }) => {
      for (const contract of session.finish()) this.tried.add(contract);
      this.sawSessions = true;
    },
  });

  constructor(judge: Judge) {
    this.judge = judge;
  }

  /** It applies to the sessions that begin after this. Its name and version are empty where its file gives none. */
  addPipeline(contract: Contract, source: Source): void {
    this.pipelines.set(contract, source);
    this.judge.pipeline(contract, source);
  }

  add(handoff: LoggedHandoff, bytes: number): void {
    const { session_id, source, to, shape } = handoff;
    const { anchors, steps_logged } = this.judge.points;
    if (shape === "bare_id" && session_id !== undefined) {
      if (this.open.has(session_id)) anchors.confirm();
      else this.unresolved.set(session_id, source);
      return;
    }
    this.judge.handoff({ from: handoff.steps.at(-1)?.agent, to }, handoff.lacks, source);
    for (const fault of handoff.faults) steps_logged.fail(fault, source);
    if (session_id === undefined) return;

    const held = this.open.get(session_id) ?? {
      session: new LoggedSession(this.judge, [...this.pipelines.keys()]),
      bytes: 1,
    };
    this.unresolved.delete(session_id);
    held.session.add(handoff);
    // An envelope repeats what the session holds, and the other shapes add to it.
    const size = shape === "envelope" ? Math.max(held.bytes, bytes) : held.bytes + bytes;
    this.open.set(session_id, { session: held.session, bytes: size });
  }

  finish(): void {
    while (this.open.size > 0) this.open.pop();
    const { anchors, stages_fit } = this.judge.points;
    for (const source of this.unresolved.values()) {
      anchors.doubt("A bare id names a session that is not in these logs", source);
    }
    const untried = "No session in the logs has this pipeline's name, version and stages, so none was tried on it";
    for (const [contract, source] of this.pipelines) {
      if (this.sawSessions && !this.tried.has(contract)) stages_fit.doubt(untried, source);
    }
  }
}
