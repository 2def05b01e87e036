import { jsonEqual } from "../json/equal.ts";
import { isContainer, isJsonObject, type JsonObject } from "../json/json.ts";
import { fitsIn } from "../json/large/fits.ts";
import type { Patch, PatchOperation } from "../json/patch.ts";
import { childPointer } from "../json/pointer.ts";
import type { Reducer } from "../json/reducers.ts";
import { MEGABYTE } from "../limits.ts";
import { callsIn, resultsIn } from "../messages/message.ts";
import { isMessage, readMessage } from "../messages/read.ts";
import type { Doings, Splice } from "../protocol/doings.ts";
import type { Entry } from "../protocol/entry.ts";
import { messagesIn, patchOf, splicesOf } from "./patch-messages.ts";
import { ofActivity, ofAgentRun, ofCall } from "./sources/calls.ts";
import { asPatch, before, type EntryAt, type Found, NEAR } from "./sources/found.ts";
import { ofGraphNode } from "./sources/langgraph.ts";
import { withoutOldMessages } from "./sources/lists.ts";
import { withBranchSteps } from "./sources/merges.ts";
import { sizeOf } from "./values.ts";

// These keep the work of telling one entry short, however large the entry is.
const MOST_OPERATIONS = 500;
const MOST_VALUES = 6;
const LARGEST_VALUE = 16 * 1024;
const LARGEST_MESSAGES = 2 * MEGABYTE;

const TOLD = new Set<Entry["kind"]>(["step", "record", "effect", "edit", "handoff"]);

export interface Gathered extends Pick<Found, "retells" | "folds" | "isJudged"> {
  /** Not yet masked. */
  doings: Doings;
  splices: Splice[];
  duration_ms: number | undefined;
}

/** What is known of an entry's session. */
interface Setting {
  /** They say how a branch's output will be merged. */
  reducers?: ReadonlyMap<string, Reducer>;
  /** The last step that came in an envelope and may have changed the payload. */
  lastUnrecorded: number;
}

export async function gather(entry: Entry, at: EntryAt, { reducers, lastUnrecorded }: Setting): Promise<Gathered> {
  if (!TOLD.has(entry.kind)) {
    const splices = await withBranchSteps(entry, splicesOf(patchOf(entry)), at);
    return { doings: { patch: [], note: entry.note }, splices, duration_ms: undefined };
  }
  const unrecorded = (entry.kind === "step" && entry.status === "passed" && entry.seq <= lastUnrecorded) || undefined;
  const found =
    (unrecorded && ofEnvelope(entry)) ??
    ofBranch(entry, reducers) ??
    (await ofCall(entry, at)) ??
    (await ofAgentRun(entry, at)) ??
    (await ofActivity(entry, at)) ??
    (await ofGraphNode(entry, at)) ??
    {};
  const { activity, combined, folds, isJudged, began } = found;
  const step = entry.kind === "step" ? entry : undefined;
  const { patch, kept, mayBeOld } = await withoutOldMessages(entry, found.patch ?? entry.patch ?? [], at);
  const change = bounded(patch, activity !== undefined);
  const doings: Doings = {
    ...change,
    combined,
    activity,
    unrecorded,
    messages: found.messages && fitsIn(found.messages, LARGEST_MESSAGES) ? found.messages : undefined,
    tools: await toolsAnswered(entry, change.patch, at),
    effects: "effects" in entry ? entry.effects?.slice(0, MOST_VALUES).map(({ name, ref }) => ({ name, ref })) : [],
    error: step?.error ? step.error.message || (step.error.type ?? undefined) : entry.call?.error,
    note: entry.note,
  };
  const elapsed = began === undefined ? undefined : Math.max(0, Date.parse(entry.timestamp) - Date.parse(began));
  const duration_ms = step?.duration_ms ?? (folds ? undefined : elapsed);
  const applied = found.applied ?? entry.patch ?? [];
  const splices =
    kept && applied.some(({ path }) => path === kept.path) ? [kept, ...splicesOf(patch)] : splicesOf(applied);
  return { doings, splices, retells: found.retells || mayBeOld, folds, isJudged, duration_ms };
}

function settingEach(output: JsonObject): Patch {
  return Object.entries(output).map(([key, value]) => ({ op: "add", path: childPointer("", key), value }));
}

/** The importer keeps what a step says of its own change in its metadata. */
function ofEnvelope(entry: Entry): Found {
  const { output, patch } = (entry.kind === "step" && entry.metadata) || {};
  return { patch: isJsonObject(output) ? settingEach(output) : asPatch(patch) };
}

function ofBranch({ result }: Entry, reducers?: ReadonlyMap<string, Reducer>): Found | undefined {
  if (!result) return undefined;
  const pathOf = (key: string): string => childPointer("", key);
  const keys = Object.keys(result.output);
  return {
    patch: [
      ...settingEach(result.output),
      ...(result.removed ?? []).map((key): PatchOperation => ({ op: "remove", path: pathOf(key) })),
    ],
    combined: keys.filter((key) => (reducers?.get(key) ?? "replace") !== "replace").map(pathOf),
  };
}

/** The operations that bring messages, and the first few of the others. */
function bounded(whole: Patch, isActivity: boolean): Pick<Doings, "patch" | "bulky" | "more"> {
  const patch: Patch = [];
  const bulky: NonNullable<Doings["bulky"]> = [];
  const read = whole.slice(-MOST_OPERATIONS);
  let values = 0;
  for (const operation of read) {
    const value = "value" in operation ? operation.value : null;
    const isSmall = !isContainer(value) || fitsIn(value, LARGEST_VALUE);
    const isReadable = isSmall || fitsIn(value, LARGEST_MESSAGES);
    if (isReadable && (isActivity || messagesIn(operation).length > 0)) patch.push(operation);
    else if (isNoise(operation) || ++values > MOST_VALUES) continue;
    else if (isSmall) patch.push(operation);
    else
      bulky.push({
        path: operation.path,
        size: isMessage(value) ? "a message that is too long to quote" : sizeOf(value),
      });
  }
  return { patch, bulky, more: Math.max(0, values - MOST_VALUES) + whole.length - read.length };
}

/** LangChain stores `undefined` as an object, and drops it from a message when it reads that back. */
function isNoise(operation: PatchOperation): boolean {
  if (operation.op === "remove") return /messages\/\d+\/kwargs\//.test(operation.path);
  return operation.op === "test" || ("value" in operation && jsonEqual(operation.value, { lc: 2, type: "undefined" }));
}

function readAll(patch: Patch = []) {
  return patch.flatMap(messagesIn).flatMap((message) => readMessage(message) ?? []);
}

/** Some formats name a tool only where it is called, which may be in the step before. */
async function toolsAnswered(entry: Entry, patch: Patch, at: EntryAt): Promise<Doings["tools"]> {
  const messages = readAll(patch);
  const wanted = new Set(messages.flatMap(resultsIn).flatMap(({ id, name }) => (name === undefined && id) || []));
  for (const { id = "" } of messages.flatMap(callsIn)) wanted.delete(id);
  if (wanted.size === 0) return undefined;
  const tools: NonNullable<Doings["tools"]> = [];
  for await (const earlier of before(entry, at, NEAR)) {
    for (const { id = "", name } of readAll(bounded(earlier.patch ?? [], false).patch).flatMap(callsIn))
      if (wanted.delete(id)) tools.push({ id, tool: name });
    if (wanted.size === 0) break;
  }
  return tools;
}
