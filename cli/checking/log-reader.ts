import { getHeapStatistics } from "node:v8";
import type { Judge } from "../../core/checklist/judge.ts";
import type { LoggedHandoff } from "../../core/checklist/log.ts";
import { LoggedSession } from "../../core/checklist/logged-session.ts";
import type { Source } from "../../core/checklist/tally.ts";
import type { Contract } from "../../core/contracts/contract.ts";
import { InputError } from "../files/input-error.ts";
import { Spool } from "./spool.ts";

/** Each takes up to 300 bytes of the heap, and a Map holds no more than 2^24. */
const MOST_SESSIONS = Math.floor(Math.min(getHeapStatistics().heap_size_limit / 600, 2 ** 24));

/** Tells the judge of logs, in which sessions may be interleaved. It gathers each session first, and then follows it. */
export class LogReader {
  private readonly judge: Judge;
  private readonly pipelines = new Map<Contract, Source>();
  private readonly unresolved = new Map<string, Source>();
  private readonly spool = new Spool<LoggedHandoff>();
  /** How many pipelines were known when each began, and its handoffs' numbers in the spool. */
  private readonly sessions = new Map<string, { pipelines: number; handoffs: number[] }>();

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
      if (this.sessions.has(session_id)) anchors.confirm();
      else this.unresolved.set(session_id, source);
      return;
    }
    this.judge.handoff({ from: handoff.steps.at(-1)?.agent, to }, handoff.lacks, source);
    for (const fault of handoff.faults) steps_logged.fail(fault, source);
    if (session_id === undefined) return;

    const known = this.sessions.get(session_id);
    if (!known && this.sessions.size >= MOST_SESSIONS) {
      const advice = "check fewer at a time, or raise Node's --max-old-space-size";
      throw new InputError(`its session is left out, as memory holds only ${MOST_SESSIONS}; ${advice}`);
    }
    this.unresolved.delete(session_id);
    const number = this.spool.add(handoff, bytes);
    if (known) known.handoffs.push(number);
    // An id may be a slice of its record's whole text, which it would keep in memory.
    else this.sessions.set(structuredClone(session_id), { pipelines: this.pipelines.size, handoffs: [number] });
  }

  finish(): void {
    const contracts = [...this.pipelines.keys()];
    const tried = new Set<Contract>();
    for (const { pipelines, handoffs } of this.sessions.values()) {
      const session = new LoggedSession(this.judge, contracts.slice(0, pipelines));
      for (const number of handoffs) session.add(this.spool.get(number));
      for (const contract of session.finish()) tried.add(contract);
    }
    this.spool.close();
    const { anchors, stages_fit } = this.judge.points;
    for (const source of this.unresolved.values()) {
      anchors.doubt("A bare id names a session that is not in these logs", source);
    }
    const untried = "No session in the logs has this pipeline's name, version and stages, so none was tried on it";
    for (const [contract, source] of this.pipelines) {
      if (this.sessions.size > 0 && !tried.has(contract)) stages_fit.doubt(untried, source);
    }
  }
}
