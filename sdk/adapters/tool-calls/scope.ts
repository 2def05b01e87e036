import { asLabel } from "../../../core/json/describe.ts";
import type { JsonObject } from "../../../core/json/json.ts";
import { tokensIn } from "../../../core/messages/tokens.ts";
import { refusal } from "../../errors.ts";
import { AsyncLocalStorage } from "../../platform/async-context.ts";
import { msSince } from "../../platform/time.ts";
import { fromStored, toStored } from "../../values/stored.ts";
import { RefusedEdit } from "../verdicts.ts";
import type { AgentRun } from "./agent-run.ts";
import { type CallOptions, type Ended, settle } from "./call.ts";
import {
  asDecided,
  faultInEdit,
  type MapCalls,
  questionAbout,
  routingOf,
  standInFor,
  type ToolCall,
  type ToolFacts,
} from "./calls.ts";
import { outlineOf } from "./input.ts";
import { failedRun, failedStep, passedStep } from "./records.ts";
import type { SubAgent } from "./sub-agents.ts";

/** Where code is running: in a scope, and perhaps inside one of its tool calls. */
export interface CallSite {
  scope: Scope;
  call?: string;
}

export const here = new AsyncLocalStorage<CallSite | undefined>();

/** One agent loop of a run: the outermost, or a sub-agent's. Handoffs change its agent. */
export class Scope {
  readonly run: AgentRun;
  readonly #path: string;
  readonly #host: CallSite | undefined;
  readonly calls = new Map<string, ToolCall>();
  /** Calls whose sub-agent has paused. */
  readonly #held = new Set<string | undefined>();
  /** Calls whose sub-agent has failed. */
  readonly #failed = new Set<string | undefined>();
  /** Sub-agents that stream, by call. Their text is ready before it is known here how they ended. */
  readonly #streams = new Map<string | undefined, Promise<unknown>[]>();
  #agent = "";
  #turns = 0;
  #askedAt = 0;
  /** The last turn, until something is done with it. If the run fails then, a retry asks the model afresh. */
  #unusedTurn: string | undefined;

  constructor(run: AgentRun, agent: string, path = "", host?: CallSite) {
    this.run = run;
    this.agent = agent;
    this.#path = path;
    this.#host = host;
  }

