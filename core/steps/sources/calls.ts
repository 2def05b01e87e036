import { isJsonObject, type Json, type JsonObject } from "../../json/json.ts";
import { applyPatch, type Patch, PatchError } from "../../json/patch.ts";
import { childPointer, isWithin, parsePointer, valueAt } from "../../json/pointer.ts";
import { readParts } from "../../messages/parts.ts";
import { readMessage } from "../../messages/read.ts";
import { findConversation } from "../../messages/turns.ts";
import type { Entry } from "../../protocol/entry.ts";
import { asPatch, before, type EntryAt, type Found } from "./found.ts";

// A call's step holds only its outcome. What was called, and with what, is on the entries before it.

const callBlock = (name: string, input: Json): Json => ({ type: "tool-call", toolName: name, input });
const fromModel = (blocks: Json[]): Json => ({ role: "assistant", content: blocks });

function fromTool(output: Json = null, toolName: Json = null): Json {
  return { role: "tool", content: [{ type: "tool-result", toolName, output }] };
}

function exchange(call: Json, output?: Json): Json[] {
  return output === undefined ? [fromModel([call])] : [fromModel([call]), fromTool(output)];
}

/** For a call through `POST /calls`, as MCP and `requireApproval` make. */
export async function ofCall(entry: Entry, at: EntryAt): Promise<Found | undefined> {
  const { call, actor } = entry;
  if (!call) return undefined;
  if (call.started_with)
    return { messages: exchange(callBlock(actor, call.started_with)), retells: true, folds: "once_ended" };
  for await (const { call: start, timestamp } of before(entry, at)) {
    if (start?.call_id === call.call_id && start.started_with)
      return { messages: exchange(callBlock(actor, start.started_with), call.result), began: timestamp };
  }
  return { messages: [fromTool(call.result, actor)] };
}

function runRecord(entry: Entry): JsonObject | undefined {
  const record = entry.record?.agent_run;
  return isJsonObject(record) ? record : undefined;
}

function blocksOf({ response = null }: JsonObject): Json[] {
  const blocks = valueAt(response, "/content") ?? valueAt(response, "/output");
  // The Agents SDK wraps a response's text in a message.
  const inner = (block: Json): Json =>
    isJsonObject(block) && block.type === "message" ? (block.content ?? []) : block;
  return Array.isArray(blocks) ? blocks.flatMap(inner) : [];
}

/** For the AI SDK and the OpenAI Agents SDK, whose conversations are in their records. */
export async function ofAgentRun(entry: Entry, at: EntryAt): Promise<Found | undefined> {
  const record = runRecord(entry);
  if (!record) return undefined;
  switch (record.op) {
    case "input":
    case "continued":
      return { messages: lastSaid(asPatch(record.patch)) };
    case "response": {
      const blocks = blocksOf(record);
      const has = (block: Json, kind: string): boolean => readParts(block).some(({ type }) => type === kind);
      const words = blocks.filter((block) => !has(block, "call"));
      // Its calls get steps of their own, and so does a last answer. Only what it says beside a call is told nowhere else.
      if (words.length < blocks.length && words.some((block) => has(block, "text")))
        return { messages: [fromModel(words)] };
      return { messages: [fromModel(blocks)], retells: true, folds: "always" };
    }
    case "begin":
      return { ...(await callOf(entry, record, at)), retells: true, folds: "once_ended" };
    case "result":
    case "late":
    case "left":
    case "doubt": {
      const isCarriedOut = entry.kind === "step" && record.op !== "doubt" && record.kept === undefined && !record.told;
      const found = { ...(await callOf(entry, record, at)), retells: !isCarriedOut };
      return entry.kind === "step" ? found : { ...found, folds: "always" };
    }
    case "finished":
      return finalAnswer(entry);
    default:
      return {};
  }
}

/** What the user asked, if this entry gives a run its input. */
export function promptOf(entry: Entry): Json | undefined {
  const record = runRecord(entry);
  return record?.op === "input" ? lastSaid(asPatch(record.patch))[0] : undefined;
}

