import { AsyncLocalStorage } from "node:async_hooks";
import { shorten } from "../../../core/json/describe.ts";
import type { JsonObject } from "../../../core/json/json.ts";
import { toNative } from "../../../core/json/plain.ts";
import { messageOf, refusal } from "../../errors.ts";
import { RefusedEdit } from "../verdicts.ts";
import {
  asDecided,
  failedStep,
  faultInEdit,
  type MapCalls,
  passedStep,
  questionAbout,
  standInFor,
  type ToolCall,
  type ToolFacts,
} from "./calls.ts";
import { toStored } from "./context.ts";
import { type Outcome, reviewKey } from "./journal.ts";
import type { AgentRun } from "./run.ts";
import type { Item } from "./run-log.ts";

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
  readonly #children = new Map<string, number>();
  /** Calls whose sub-agent has paused. */
  readonly #held = new Set<string | undefined>();
  /** Calls whose sub-agent has failed. */
  readonly #failed = new Set<string | undefined>();
  /** Sub-agents that stream, by call. Their text is ready before it is known here how they ended. */
  readonly #streams = new Map<string | undefined, Promise<unknown>[]>();
  #agent = "";
  #turns = 0;
  /** The last turn, until something is done with it. If the run fails then, a retry asks the model afresh. */
  #unusedTurn: string | undefined;

  constructor(run: AgentRun, agent: string, path = "", host?: CallSite) {
    this.run = run;
    this.agent = agent;
    this.#path = path;
    this.#host = host;
  }

  static below(host: CallSite, agent: string): Scope {
    const name = `${host.call ?? host.scope.#path}>${agent}`;
    const count = host.scope.#children.get(name) ?? 0;
    host.scope.#children.set(name, count + 1);
    return new Scope(host.scope.run, agent, `${name}#${count}`, host);
  }

  set agent(name: string) {
    this.#agent = shorten(name, 90);
  }

  get isPaused(): boolean {
    return this.#held.size > 0;
  }

  get turn(): string {
    return `${this.#path}:${this.#turns}`;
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
      return undefined;
    }
    this.run.replayed(recorded.seq);
    const response = this.#take(toNative(recorded.response) as Response, mapCalls);
    for (const id of recorded.calls) await this.#refuseIfUnfit(id, check);
    return response;
  }

  /** The run stops, since the model would take the refusal for its own mistake and the person would never hear of it. */
  async #refuseIfUnfit(id: string, check: (call: ToolCall) => Promise<void>): Promise<void> {
    const { run } = this;
    const [call, decision] = [this.calls.get(id), run.journal.decisionOn(id)];
    const fault = call && decision && !run.journal.begun.has(id) && (await faultInEdit(call, decision, check));
    if (!fault) return;
    const [actor, error] = [this.#actorFor(call.name), new RefusedEdit(call.name, fault)];
    run.failure ??= { error, agent: actor, call: id };
    await run.write({ actor, record: { op: "refused", call: id }, steps: [failedStep(actor, error, "edit")] });
    throw error;
  }

  #actorFor(tool: string): string {
    return `${this.#agent}/${shorten(tool, 90)}`;
  }

  /** Models reuse ids, and a result or a decision must belong to one call, so a used id is given a suffix. */
  async record<Response>(given: Response, mapCalls: MapCalls<Response>): Promise<Response> {
    const calls: string[] = [];
    const response = mapCalls(given, (call) => {
      let { id } = call;
      for (let n = this.run.journal.callIds.size; this.run.journal.callIds.has(id); n++) id = `${call.id}_${n}`;
      this.run.journal.callIds.add(id);
      calls.push(id);
      return { ...call, id };
    });
    const record = { op: "response" as const, turn: this.turn, response: toStored(response) as JsonObject, calls };
    await this.run.write({ actor: this.#agent, record, status: "running" });
    return this.#take(response, mapCalls);
  }

  #take<Response>(response: Response, mapCalls: MapCalls<Response>): Response {
    this.#unusedTurn = this.turn;
    this.#turns += 1;
    return mapCalls(response, (call) => {
      const edited = asDecided(call, this.run.journal.decisionOn(call.id));
      if (this.isCleared(call.id)) this.#unusedTurn = undefined;
      this.calls.set(call.id, edited);
      return edited;
    });
  }

  isCleared(call: string): boolean {
    return this.run.journal.begun.has(call) || this.run.journal.decisionOn(call) !== undefined;
  }

  standIn(call: string): ReturnType<typeof standInFor> {
    return standInFor(this.run.journal, call);
  }

  /**
   * Runs a call at most once. `errorIn` tells a result that reports an error. A throw is an outcome like any other,
   * unless `endsRun` says that the SDK will not hand it to the model.
   */
  async call(
    { id, name }: Omit<ToolCall, "input">,
    execute: () => Promise<unknown>,
    { errorIn, endsRun }: { errorIn?(output: unknown): string | undefined; endsRun?(): boolean } = {},
  ): Promise<{ output?: unknown; thrown?: { error: unknown } }> {
    const { run } = this;
    const recorded = run.journal.results.get(id);
    const standIn = this.standIn(id);
    this.#unusedTurn = undefined;
    if (standIn) return { output: standIn.text };
    if (recorded) {
      run.replayed(recorded.seq);
      if (recorded.output !== undefined) return { output: toNative(recorded.output) };
      return recorded.error === undefined ? {} : { thrown: { error: new Error(recorded.error) } };
    }

    run.goLive();
    const actor = this.#actorFor(name);
    await run.write({ actor, record: { op: "begin", call: id, name: actor, host: this.#hostCall }, status: "running" });
    const ended: Awaited<ReturnType<Scope["call"]>> = await here.run({ scope: this, call: id }, execute).then(
      (output) => ({ output }),
      (error) => ({ thrown: { error } }),
    );
    await Promise.allSettled(this.#streams.get(id) ?? []);
    const left: Item = { actor, record: { op: "left", call: id } };
    if (this.#held.has(id) || this.#failed.has(id)) return run.write(left).then(() => ended);
    let outcome: Outcome;
    try {
      if (ended.thrown && endsRun?.()) throw ended.thrown.error;
      const error = ended.thrown ? messageOf(ended.thrown.error) : errorIn?.(ended.output);
      outcome = { error, output: ended.output === undefined ? undefined : toStored(ended.output) };
    } catch (error) {
      run.failure ??= { error, agent: actor, call: id };
      await run.write({ ...left, steps: [failedStep(actor, error, reviewKey("failure", id))] });
      throw error;
    }
    const step =
      outcome.error === undefined ? passedStep(actor) : failedStep(actor, ended.thrown?.error ?? outcome.error);
    await run.write({ actor, record: { op: "result", call: id, ...outcome }, steps: [step] });
    return ended;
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
    const stop = run.log.stoppedBy ?? run.failure?.error;
    if (stop) throw stop;
    for (const id of heldCalls.filter((id) => !run.questions.has(id))) {
      const call = this.calls.get(id);
      if (!call)
        throw new TypeError(`Call ${id} needs approval and is run by the provider, which Holdshort cannot pause`);
      run.questions.set(id, questionAbout(call, agent, await factsOf?.(call)));
    }
    if (heldCalls.length > 0 || this.isPaused) {
      if (host) host.scope.#held.add(host.call);
      else await run.write({ actor: agent, record: { op: "paused" }, questions: [...run.questions.values()] });
    } else if (!run.journal.finished.has(this.#path)) {
      await run.write({
        actor: agent,
        record: { op: "finished", scope: this.#path, root: !host },
        patch: run.outputPatch(agent, output()),
        steps: [passedStep(agent)],
        status: host ? undefined : "completed",
      });
    }
  }

  /** The loop has thrown. The outermost one opens the review, and all of them throw what first went wrong. */
  async fail(error: unknown, signal?: AbortSignal): Promise<never> {
    const { run } = this;
    if (this.isPaused && !run.failure && !run.log.stoppedBy) throw await this.end([], () => null).then(() => error);
    if (signal?.aborted && !run.failure) throw error;
    if (!run.failure) run.drops = this.#unusedTurn;
    run.failure ??= { error, agent: this.#agent };
    const { agent, call, error: first } = run.failure;
    if (this.#host) this.#host.scope.#failed.add(this.#host.call);
    else if (!run.log.stoppedBy && call === undefined)
      await run.write({
        actor: agent,
        record: { op: "failed", drops: run.drops },
        steps: [failedStep(agent, first, "run")],
      });
    throw run.log.stoppedBy ?? first;
  }
}

export function paused(): Error {
  return refusal(
    "session_waiting",
    "A sub-agent's call needs approval, so the run pauses. Resume it once people have decided.",
  );
}
