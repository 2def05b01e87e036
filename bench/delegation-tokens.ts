// What a handoff spec saves on tau-bench runs. docs/delegation.md gives the method.
import { readFileSync } from "node:fs";
import { renderSpec } from "../core/delegation/prompt.ts";
import { buildSpec } from "../core/delegation/spec.ts";
import { isJsonObject, type Json, type JsonObject } from "../core/json/json.ts";
import { parseJson, stringifyJson } from "../core/json/text.ts";
import { countTokens } from "../server/delegations/tokens.ts";

interface Call {
  name: string;
  arguments: string;
}

interface Message {
  role: string;
  name?: string;
  content: string | null;
  tool_calls?: { function: Call }[];
}

interface Sizes {
  spec: number;
  history: number;
}

const CHANGES_STATE = /^(book|cancel|update|send)_/;
const READS_RECORDS = /^(get|search)_/;
const IDENTIFIERS = new Set(["user_id", "reservation_id", "flight_number", "payment_id"]);

function identifiersIn(value: Json): string[] {
  if (Array.isArray(value)) return value.flatMap(identifiersIn);
  if (!isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    IDENTIFIERS.has(key) && typeof child === "string" ? [child] : identifiersIn(child),
  );
}

/** Every lookup whose request or result names an id that the call uses, whole. */
function recordsFor(call: Call, history: Message[]): Json[] {
  const identifiers = identifiersIn(parseJson(call.arguments));
  return history.flatMap(({ role, name = "", content }, index) => {
    if (role !== "tool" || !READS_RECORDS.test(name) || !content || content.startsWith("Error")) return [];
    const lookup = (history[index - 1]?.tool_calls?.[0]?.function.arguments ?? "") + content;
    return identifiers.some((id) => lookup.includes(id)) ? [parseJson(content)] : [];
  });
}

/** Only what a model reads: no roles, call ids or JSON escapes to pad the history. */
function textOf(messages: Message[]): string {
  const calls = ({ tool_calls = [] }: Message): string[] =>
    tool_calls.map((call) => call.function.name + call.function.arguments);
  return messages.flatMap((message) => [message.content ?? "", ...calls(message)]).join("\n");
}

async function measure(
  call: Call,
  history: Message[],
  policy: { inSpec: boolean; inHistory: boolean },
): Promise<Sizes> {
  const chat = history.filter(({ role }) => role !== "system");
  const agreed = chat.filter(({ role, content }) => role !== "tool" && content).slice(-2);
  const payload: JsonObject = { records: recordsFor(call, history), agreed: agreed.map(({ content }) => content) };
  if (policy.inSpec) payload.policy = history[0]?.content ?? null;
  const spec = buildSpec(payload, {
    paths: Object.keys(payload).map((key) => `/${key}`),
    agent: "executor",
    into: "call",
    target: "Airline reservations",
    intent: `Give the arguments of ${call.name} that carry out what the customer agreed to`,
    excluded_scope: ["Any other change to a reservation"],
    criteria: [{ kind: "schema", schema: { type: "object", required: Object.keys(parseJson(call.arguments) ?? {}) } }],
  });
  const full = await countTokens(textOf(policy.inHistory ? history : chat));
  return { spec: (await countTokens(renderSpec(spec))).count, history: full.count };
}

const [file] = process.argv.slice(2);
if (!file) throw new Error("Name a file of tau-bench runs: tsx bench/delegation-tokens.ts FILE");
const runs = parseJson(readFileSync(file, "utf8")) as unknown as { traj: Message[] }[];
const moments = runs.flatMap(({ traj }) => {
  const at = traj.findIndex(({ tool_calls }) => CHANGES_STATE.test(tool_calls?.[0]?.function.name ?? ""));
  const call = traj[at]?.tool_calls?.[0]?.function;
  return call ? [{ call, history: traj.slice(0, at) }] : [];
});
console.log(`${moments.length} of ${runs.length} runs change state`);

for (const [name, policy] of Object.entries({
  "policy left behind": { inSpec: false, inHistory: true },
  "policy in both": { inSpec: true, inHistory: true },
  "policy in neither": { inSpec: false, inHistory: false },
})) {
  const sizes = await Promise.all(moments.map(({ call, history }) => measure(call, history, policy)));
  const mean = (side: keyof Sizes): number =>
    Math.round(sizes.reduce((sum, size) => sum + size[side], 0) / sizes.length);
  const saving = `${Math.round(100 * (1 - mean("spec") / mean("history")))}%`;
  const larger = sizes.filter(({ spec, history }) => spec >= history).length;
  console.log(
    name,
    stringifyJson({ spec: mean("spec"), history: mean("history"), saving, runs_without_saving: larger }),
  );
}
