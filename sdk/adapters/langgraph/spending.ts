import type { LLMResult } from "@langchain/core/outputs";
import { LRUCache } from "lru-cache";
import type { Json } from "../../../core/json/json.ts";
import { type Tokens, tokensIn } from "../../../core/messages/tokens.ts";
import { fieldsOf, withUsage } from "../../../core/threads/messages.ts";
import { agentOf, tasksIn } from "../../../core/threads/names.ts";
import type { Client } from "../../client.ts";
import { wentUnanswered } from "../../errors.ts";
import { msSince } from "../../platform/time.ts";

interface ModelCall {
  thread: string;
  agent: string;
  /** The tasks that it was made inside. The first of them to be saved takes its tokens. */
  tasks: string[];
  usage?: Tokens;
  /** Its task was saved while the model was still at work, as one that is aborted is. */
  isLate?: boolean;
}

const REMEMBERED = { max: 10_000 };

/** What this process has heard of each task: how long it took, and what the models that it called have spent. */
export class Meter {
  readonly #times = new LRUCache<string, { began?: number; duration_ms?: number }>(REMEMBERED);
  readonly #uncounted = new LRUCache<string, ModelCall>(REMEMBERED);
  /** The ids of the messages that models were heard to give. */
  readonly #heard = new LRUCache<string, true>(REMEMBERED);
  readonly #client: Client<"exact">;

  constructor(client: Client<"exact">) {
    this.#client = client;
  }

  taskBegan(metadata: unknown): void {
    const task = tasksIn(Object(metadata).langgraph_checkpoint_ns).at(-1);
    if (task && this.#times.get(task)?.began === undefined) this.#times.set(task, { began: performance.now() });
  }

  modelCalled(id: string, metadata: unknown): void {
    const { thread_id, langgraph_checkpoint_ns: ns } = Object(metadata);
    const tasks = tasksIn(ns);
    if (tasks.length > 0) this.#uncounted.set(id, { thread: String(thread_id), agent: agentOf(ns), tasks });
  }

  /** Without a result, the call has failed. */
  modelEnded(id: string, { generations, llmOutput }: LLMResult = { generations: [] }): void {
    const call = this.#uncounted.get(id);
    if (!call) return;
    // The choices of one answer each repeat its usage.
    const messages = generations.map(([first]) => Object(Object(first).message));
    for (const message of messages) if (message.id) this.#heard.set(message.id, true);
    call.usage = tokensIn(messages.map(({ usage_metadata }) => usage_metadata)) ?? tokensIn(llmOutput?.tokenUsage);
    if (call.isLate || !call.usage) this.#uncounted.delete(id);
    if (call.isLate) void this.#report([call]);
  }

  /** Has `save` record the task's tokens, once. They were spent even if it is refused. */
  async taskEnded(task: string, save: (usage: Tokens | undefined) => Promise<void>): Promise<void> {
    const { began, duration_ms } = this.#times.get(task) ?? {};
    this.#times.set(task, { duration_ms: began === undefined ? duration_ms : msSince(began) });
    const calls = this.#take(({ tasks }) => tasks.includes(task));
    await save(tokensIn(calls.map(({ usage }) => usage))).catch(async (error) => {
      if (!wentUnanswered(error)) await this.#report(calls);
      throw error;
    });
  }

  /** For a run that saves only as it exits, and then none of the tasks that had finished. */
  runEnded(id: string): Promise<void> {
    return this.#report(this.#take(({ thread }) => thread === id));
  }

  /** The ids of the messages in these values whose tokens are counted here. */
  heardIn(values: Json[]): string[] | undefined {
    const ids = values.flatMap((value) => withUsage(value)).map((message) => String(fieldsOf(message).id));
    return ids.length > 0 ? ids.filter((id) => this.#heard.has(id)) : undefined;
  }

  durationOf(task: string): number | undefined {
    return this.#times.get(task)?.duration_ms;
  }

  #take(fits: (call: ModelCall) => boolean): ModelCall[] {
    const calls = [...this.#uncounted].filter(([, call]) => fits(call));
    for (const [id, call] of calls) {
      if (call.usage) this.#uncounted.delete(id);
      else call.isLate = true;
    }
    return calls.flatMap(([, call]) => (call.usage ? call : []));
  }

  /** The calls are of one thread. It never fails, since no save depends on it. */
  async #report(calls: ModelCall[]): Promise<void> {
    for (const [agent, { thread }] of new Map(calls.map((call) => [call.agent, call]))) {
      const usage = tokensIn(calls.filter((call) => call.agent === agent).map((call) => call.usage));
      if (usage) await this.#client.sessions.addUsage(thread, { agent, usage }).catch(() => undefined);
    }
  }
}
