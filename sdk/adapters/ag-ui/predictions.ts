import { z } from "zod";
import { withDigitsOf } from "../../../core/ag-ui/digits.ts";
import { jsonEqual } from "../../../core/json/equal.ts";
import { getOwn, isJsonObject, type Json, type JsonObject } from "../../../core/json/json.ts";
import { sleep } from "../../platform/time.ts";
import type { Writer } from "../writer.ts";
import { toJson } from "./payload.ts";
import { parseUnfinished } from "./unfinished-json.ts";

/** As in AG-UI's `PredictState` event. */
export interface Prediction {
  /** The key of the state that changes only on approval. */
  state_key: string;
  /** The tool whose arguments predict it. Without one, the agent's own state events do. */
  tool?: string;
  /** Default: all the arguments. */
  tool_argument?: string | null;
}

const declared = z.object({ state_key: z.string(), tool: z.string().nullish(), tool_argument: z.string().nullish() });

const LEAST_GAP_MS = 100;

/** What one run predicts. It is shown as a draft while the run lasts, and proposed at its end. */
export class Predictions {
  readonly #session: Writer;
  readonly #agent: string;
  readonly #rules: Prediction[];
  readonly #values = new Map<string, Json>();
  readonly #unfinished = new Map<string, string>();
  #state: JsonObject;
  #unsent = false;
  #sending: Promise<void> | undefined;
  #shown = false;

  constructor(session: Writer, agent: string, rules: Prediction[], state: JsonObject) {
    this.#session = session;
    this.#agent = agent;
    this.#rules = [...rules];
    this.#state = state;
  }

  get keys(): string[] {
    return [...new Set(this.#rules.map(({ state_key }) => state_key))];
  }

  declare(value: unknown): void {
    for (const one of [value].flat()) {
      const { data } = declared.safeParse(one);
      if (data) this.#rules.push({ ...data, tool: data.tool ?? undefined });
    }
  }

  /** A tool call's arguments so far. They are read only when a draft is sent, not for each token. */
  onArguments(toolName: string, text: string): void {
    if (!this.#rules.some(({ tool }) => tool === toolName)) return;
    this.#unfinished.set(toolName, text);
    this.#show();
  }

  onCall(toolName: string, args: unknown): void {
    this.#unfinished.delete(toolName);
    for (const [key, value] of this.#predictedBy(toolName, toJson(args))) this.#predict(key, value);
  }

  onState(given: unknown): void {
    if (this.#rules.length === 0 || !isJsonObject(given)) return;
    const state = toJson(given) as JsonObject;
    for (const key of this.keys)
      if (!jsonEqual(getOwn(state, key), getOwn(this.#state, key))) this.#predict(key, getOwn(state, key));
    this.#state = state;
  }

  /** Opens a review for what differs from the payload. */
  async propose(payload: JsonObject): Promise<void> {
    const changed = [...this.#values]
      .map(([key, value]) => [key, withDigitsOf(getOwn(payload, key), value)] as const)
      .filter(([key, value]) => !jsonEqual(value, getOwn(payload, key)));
    if (changed.length === 0) return this.drop();
    await this.#settle();
    const body = { agent: this.#agent, output: Object.fromEntries(changed) };
    await this.#session.client.sessions.propose(this.#session.id, body);
  }

  async drop(): Promise<void> {
    await this.#settle();
    // A draft that is left behind expires.
    if (this.#shown) await this.#session.client.sessions.dropDraft(this.#session.id).catch(() => undefined);
  }

  #predict(key: string, value: Json | undefined): void {
    if (value === undefined) return;
    this.#values.set(key, value);
    this.#show();
  }

  #predictedBy(toolName: string, args: Json | undefined): [string, Json][] {
    return this.#rules.flatMap(({ state_key, tool, tool_argument }): [string, Json][] => {
      if (tool !== toolName || !isJsonObject(args)) return [];
      const value = tool_argument ? getOwn(args, tool_argument) : args;
      return value === undefined ? [] : [[state_key, value]];
    });
  }

  #show(): void {
    this.#unsent = true;
    this.#sending ??= this.#send();
  }

  /** One request at a time, with the newest values, so that a fast model is not slowed and no draft overtakes another. */
  async #send(): Promise<void> {
    while (this.#unsent) {
      this.#unsent = false;
      this.#shown = true;
      const growing = [...this.#unfinished].flatMap(([tool, text]) => this.#predictedBy(tool, parseUnfinished(text)));
      const body = { agent: this.#agent, output: Object.fromEntries([...this.#values, ...growing]) };
      // The next draft, or the proposal, makes up for one that is lost.
      await this.#session.client.sessions.saveDraft(this.#session.id, body, { retryForMs: 0 }).catch(() => undefined);
      await sleep(LEAST_GAP_MS);
    }
    this.#sending = undefined;
  }

  async #settle(): Promise<void> {
    this.#unsent = false;
    await this.#sending;
  }
}