  static below(host: CallSite, agent: SubAgent): Scope {
    const { run } = host.scope;
    try {
      return new Scope(run, agent.name, run.subAgents.enter(host.call ?? host.scope.#path, agent), host);
    } catch (error) {
      run.failure ??= { error, agent: host.scope.#agent };
      host.scope.#failed.add(host.call);
      throw error;
    }
  }

  set agent(name: string) {
    this.#agent = asLabel(name, 90);
  }

  get isPaused(): boolean {
    return this.#held.size > 0;
  }

  get turn(): string {
    return `${this.#path}:${this.#turns}`;
  }

  /** For a loop that is given the earlier turns as messages. */
  skipTo(turn: number): void {
    this.#turns = turn;
  }

  /** The model's recorded response for this turn, with its calls as people decided them. Without one, ask the model. */
  async replay<Response>(
    mapCalls: MapCalls<Response>,
    check: (call: ToolCall) => Promise<void>,
  ): Promise<Response | undefined> {
    const recorded = this.run.journal.responses.get(this.turn);
    if (this.isPaused) throw paused();
    if (!recorded) {
      this.#unusedTurn = undefined;
      this.run.goLive();
      await this.run.log.keepToBudget(this.#agent);
      this.#askedAt = performance.now();
      return undefined;
    }
    this.run.replayed(recorded.seq);
    const response = this.#take(fromStored(recorded.response) as Response, mapCalls);
    for (const id of recorded.calls) await this.#refuseIfUnfit(id, check);
    return response;
  }

  /** The run stops, since the model would take the refusal for its own mistake and the person would never hear of it. */
  async #refuseIfUnfit(id: string, check: (call: ToolCall) => Promise<void>): Promise<void> {
    const { run } = this;
    const [call, decision] = [this.calls.get(id), run.journal.decisionOn(id)];
    const fault = call && decision && !this.#hasRun(id) && (await faultInEdit(call, decision, check));
    if (!fault) return;
    const [actor, error] = [this.#actorFor(call.name), new RefusedEdit(call.name, fault)];
    run.failure ??= { error, agent: actor, call: id };
    await run.write({
      actor,
      record: { op: "refused", call: id },
      steps: [failedStep(actor, error, "edit", ["retry"])],
    });
    throw error;
  }

  #actorFor(tool: string): string {
    return `${this.#agent}/${asLabel(tool, 90)}`;
  }

  /** Models reuse ids, and a result or a decision must belong to one call, so a used id is given a suffix. */
  newId(given: string): string {
    const { callIds } = this.run.journal;
    let id = given;
    for (let n = callIds.size; callIds.has(id); n++) id = `${given}_${n}`;
    callIds.add(id);
    return id;
  }

  /** `idOf` is for a response whose calls were given their ids as it streamed. */
  async record<Response extends { usage?: unknown }>(
    given: Response,
    mapCalls: MapCalls<Response>,
    idOf = (id: string): string => this.newId(id),
  ): Promise<Response> {
    const calls: string[] = [];
    const response = mapCalls(given, (call) => {
      const id = idOf(call.id);
      calls.push(id);
      return { ...call, id };
    });
    const record = { op: "response" as const, turn: this.turn, response: toStored(response) as JsonObject, calls };
    const spent = { usage: tokensIn(given.usage), duration_ms: msSince(this.#askedAt) };
    await this.run.write({ actor: this.#agent, record, ...spent, status: "running" });
    return this.#take(response, mapCalls);
  }

  #take<Response>(response: Response, mapCalls: MapCalls<Response>): Response {
    const { journal, kept } = this.run;
    this.#unusedTurn = this.turn;
    this.#turns += 1;
    return mapCalls(response, (call) => {
      const edited = asDecided(call, journal.decisionOn(call.id));
      const isDue = !journal.results.has(call.id) && !this.standIn(call.id);
      const done = isDue && journal.kept.claim(call, mapCalls);
      if (done) kept.set(call.id, done);
      if (this.isCleared(call.id)) this.#unusedTurn = undefined;
      this.calls.set(call.id, edited);
      return edited;
    });
  }

  #hasRun(call: string): boolean {
    return this.run.journal.begun.has(call) || this.run.kept.has(call);
  }

  /** Whether nobody need be asked about it. A kept call is, though the response that makes it is new. */
  isCleared(call: string): boolean {
    return this.#hasRun(call) || this.run.journal.decisionOn(call) !== undefined;
  }

  standIn(call: string): ReturnType<typeof standInFor> {
    const { told, output } = this.run.kept.get(call)?.outcome ?? {};
    return told ? { text: String(output), refused: false } : standInFor(this.run.journal, call);
  }

  /** Runs a call at most once. */
  call({ id, name }: Omit<ToolCall, "input">, work: () => Promise<unknown>, options?: CallOptions): Promise<Ended> {
    this.#unusedTurn = undefined;
    const execute = async (): Promise<Ended & { isCut: boolean }> => {
      const ended = await here.run({ scope: this, call: id }, work).then(
        (output) => ({ output }),
        (error) => ({ thrown: { error } }),
      );
      await Promise.allSettled(this.#streams.get(id) ?? []);
      return { ...ended, isCut: this.#held.has(id) || this.#failed.has(id) };
    };
    return settle(this.run, { ...options, id, name, actor: this.#actorFor(name), host: this.#hostCall, execute });
  }

  streamsUntil(settled: Promise<unknown>): void {
    const host = this.#host;
    if (host) host.scope.#streams.set(host.call, [...(host.scope.#streams.get(host.call) ?? []), settled]);
  }

  get #hostCall(): string | undefined {
    return this.#host && (this.#host.call ?? this.#host.scope.#hostCall);
  }

  /** The loop has come to rest: with calls that need approval, or else with its output. */
  async end(
    heldCalls: string[],
    output: () => unknown,
    factsOf?: (call: ToolCall) => ToolFacts | Promise<ToolFacts>,
  ): Promise<void> {
    const { run } = this;
    const [agent, host] = [this.#agent, this.#host];
    if (!host) run.rest();
    run.throwIfStopped();
    for (const id of heldCalls.filter((id) => !run.questions.has(id))) {
      const call = this.calls.get(id);
      if (!call)
        throw new TypeError(`Call ${id} needs approval and is run by the provider, which Holdshort cannot pause`);
      run.questions.set(id, { ...routingOf(call, run), ...questionAbout(call, agent, await factsOf?.(call)) });
    }
    const isHeld = heldCalls.length > 0 || this.isPaused;
    run.subAgents.leave(this.#path, isHeld ? "held" : "finished");
    if (isHeld) {
      if (host) host.scope.#held.add(host.call);
      else await run.write({ actor: agent, record: { op: "paused" }, questions: [...run.questions.values()] });
    } else if (!run.journal.finished.has(this.#path)) {
      run.goLive();
      // After people's decisions the next run reads the journal, since its program may not have heard of them.
      const input = host || run.journal.hasDecisions ? undefined : outlineOf(run.journal.input);
      await run.write({
        actor: agent,
        record: { op: "finished", scope: this.#path, root: !host, input, base: input && run.journal.base },
        patch: run.context.output(agent, output()),
        steps: [passedStep(agent)],
        status: host ? undefined : "completed",
      });
    }
  }

  /** The loop has thrown. The outermost one opens the review, and all of them throw what first went wrong. */
  async fail(error: unknown, signal?: AbortSignal, advice?: string): Promise<never> {
    const { run } = this;
    if (!this.#host) run.rest();
    if (this.isPaused && !run.failure && !run.log.stoppedBy) throw await this.end([], () => null).then(() => error);
    if (signal?.aborted && !run.failure) throw await this.stop(signal.reason).then(() => error);
    if (!run.failure) run.drops = this.#unusedTurn;
    run.failure ??= { error, agent: this.#agent, advice };
    const { agent, call, error: first, advice: firstAdvice } = run.failure;
    if (this.#host) this.#host.scope.#failed.add(this.#host.call);
    else if (!run.log.stoppedBy && call === undefined) await run.write(failedRun(agent, first, run.drops, firstAdvice));
    throw run.log.stoppedBy ?? first;
  }

  /** The loop was aborted. That is a Stop, which cancels the session until its next message, unless time ran out. */
  async stop(reason?: unknown): Promise<void> {
    const { run } = this;
    if (this.#host) return;
    run.rest();
    if (run.log.stoppedBy || run.failure || run.journal.isFinished) return;
    const [actor, isLate] = [this.#agent, Object(reason).name === "TimeoutError"];
    // Whatever of the run is still going must begin nothing more.
    run.failure = { error: reason ?? refusal("session_ended", "The run was stopped."), agent: actor, call: "" };
    await run
      .write(isLate ? failedRun(actor, reason) : { actor, record: { op: "stopped" }, status: "cancelled" })
      // A Stop is often followed at once by the next message. If the write was lost, the session will stall.
      .catch(() => undefined);
  }
}

export function paused(): Error {
  return refusal(
    "session_waiting",
    "A sub-agent's call needs approval, so the run pauses. Resume it once people have decided.",
  );
}
