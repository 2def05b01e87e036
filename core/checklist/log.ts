import type { Contract } from "../contracts/contract.ts";
import type { JsonObject } from "../state/json.ts";
import type { Judge, SeenStep } from "./judge.ts";
import { LoggedSession } from "./logged-session.ts";
import type { Source } from "./tally.ts";

/** One raw object of a handoff log. */
export interface LoggedHandoff {
  source: Source;
  /** `envelope` has the whole step_log, `single_step` has agent_metadata, and `other` tells of no step. */
  shape: "envelope" | "single_step" | "bare_id" | "other";
  session_id?: string;
  /** The anchors that it is without. */
  lacks: string[];
  pipeline?: string;
  version?: string;
  task?: string;
  to?: string;
  steps: SeenStep[];
  /** What is wrong with the steps that could not be put in `steps`. */
  faults: string[];
  payload?: JsonObject;
  epoch?: string;
  status?: string;
  /** It names a review or a decision. */
  reviewed: boolean;
  systems?: string[];
}

/** A contract's name and version are empty where its file gives none. */
export interface GivenPipeline {
  contract: Contract;
  source: Source;
}

/** Beyond this many, the session that was quiet longest is taken as finished, which bounds memory. */
const MOST_OPEN_SESSIONS = 20_000;

/** Tells the judge of logs, in which sessions may be interleaved. */
export class LogReader {
  private readonly judge: Judge;
  private readonly pipelines: GivenPipeline[] = [];
  private readonly tried = new Set<Contract>();
  private readonly open = new Map<string, LoggedSession>();
  private readonly unresolved = new Map<string, Source>();
  private sawSessions = false;

  constructor(judge: Judge) {
    this.judge = judge;
  }

  /** It applies to the sessions that begin after this. */
  addPipeline(pipeline: GivenPipeline): void {
    this.pipelines.push(pipeline);
    this.judge.pipeline(pipeline.contract, pipeline.source);
  }

  add(handoff: LoggedHandoff): void {
    const { session_id, source, to } = handoff;
    if (handoff.shape === "bare_id" && session_id !== undefined) {
      if (this.open.has(session_id)) this.judge.points.anchors.confirm();
      else this.unresolved.set(session_id, source);
      return;
    }
    this.judge.handoff({ from: handoff.steps.at(-1)?.agent, to }, handoff.lacks, source);
    for (const fault of handoff.faults) this.judge.points.steps_logged.fail(fault, source);
    if (session_id === undefined) return;

    const contracts = this.pipelines.map(({ contract }) => contract);
    const session = this.open.get(session_id) ?? new LoggedSession(this.judge, contracts);
    this.unresolved.delete(session_id);
    this.open.delete(session_id);
    this.open.set(session_id, session);
    session.add(handoff);
    if (this.open.size <= MOST_OPEN_SESSIONS) return;
    const [quietest = ""] = this.open.keys();
    this.close(quietest);
  }

  finish(): void {
    for (const sessionId of this.open.keys()) this.close(sessionId);
    for (const source of this.unresolved.values()) {
      this.judge.points.anchors.doubt("A bare id names a session that is not in these logs", source);
    }
    for (const { contract, source } of this.pipelines) {
      if (!this.sawSessions || this.tried.has(contract)) continue;
      const message = "No session in the logs has this pipeline's name, version and stages, so none was tried on it";
      this.judge.points.stages_fit.doubt(message, source);
    }
  }

  private close(sessionId: string): void {
    for (const contract of this.open.get(sessionId)?.finish() ?? []) this.tried.add(contract);
    this.open.delete(sessionId);
    this.sawSessions = true;
  }
}
