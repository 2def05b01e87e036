import { isContainer, isJsonObject, type Json } from "../json/json.ts";
import { parseOrNothing } from "../json/text.ts";
import { type Content, callsIn, type ToolCall, type ToolResult } from "../messages/message.ts";
import { errorsIn, withoutFrames } from "../messages/results.ts";
import { type Turn, turnsOf } from "../messages/turns.ts";
import type { Doings } from "../protocol/doings.ts";
import type { Entry } from "../protocol/entry.ts";
import { messagesIn, rewritesMessage } from "./patch-messages.ts";
import { contentsOf, inBrief, oneLine, quoted, valuesSet } from "./values.ts";

const LONGEST = 200;
/** What is left beside a call for its result. */
const LONGEST_CALL = 110;
const MOST_NAMED = 6;
const LONGEST_PARSED = 100_000;

/** What an entry did, for a person. */
export interface Told {
  summary: string | undefined;
  /** Such as "thought", where its speaker's name came with that. */
  aside: string | undefined;
  /** The entry's note, unless the rest says it already. */
  note: string | undefined;
  /** A tool reported an error, whatever became of the step. */
  hasError: boolean;
  hasMessages: boolean;
  /** Those that it made, and not those that it only changed. */
  calls: ToolCall[];
}

/** The messages among an entry's doings, with each result beside its call. */
export function turnsIn({ patch, messages, activity }: Doings): Turn[] {
  if (activity === undefined) return turnsOf(messages?.length ? messages : patch.flatMap(messagesIn));
  const slot = patch[0] && "value" in patch[0] && isJsonObject(patch[0].value) ? patch[0].value : {};
  const { args = [], result = null } = slot;
  const input = Array.isArray(args) && args.length === 1 && isJsonObject(args[0]) ? args[0] : args;
  const call = { type: "tool-call", toolName: activity, input, ...(result !== null && { output: result }) };
  return turnsOf([{ role: "assistant", content: [call] }]);
}

/** `doings` must have been masked, since a secret that is cut or reworded may no longer be found. */
export function tell(entry: Entry, doings: Doings): Told {
  // A person who edits a message has not said it.
  const turns = entry.kind === "edit" ? [] : turnsIn(doings);
  const aside = turns.findLast(({ role }) => role === "assistant")?.aside;
  const made = doings.patch.filter((operation) => !rewritesMessage(operation));
  const calls = (
    turns.length > 0 && made.length < doings.patch.length ? turnsIn({ ...doings, patch: made }) : turns
  ).flatMap(callsIn);
  const error = doings.error && withoutFrames(doings.error);
  const said = ofMessages(turns, { ...doings, error }, entry.actor);
  const line =
    (calls.length > 0 ? said : said.replace(/^called /, "changed a call to ")) || error || ofEffectsAndValues(doings);
  const summary =
    line || (entry.kind === "step" ? doings.note?.trim() || ofIdleStep(entry, doings) : ofIdleRecord(entry));
  const restated = [summary, aside, `Called ${calls.map(({ name }) => name).join(", ")}`];
  return {
    summary: summary && oneLine(summary, LONGEST),
    aside: aside && oneLine(aside, 60),
    note: restated.includes(doings.note?.trim()) ? undefined : doings.note,
    hasError: doings.error !== undefined || turns.some((turn) => errorsIn(turn).length > 0),
    hasMessages: turns.length > 0,
    calls,
  };
}

function ofIdleRecord({ kind, ends }: Entry): string | undefined {
  return kind === "record" && ends === "cancelled" ? "stopped the run" : undefined;
}

function ofIdleStep({ status, ends }: Extract<Entry, { kind: "step" }>, { unrecorded }: Doings): string {
  if (status !== "passed") return status === "failed" ? "gave no reason" : "did not run";
  if (unrecorded) return "what it changed was not recorded";
  return ends === "completed" ? "finished the run" : "changed nothing";
}

