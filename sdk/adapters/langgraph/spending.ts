import type { LLMResult } from "@langchain/core/outputs";
import { LRUCache } from "lru-cache";
import { canonicalJson } from "../../../core/json/equal.ts";
import { isJsonObject, type Json } from "../../../core/json/json.ts";
import { addTokens, type Tokens } from "../../../core/messages/tokens.ts";
import { msSince } from "../../platform/time.ts";
import { tokensIn } from "../../values/usage.ts";
import type { History } from "./history/history.ts";
import { INPUT } from "./history/records.ts";
import type { Item, WritesCall } from "./items.ts";
import { fieldsOf } from "./messages.ts";

interface Try {
  began?: number;
  duration_ms?: number;
  usage?: Tokens;
}

/** What this process has heard of each task: how long it took, and what the models that it called have spent. */
export class Meter {
  readonly #tries = new LRUCache<string, Try>({ max: 10_000 });
  readonly #taskOfCall = new LRUCache<string, string>({ max: 10_000 });

  taskBegan(metadata: unknown): void {
    const task = taskIn(metadata);
    if (task && this.#tries.get(task)?.began === undefined) this.#tries.set(task, { began: performance.now() });
  }

  modelCalled(call: string, metadata: unknown): void {
    const task = taskIn(metadata);
    if (task) this.#taskOfCall.set(call, task);
  }

  modelAnswered(call: string, { generations, llmOutput }: LLMResult): void {
    const task = this.#taskOfCall.get(call);
    if (!task) return;
    // The choices of one answer each repeat its usage.
    const given = generations.map(([first]) => Object(first).message?.usage_metadata);
    const known = this.#tries.get(task);
    this.#tries.set(task, {
      ...known,
      usage: addTokens(known?.usage, tokensIn(given) ?? tokensIn(llmOutput?.tokenUsage)),
    });
  }

  /** Gives the task's tokens, once. */
  taskEnded(task: string): Tokens | undefined {
    const { began, usage, duration_ms } = this.#tries.get(task) ?? {};
    this.#tries.set(task, { duration_ms: began === undefined ? duration_ms : msSince(began) });
    return usage;
  }

  durationOf(task: string): number | undefined {
    return this.#tries.get(task)?.duration_ms;
  }
}

function taskIn(metadata: unknown): string | undefined {
  const ns: unknown = Object(metadata).langgraph_checkpoint_ns;
  return typeof ns === "string" ? /:([^:|]+)(\|\d+)?$/.exec(ns)?.[1] : undefined;
}

/** For a task whose model no callback heard: the usage on the messages that it has made, and not just passed on. */
export function tokensWritten(
  history: History,
  { ns, checkpoint, task, path, writes }: WritesCall,
): Tokens | undefined {
  const written = writes.flatMap(({ value }) => withUsage(value));
  if (written.length === 0 || !path.startsWith("~__pregel") || path.endsWith(`pull, ${INPUT}`)) return undefined;
  // Its subgraph's nodes have told of their own.
  for (const stored of history.checkpoints.values()) if (stored.ns.includes(`:${task}`)) return undefined;
  const earlier = history.writesOf(ns, checkpoint).map(({ value }) => value);
  const known = withUsage([history.payload, history.find(ns, checkpoint)?.contents.values ?? null, earlier]);
  const seen = new Set(known.map(identityOf));
  const fresh = written.filter((message) => !seen.has(identityOf(message)) && seen.add(identityOf(message)));
  return tokensIn(fresh.map((message) => fieldsOf(message).usage_metadata));
}

function identityOf(message: Json): Json {
  return fieldsOf(message).id ?? canonicalJson(message);
}

/** Messages lie in lists, or in a state that a task hands on whole. */
function withUsage(value: Json, depth = 5): Json[] {
  if (fieldsOf(value).usage_metadata) return [value];
  const parts = depth === 0 ? [] : Array.isArray(value) ? value : isJsonObject(value) ? Object.values(value) : [];
  return parts.flatMap((part) => withUsage(part, depth - 1));
}

/** Puts the tokens of the tasks whose writes share an item on their steps, and any others on the item itself. */
export function withTokensOf(tasks: Pick<Item, "actor" | "usage">[], { steps }: Item): Pick<Item, "steps" | "usage"> {
  const left = tasks.filter(({ usage }) => usage);
  const own = steps?.map((step) => {
    const place = left.findIndex(({ actor }) => actor === step.agent);
    return place < 0 ? step : { ...step, usage: left.splice(place, 1)[0]?.usage };
  });
  return { steps: own, usage: tokensIn(left.map(({ usage }) => usage)) };
}
