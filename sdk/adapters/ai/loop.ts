import * as ai from "ai";
import { isJsonObject, type Json } from "../../../core/json/json.ts";
import type { ToolCall, ToolFacts } from "../tool-calls/calls.ts";
import { reviewKey } from "../tool-calls/records.ts";
import type { Scope } from "../tool-calls/scope.ts";
import { reportingOnce } from "./callbacks.ts";
import type { Answered } from "./continuation.ts";
import { isOurCall, mapCalls, type Response, recordedModel } from "./model.ts";
import {
  asContexts,
  contextIn,
  type PrepareStep,
  type Repair,
  type RunOptions,
  type Settings,
  userMayApprove,
} from "./settings.ts";
import { inputOf, parseCall, RecordedTools } from "./tools.ts";

/** How the loop's last step ended. */
export interface LastStep {
  text: string;
  /** The calls that need approval. */
  held: string[];
  /** Why the run has failed, though the SDK throws nothing. */
  fault?: unknown;
}

/** One call of the SDK's `generateText` or `streamText`. */
export class Loop {
  readonly scope: Scope;
  readonly tools: RecordedTools;
  given: Settings;
  /** The calls in its messages that it settles before its first step. */
  answered: Answered[] = [];
  hasStepped = false;
  /** Whether this step's response comes from the journal. */
  isReplayed = false;
  /** Whether, besides, an earlier process saw the step end. */
  wasReported = false;
  stored: Promise<boolean> | undefined;
  onPreliminary: ((call: string, output: unknown) => void) | undefined;
  readonly isSubAgent: boolean;
  readonly #options: RunOptions;
  readonly #repaired = new Map<string, ToolCall>();

  constructor(scope: Scope, given: Settings, options: RunOptions, isSubAgent = false) {
    this.scope = scope;
    this.given = given;
    this.#options = options;
    this.isSubAgent = isSubAgent;
    this.tools = new RecordedTools(this, given.tools);
  }

  /** What the SDK is called with. */
  settings(): Settings {
    const { given, scope } = this;
    const { journal, context } = scope.run;
    const repair = given.repairToolCall ?? given.experimental_repairToolCall;
    const isOver = (): boolean => scope.isPaused || (journal.isFinished && !journal.responses.has(scope.turn));
    return {
      ...reportingOnce(given, () => this),
      ...asContexts(contextIn(given) ?? context.value),
      tools: this.tools.set,
      toolApproval: this.tools.approval(given.toolApproval),
      repairToolCall: undefined,
      experimental_repairToolCall: repair && this.#noting(repair),
      stopWhen: [given.stopWhen ?? ai.stepCountIs(1), isOver].flat(),
      prepareStep: (step) => this.#prepare(step),
    };
  }

  async #prepare(step: Parameters<PrepareStep>[0]): Promise<Awaited<ReturnType<PrepareStep>>> {
    const { given, scope } = this;
    const { journal, context } = scope.run;
    const prepared = await (given.prepareStep ?? given.experimental_prepareStep)?.(step);
    const next = contextIn(prepared ?? {});
    if (contextIn(step) === context.value && isJsonObject(next as Json)) context.value = next as typeof context.value;
    const recorded = journal.responses.get(scope.turn);
    this.hasStepped = true;
    this.isReplayed = recorded !== undefined;
    return { ...prepared, model: recordedModel(this, prepared?.model ?? step.model) };
  }

  /** The recorded response for this turn and its calls, as people decided them. */
  async replayCalls(): Promise<{ response: Response | undefined; calls: ToolCall[] }> {
    const { scope } = this;
    const { journal } = scope.run;
    const { seq = Number.POSITIVE_INFINITY, calls = [] } = journal.responses.get(scope.turn) ?? {};
    const response = await scope.replay(mapCalls, async (call) => void (await parseCall(this.given.tools, call)));
    this.wasReported = response !== undefined && (seq < journal.restedAt || journal.responses.has(scope.turn));
    return { response, calls: calls.flatMap((id) => scope.calls.get(id) ?? []) };
  }

  async replay(): Promise<Response | undefined> {
    const { scope, tools } = this;
    const { response, calls } = await this.replayCalls();
    const stoodIn = calls.filter(({ id }) => scope.standIn(id));
    // The SDK hands the program all of a tool's calls or none, and the program must not get one that may not run.
    const handed = calls.filter((call) => !stoodIn.includes(call) && !tools.isRunHere(call.name));
    const withheld = stoodIn.filter(({ name }) => handed.some((call) => call.name === name));
    tools.standInFor(stoodIn.filter((call) => !withheld.includes(call)));
    const content = response?.content.filter(
      (part) => !isOurCall(part) || !withheld.some(({ id }) => id === part.toolCallId),
    );
    return response && content && { ...response, content };
  }

  /** A review shows a call as it was repaired, and a call that people have decided is never repaired into another. */
  #noting(repair: Repair): Repair {
    return async (options) => {
      const id = options.toolCall.toolCallId;
      const repaired = this.scope.run.journal.decisionOn(id) ? null : await repair(options);
      if (repaired) this.#repaired.set(id, { id, name: repaired.toolName, input: repaired.input });
      return repaired && { ...repaired, toolCallId: id };
    };
  }

  async #factsOf(call: ToolCall): Promise<ToolFacts> {
    const isForUser =
      !this.isSubAgent && this.#options.userMayApprove && userMayApprove(this.#options, call.name, inputOf(call));
    return { ...(await this.tools.factsOf(call.name)), user_may_approve: isForUser || undefined };
  }

  isUnderReview(call: string): boolean {
    return this.isReplayed && this.scope.run.journal.openUnder(reviewKey("approval", call)) !== undefined;
  }

  /** Throws only what the SDK has not told the program already. */
  async end({ text, held, fault }: LastStep): Promise<void> {
    const { scope } = this;
    for (const [id, call] of this.#repaired) scope.calls.set(id, call);
    const unasked = held.filter((call) => !this.isUnderReview(call));
    if (fault === undefined && held.length > 0 && unasked.length === 0) return scope.run.rest();
    const factsOf = (call: ToolCall): Promise<ToolFacts> => this.#factsOf(call);
    if (fault === undefined) return scope.end(unasked, () => text, factsOf).catch((error) => this.fail(error));
    await this.fail(fault).catch((first) => {
      if (first !== fault) throw first;
    });
  }

  fail(error: unknown): Promise<never> {
    return this.scope.fail(error, this.given.abortSignal);
  }

  /** Whether a step that was to give the run's result has given none. */
  async faultIn(
    text: string,
    step: Parameters<ai.Output.Output["parseCompleteOutput"]>[1],
    hasCalls: boolean,
  ): Promise<unknown> {
    const { response, usage, finishReason } = step;
    if (finishReason === "error") return new Error("The model's response ended with an error");
    if (hasCalls || finishReason === "tool-calls") return undefined;
    const output = this.given.output ?? this.given.experimental_output;
    return output?.parseCompleteOutput({ text }, { response, usage, finishReason }).then(
      () => undefined,
      (error) => error,
    );
  }
}

/** Version 7 also lists the approvals that the program has answered itself. */
export function heldBy(part: ai.ContentPart<ai.ToolSet> | ai.TextStreamPart<ai.ToolSet>): string[] {
  return part.type === "tool-approval-request" && !Object(part).isAutomatic ? [part.toolCall.toolCallId] : [];
}