function ofMessages(turns: Turn[], { tools = [], error }: Doings, actor: string): string {
  const calls = turns.flatMap(callsIn);
  const results = turns.flatMap(({ parts }) => parts.filter((part) => part.type === "result"));
  const named = (result: ToolResult): string => {
    const name = result.name ?? tools.find(({ id }) => id === result.id)?.tool;
    return name === undefined ? outcomeOf(result) : `${oneLine(name, 60)}: ${outcomeOf(result)}`;
  };

  // An error comes first, so that no cut can take it.
  const failedCall = calls.find(({ result }) => result?.failed);
  if (failedCall?.result) {
    const others = calls.length > 1 ? ` (one of ${calls.length} calls)` : "";
    return `called ${callText(failedCall, LONGEST_CALL)}${others} → ${outcomeOf(failedCall.result)}`;
  }
  const failed = results.filter((result) => result.failed);
  if (failed.length > 0) return failed.slice(0, MOST_NAMED).map(named).join("; ");
  if (error !== undefined)
    return calls[0] && calls.length === 1
      ? `called ${callText(calls[0], LONGEST_CALL)} → ${oneLine(error, LONGEST)}`
      : "";

  const said = lastWords(turns, actor, calls.length + results.length > 0);
  const room = said ? LONGEST / 2 : LONGEST;
  const did = calls.length > 0 ? callsText(calls, room) : results.slice(0, MOST_NAMED).map(named).join("; ");
  return did && said ? `${oneLine(did, room)}; ${said}` : did || said;
}

/** An agent's step often brings along what it was asked, but its own words are what it did. */
function lastWords(turns: Turn[], actor: string, usedTools: boolean): string {
  const own = turns.findLast(({ role }) => role === "assistant");
  const turn = own ?? (usedTools ? undefined : turns.findLast(({ role }) => role !== "tool"));
  if (!turn) return "";
  // One message may hold calls and the answer that came of them. What goes before a call only announces it.
  const parts = turn.parts.slice(turn.parts.findLastIndex(({ type }) => type === "call") + 1);
  const textOf = (kind: string): string =>
    parts
      .map((part) => (part.type === kind && "text" in part ? part.text : ""))
      .join(" ")
      .trim();
  const who = turn.speaker ?? turn.role;
  const prefix = own || who.toLowerCase() === actor.toLowerCase() ? "" : `${oneLine(who, 40)}: `;
  const room = (usedTools ? LONGEST / 2 : LONGEST) - prefix.length - 16;
  const [text, thought] = [textOf("text"), textOf("thinking")];
  if (text) return prefix + quoted(withoutFrames(text), room);
  if (thought) return `thought ${quoted(thought, room)}`;
  if (usedTools) return "";
  const sent = parts.slice(0, MOST_NAMED).flatMap((part) => (part.type === "other" ? briefly(part) : []));
  return `${prefix}sent ${sent.join(", ") || "an empty message"}`;
}

function briefly({ label, text }: Content): string {
  const value = text.length < LONGEST_PARSED ? parseOrNothing(text) : undefined;
  return label ?? (value === undefined ? "a message without text" : inBrief(value));
}

function callsText(calls: ToolCall[], room: number): string {
  const [first] = calls;
  if (first?.result && calls.length === 1)
    return `called ${callText(first, LONGEST_CALL)} → ${outcomeOf(first.result)}`;
  const shown = calls.slice(0, 3);
  const more = calls.length > shown.length ? ` and ${calls.length - shown.length} more` : "";
  return `called ${shown.map((call) => callText(call, (room - 30) / shown.length)).join(", ")}${more}`;
}

function callText({ name, input }: ToolCall, room: number): string {
  const tool = oneLine(name, 60);
  return `${tool}(${oneLine(plainly(input), Math.max(12, Math.floor(room) - tool.length))})`;
}

/** Arguments that are not JSON, or no longer are once masked, stay as they were written. */
function plainly(input: Json): string {
  return typeof input === "string" ? input : contentsOf(input);
}

function outcomeOf({ text, failed }: ToolResult): string {
  const value = text.length < LONGEST_PARSED ? parseOrNothing(text) : undefined;
  const read = isContainer(value) ? inBrief(value) : typeof value === "string" ? value : withoutFrames(text);
  return oneLine(read, LONGEST) || (failed ? "failed" : "an empty result");
}

function ofEffectsAndValues(doings: Doings): string {
  const effects = doings.effects?.map(({ name, ref = null }) =>
    ref === null ? name : `${name} (${oneLine(plainly(ref), 40)})`,
  );
  const did = effects?.length ? `did ${oneLine(effects.join(", "), LONGEST_CALL)}` : "";
  return [did, valuesSet(doings, LONGEST - did.length - 16)].filter(Boolean).join("; ");
}
