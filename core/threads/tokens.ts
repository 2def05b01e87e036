import { canonicalJson } from "../json/equal.ts";
import type { Json } from "../json/json.ts";
import { type Tokens, tokensIn } from "../messages/tokens.ts";
import type { History } from "./history.ts";
import type { Item, WritesCall } from "./items.ts";
import { fieldsOf, withUsage } from "./messages.ts";
import { INPUT } from "./names.ts";

/** For a task whose saver heard no model: the usage on the messages that it has made, and not just passed on. */
export function tokensWritten(history: History, save: WritesCall, agent: string): Tokens | undefined {
  const { ns, checkpoint, task, path, writes, counted = [] } = save;
  const written = writes
    .flatMap(({ value }) => withUsage(value))
    .filter((one) => !counted.includes(String(fieldsOf(one).id)));
  if (written.length === 0 || !path.startsWith("~__pregel") || path.endsWith(`pull, ${INPUT}`)) return undefined;
  // Its subgraph's nodes have told of their own.
  for (const stored of history.checkpoints.values())
    if (stored.ns.includes(`:${task}`) || stored.ns.replaceAll("|", "/") === agent) return undefined;
  const earlier = history.writesOf(ns, checkpoint).map(({ value }) => value);
  const known = withUsage([history.payload, history.find(ns, checkpoint)?.contents.values ?? null, earlier]);
  const seen = new Set(known.map(identityOf));
  const fresh = written.filter((message) => !seen.has(identityOf(message)) && seen.add(identityOf(message)));
  return tokensIn(fresh.map((message) => fieldsOf(message).usage_metadata));
}

function identityOf(message: Json): Json {
  return fieldsOf(message).id ?? canonicalJson(message);
}

/** Puts the tokens of the tasks whose writes share an item on their steps, and any others on the item itself. */
export function withTokensOf(tasks: Item[], { steps }: Item): Pick<Item, "steps" | "usage"> {
  const left = tasks.filter(({ usage }) => usage);
  const own = steps?.map((step) => {
    const place = left.findIndex(({ actor }) => actor === step.agent);
    return place < 0 ? step : { ...step, usage: left.splice(place, 1)[0]?.usage };
  });
  return { steps: own, usage: tokensIn(left.map(({ usage }) => usage)) };
}
