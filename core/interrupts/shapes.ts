import { shorten } from "../json/describe.ts";
import { jsonEqual } from "../json/equal.ts";
import { isJsonNumber, isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { valueAt } from "../json/pointer.ts";
import { parseRequest } from "../protocol/parse.ts";
import { ALLOWANCES, type Allowance, type Call, type Verdict } from "../protocol/reviews/call.ts";
import { type Routing, routing } from "../protocol/reviews/routing.ts";
import { noFor } from "./saying-no.ts";
import { BOUND_CALL, NO_REASON, titleOf } from "./words.ts";

/** One of LangGraph's interrupts, as it was written. */
export interface Interrupt {
  id: string;
  value: Json;
  response_schema?: JsonObject | boolean;
}

export interface Question extends Routing {
  title: string;
  data: Json;
  call?: Call;
  response_schema?: Interrupt["response_schema"];
}

/** How one interrupt is put to people, and how their verdicts become its resume value. */
export interface Shape {
  questions: Question[];
  resume(verdicts: Verdict[]): Json;
}

/** A tool call as one shape of interrupt has it, with the reply that this shape wants. */
interface Request {
  data: JsonObject;
  call: Call;
  routing?: Routing;
  reply(verdict: Verdict): JsonObject;
}

export function shapeOf({ value, response_schema }: Interrupt): Shape {
  const inbox = objectsIn(Array.isArray(value) ? value : [value]);
  if (inbox.length > 0 && inbox.every((request) => isJsonObject(request.action_request)))
    return toolCalls(inbox.map(inboxRequest), (replies) => replies);

  const fields = isJsonObject(value) ? value : {};
  const batch = objectsIn(fields.actionRequests ?? fields.action_requests);
  if (batch.length > 0) {
    const requests = batch.map((request, index) => batchedRequest(request, index, fields));
    return toolCalls(requests, (decisions) => ({ decisions }));
  }
  const schema = isJsonObject(response_schema) ? response_schema : undefined;
  if (fields.type === "tool_approval") return toolCalls([singleRequest(fields, schema)], ([reply]) => reply ?? null);
  if (fields.type === BOUND_CALL) return toolCalls([boundRequest(fields)], ([reply]) => reply ?? null);

  const title = [value, fields.question, fields.title, fields.message].find(
    (text) => typeof text === "string" && text.trim() !== "",
  );
  return {
    questions: [{ title: shorten(String(title ?? "The graph asks for input"), 500), data: value, response_schema }],
    resume: ([verdict]) => (verdict ? plainReply(verdict, fields, response_schema) : null),
  };
}

function plainReply(verdict: Verdict, fields: JsonObject, schema: Question["response_schema"]): Json {
  if (verdict.kind === "answer") return verdict.answer;
  if (verdict.kind === "deny") return noFor(schema, verdict.reason) ?? null;
  // A plain question is taken for a call if it is worded exactly as one.
  if (verdict.kind === "result") return verdict.result;
  return jsonEqual(verdict.arguments, fields.arguments ?? fields.args) || verdict.arguments;
}

function toolCalls(requests: Request[], wrap: (replies: Json[]) => Json): Shape {
  return {
    questions: requests.map(({ data, call, routing }) => ({ title: titleOf(call.name), data, call, ...routing })),
    resume: (verdicts) => wrap(verdicts.map((verdict, index) => requests[index]?.reply(verdict) ?? null)),
  };
}

function objectsIn(list: Json | undefined): JsonObject[] {
  return Array.isArray(list) ? (list as unknown[]).filter(isJsonObject) : [];
}

function callOf(name: Json | undefined, given: Json | undefined, allow: Call["allow"], schema?: Json): Call {
  const [named, shown] = [shorten(String(name || "this action"), 490), given ?? {}];
  if (!isJsonObject(shown))
    return { name: named, arguments: { input: shown }, allow: allow?.filter((one) => one !== "edit") };
  return { name: named, arguments: shown, allow, parameters: isJsonObject(schema) ? schema : parametersLike(shown) };
}

const REPLY_TYPES = ["approve", "accept", "edit", "reject", "ignore", "respond", "response"];

/** Without the tool's schema, each argument keeps its type, and `{"type": "reject"}` must not run it as an edit. */
function parametersLike(shown: JsonObject): JsonObject {
  const typed = Object.entries(shown).map(([key, value]) => {
    const type = isJsonNumber(value) ? "number" : Array.isArray(value) ? "array" : typeof value;
    return [key, value === null ? {} : { type }];
  });
  const guard = Object.hasOwn(shown, "type") ? [] : [["type", { not: { enum: REPLY_TYPES } }]];
  return { type: "object", properties: Object.fromEntries([...typed, ...guard]) };
}

/** Undefined where the call runs as it was asked. A graph that takes no plain approval gets that as an edit. */
function editOf(verdict: Verdict, { arguments: shown, allow }: Call): JsonObject | undefined {
  if (verdict.kind !== "run") return undefined;
  const mustEdit = allow?.includes("edit") && !allow.includes("approve");
  return mustEdit || !jsonEqual(verdict.arguments, shown) ? verdict.arguments : undefined;
}

const DECISIONS: Record<Allowance, Json[]> = {
  approve: ["approve", "accept"],
  edit: ["edit"],
  respond: ["respond", "response"],
  skip: ["reject", "ignore"],
};

/** What every list of decisions allows, wherever in the interrupt it stands. */
function allowedBy(holders: (JsonObject | undefined)[]): Allowance[] {
  const lists = holders.map((holder) => holder?.allowedDecisions ?? holder?.allowed_decisions).filter(Array.isArray);
  return ALLOWANCES.filter((one) => lists.every((list) => DECISIONS[one].some((word) => list.includes(word))));
}

function boundRequest(data: JsonObject): Request {
  const { allow } = data;
  const allowed = Array.isArray(allow) ? ALLOWANCES.filter((one) => allow.includes(one)) : [...ALLOWANCES];
  return {
    data,
    call: callOf(data.name, data.arguments, allowed, data.parameters),
    // A misfit is refused, since without it the wrong people could decide.
    routing: data.routing === undefined ? undefined : parseRequest(routing, data.routing),
    reply: (verdict) => verdict,
  };
}

function inboxRequest(data: JsonObject): Request {
  const { action = null, args } = data.action_request as JsonObject;
  const config = isJsonObject(data.config) ? data.config : {};
  const flags = {
    approve: config.allow_accept,
    edit: config.allow_edit,
    respond: config.allow_respond,
    skip: config.allow_respond === true || config.allow_ignore,
  };
  const allow = allowedBy([data, config]).filter((one) => flags[one] !== false);
  const call = callOf(action, args, allow);
  const reply = (verdict: Verdict): JsonObject => {
    if (verdict.kind === "result") return { type: "response", args: verdict.result };
    if (verdict.kind === "deny") {
      // Graphs read the text of a response, and mostly not that of an ignore.
      const responds = config.allow_respond === true && (verdict.reason || config.allow_ignore === false);
      return responds
        ? { type: "response", args: verdict.reason || NO_REASON }
        : { type: "ignore", args: verdict.reason };
    }
    const edited = editOf(verdict, call);
    return edited
      ? { type: "edit", args: { action, args: edited } }
      : { type: "accept", args: data.action_request ?? null };
  };
  return { data, call, reply };
}

function batchedRequest(data: JsonObject, index: number, batch: JsonObject): Request {
  const configs = objectsIn(batch.reviewConfigs ?? batch.review_configs);
  const config = [configs[index], ...configs].find(
    (one) => one && (one.actionName ?? one.action_name ?? data.name) === data.name,
  );
  const editedKey = batch.actionRequests ? "editedAction" : "edited_action";
  const parameters = config?.argsSchema ?? config?.args_schema;
  return middlewareRequest(data, editedKey, allowedBy([batch, data, config]), parameters);
}

/** Its response schema has a branch for each decision that it takes, and the edit's holds the tool's own schema. */
function singleRequest(data: JsonObject, schema: JsonObject | undefined): Request {
  const { $schema, $defs, definitions, oneOf, anyOf } = schema ?? {};
  const branches = objectsIn(oneOf ?? anyOf ?? (schema ? [schema] : []));
  const typesOf = (branch: JsonObject): Json[] =>
    [valueAt(branch, "/properties/type/const") ?? valueAt(branch, "/properties/type/enum") ?? []].flat();
  const edit = branches.find((branch) => typesOf(branch).includes("edit"));
  const args = valueAt(edit ?? null, "/properties/edited_action/properties/args");
  const shared = { ...($schema && { $schema }), ...($defs && { $defs }), ...(definitions && { definitions }) };
  const allowed = branches.flatMap(typesOf);
  const parameters = isJsonObject(args) ? { ...shared, ...args } : undefined;
  const allow = allowedBy([data, allowed.length > 0 ? { allowedDecisions: allowed } : undefined]);
  return middlewareRequest(data, "edited_action", allow, parameters);
}

function middlewareRequest(data: JsonObject, editedKey: string, allow: Allowance[], parameters?: Json): Request {
  const call = callOf(data.name, data.args ?? data.arguments, allow, parameters);
  const reply = (verdict: Verdict): JsonObject => {
    if (verdict.kind === "deny") return { type: "reject", ...(verdict.reason && { message: verdict.reason }) };
    if (verdict.kind === "result") return { type: "respond", message: verdict.result };
    const edited = editOf(verdict, call);
    return edited ? { type: "edit", [editedKey]: { name: data.name ?? null, args: edited } } : { type: "approve" };
  };
  return { data, call, reply };
}