/** The newest thing that the user says in a change to a run's input. */
function lastSaid(patch: Patch): Json[] {
  const said = patch.slice(-20).flatMap((operation): Json[] => {
    if (!("value" in operation)) return [];
    const { path, value } = operation;
    const prompt = /^(?:\/prompt)?$/.test(path) && (isJsonObject(value) ? value.prompt : value);
    if (typeof prompt === "string") return [{ role: "user", content: prompt }];
    return findConversation(value)?.messages.slice(-20) ?? [value];
  });
  return said.filter((message) => readMessage(message)?.role === "user").slice(-1);
}

/** The first answer of a session comes inside the object that holds them all. */
function finalAnswer({ patch = [], actor }: Entry): Found {
  return {
    patch: patch.map((operation) => {
      const output = operation.path === "/agent_outputs" && "value" in operation && valueAt(operation.value, [actor]);
      const isFirst = output !== false && output !== undefined;
      return isFirst ? { op: "add", path: childPointer(operation.path, actor), value: output } : operation;
    }),
  };
}

/** The call as it ran: as the model made it, unless a person edited it. */
async function callOf(entry: Entry, { call: id, output }: JsonObject, at: EntryAt): Promise<Found> {
  const decided = new Map<string, JsonObject>();
  let began: string | undefined;
  for await (const earlier of before(entry, at)) {
    const record = runRecord(earlier);
    if (record?.op === "begin" && record.call === id) began ??= earlier.timestamp;
    if (earlier.kind === "decision" && earlier.verdict?.kind === "run")
      decided.set(earlier.review_id, earlier.verdict.arguments);
    for (const { review_id, data = null, call } of earlier.opens ?? []) {
      const input = decided.get(review_id);
      if (input && call && valueAt(data, "/call_id") === id)
        return { messages: exchange(callBlock(call.name, input), output), began };
    }
    if (record?.op !== "response" || !Array.isArray(record.calls) || !record.calls.includes(id ?? null)) continue;
    const block = blocksOf(record).find((one) => readParts(one).some((part) => part.type === "call" && part.id === id));
    if (block) return { messages: exchange(block, output), began };
  }
  return { messages: [fromTool(output, entry.actor.split("/").at(-1))], began };
}

/** For Temporal and Restate, which keep an activity's arguments and result under one key of the payload. */
export async function ofActivity(entry: Entry, at: EntryAt): Promise<Found | undefined> {
  const [written, ...others] = entry.patch ?? [];
  if (!entry.record || Object.keys(entry.record).length > 0 || !written || others.length > 0) return undefined;
  if (written.op !== "add") return undefined;
  const { actor: activity } = entry;
  const [key = "", part] = parsePointer(written.path);
  if (part === undefined) {
    if (valueAt(written.value, "/args") === undefined) return undefined;
    return entry.kind === "step" ? { activity } : { activity, retells: true, folds: "once_ended" };
  }
  if (part !== "result") return undefined;

  const path = childPointer("", key);
  const changes: Patch = [written];
  let began: string | undefined;
  for await (const earlier of before(entry, at)) {
    // Whatever time passed before a decision was spent waiting.
    if (earlier.kind === "decision") began ??= earlier.timestamp;
    changes.unshift(...(earlier.patch ?? []).filter((operation) => isWithin(operation.path, path)));
    if (changes[0]?.path !== path) continue;
    const value = slotAfter(changes, path);
    if (value === undefined) break;
    return { activity, patch: [{ op: "add", path, value }], began: began ?? earlier.timestamp };
  }
  return undefined;
}

function slotAfter(changes: Patch, path: string): Json | undefined {
  try {
    return valueAt(applyPatch(applyPatch({}, [{ op: "add", path, value: null }]), changes), path);
  } catch (error) {
    if (error instanceof PatchError) return undefined;
    throw error;
  }
}
