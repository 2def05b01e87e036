import { NO_REASON, titleOf } from "../../../core/interrupts/words.ts";
import { shorten } from "../../../core/json/describe.ts";
import { jsonEqual, jsonIdentical } from "../../../core/json/equal.ts";
import { isExactNumber, isJsonObject, type Json } from "../../../core/json/json.ts";
import { toPlain } from "../../../core/json/plain.ts";
import { parseJson, stringifyJson } from "../../../core/json/text.ts";
import { ALLOWANCES, type Call } from "../../../core/protocol/reviews/call.ts";
import { type Routing, routing } from "../../../core/protocol/reviews/routing.ts";
import { messageOf } from "../../errors.ts";
import { roundingIn } from "../verdicts.ts";
import type { CallDecision, Journal } from "./journal.ts";
import { type Item, reviewKey } from "./records.ts";

export interface ToolCall {
  id: string;
  name: string;
  namespace?: string;
  /** As JSON text. */
  input: string;
}

/** Copies a model's response with each of its tool calls passed through `change`. */
export type MapCalls<Response> = (response: Response, change: (call: ToolCall) => ToolCall) => Response;

/** What the framework says of a tool: its schema, and which decisions it can carry out. */
export type ToolFacts = Pick<Call, "parameters" | "allow"> & Pick<Question, "user_may_approve">;

export type Question = NonNullable<Item["questions"]>[number];

export interface RoutingOption {
  /** Whom the review of a call that needs approval goes to. */
  routing?(call: { toolName: string; input: unknown }): Routing | undefined;
}

export function routingOf(call: ToolCall, options: RoutingOption): Routing {
  return routing.parse(options.routing?.({ toolName: call.name, input: toPlain(argumentsOf(call)) }) ?? {});
}

/** A person must see what will run, and the frameworks round a long number before the tool gets it. */
function asDoubles(given: Json): Json {
  if (Array.isArray(given)) return given.map(asDoubles);
  if (isJsonObject(given)) return Object.fromEntries(Object.entries(given).map(([key, one]) => [key, asDoubles(one)]));
  const nearest = isExactNumber(given) ? Number(given) : Number.NaN;
  return Number.isFinite(nearest) && !jsonEqual(given, nearest) ? nearest : given;
}

function argumentsOf({ input }: ToolCall): Json {
  try {
    return asDoubles(parseJson(input));
  } catch {
    return input;
  }
}

export function questionAbout(call: ToolCall, agent: string, { user_may_approve, ...facts }: ToolFacts = {}): Question {
  const [name, given] = [shorten(call.name, 490), argumentsOf(call)];
  const shown: Call =
    isJsonObject(given) || call.input.trim() === ""
      ? { name, arguments: isJsonObject(given) ? given : {}, ...facts }
      : { name, arguments: { input: given }, allow: (facts.allow ?? ALLOWANCES).filter((one) => one !== "edit") };
  const data = { tool: call.name, arguments: given, call_id: call.id };
  return { title: titleOf(name), data, call: shown, agent, key: reviewKey("approval", call.id), user_may_approve };
}

/** The call that a verdict lets run. Where that is the model's own, its text stays as it was written. */
export function asDecided(call: ToolCall, decision: CallDecision | undefined): ToolCall {
  const { verdict, shown } = decision ?? {};
  if (!shown) return call;
  const decided = verdict?.kind === "run" ? verdict.arguments : shown.arguments;
  const isSame = shown.name === call.name && jsonIdentical(decided, questionAbout(call, "").call?.arguments);
  return isSame ? call : { ...call, name: shown.name, input: stringifyJson(decided) };
}

/** What the model is told where a person's decision takes the place of running the call. */
export function standInFor(journal: Journal, call: string): { text: string; refused: boolean } | undefined {
  const told = (result: Json): { text: string; refused: boolean } => ({
    text: typeof result === "string" ? result : stringifyJson(result),
    refused: false,
  });
  const recorded = journal.results.get(call);
  if (recorded?.told) return told(recorded.output ?? null);
  if (recorded && !recorded.unstored) return undefined;
  const repair = journal.repairOf(call);
  if (repair?.action === "skip") return { text: repair.note || NO_REASON, refused: true };
  if (repair?.action === "approve") return told(repair.answer ?? "A person confirmed that this call was carried out.");
  const verdict = journal.decisionOn(call)?.verdict;
  if (verdict?.kind === "deny") return { text: verdict.reason || NO_REASON, refused: true };
  return verdict?.kind === "result" ? told(verdict.result) : undefined;
}

/** Why a call cannot run with a person's edit. `check` throws what the tool's own validation does. */
export async function faultInEdit(
  call: ToolCall,
  { verdict, shown }: CallDecision,
  check: (call: ToolCall) => Promise<void>,
): Promise<string | undefined> {
  if (verdict.kind !== "run" || !shown || jsonEqual(verdict.arguments, shown.arguments)) return undefined;
  return roundingIn(verdict.arguments, shown.arguments) ?? check(call).then(() => undefined, describeIssues);
}

function describeIssues(error: unknown): string {
  const { issues } = Object(error) as { issues?: { path?: PropertyKey[]; message: string }[] };
  const described = issues?.map(({ path = [], message }) =>
    path.length > 0 ? `/${path.join("/")}: ${message}` : message,
  );
  return described?.join("; ") ?? messageOf(error);
}
