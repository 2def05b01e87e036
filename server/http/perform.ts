import { jsonValue, label } from "../../core/protocol/common.ts";
import { parseRequest } from "../../core/protocol/parse.ts";
import { Refusal } from "../../core/refusal.ts";
import { authorise, type Caller, refuseIfLimited, shareOf } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { answerOnce, keyedRequest } from "../store/repeats.ts";
import { type Invocation, type Line, type Operation, Reply, type ReplyParts, type Shown } from "./operation.ts";
import { refuseIfRevoked } from "./revocation.ts";
import { Limit } from "./scope.ts";

/** A request as a binding hands it over. */
export interface Sent extends Line {
  /** What its idempotency key is bound to, where the operation has no route. */
  name?: string;
  /** In the order of the scope's. */
  params: unknown[];
  query?: unknown;
  /** Called only once the caller is let in, so that no other's body is read. */
  body(): unknown;
}

/** An answer as the caller may see it. */
export interface Answer {
  status: number;
  value: unknown;
  filename?: string;
  pieces?: AsyncIterable<unknown>;
}

const parameter = label(500);
const asItIs: Shown = async (_schema, value) => value;

/** The one way to run an operation: it authorises, checks, scopes, runs and masks. */
export function perform(runtime: Runtime, caller: Caller, operation: Operation, sent: Sent): Promise<Answer> {
  const share = operation.method === "GET" ? shareOf(caller) : undefined;
  if (share === undefined) return run(runtime, caller, operation, sent);
  return runtime.reads.turn(share).then((endTurn) => {
    // A read that begins to wait needs the database no more than one that has ended.
    function signal(): AbortSignal {
      endTurn();
      return sent.signal();
    }
    return run(runtime, caller, operation, { ...sent, signal }).finally(endTurn);
  });
}

async function run(runtime: Runtime, caller: Caller, operation: Operation, sent: Sent): Promise<Answer> {
  const { scope } = operation;
  authorise(caller, operation.permission);
  if (!scope.keep) refuseIfLimited(caller);
  const call: Invocation = {
    runtime,
    caller,
    body: operation.body && parseRequest(operation.body, await sent.body()),
    params: readParams(scope.params, sent.params),
    query: operation.query && parseRequest(operation.query, sent.query ?? {}),
    signal: sent.signal,
    countAs: sent.countAs,
    lastEventId: sent.lastEventId,
  };
  refuseIfRevoked(runtime, caller);
  const limit = caller.pipelines && new Limit(runtime, caller.pipelines);
  if (limit) await scope.keep?.(limit, call);

  const isMasked = caller.masked || operation.alwaysMasked;
  const masks = isMasked && !operation.relays ? await runtime.features.masksFor(operation, call) : undefined;
  try {
    if (masks && operation.body) call.body = await masks.admit(operation.body, call.body);
    const { status, value, filename, pieces } = await handleOnce(operation, call, sent.name);
    // A write that was made is answered, even where it revoked this very key.
    if (operation.method === "GET") refuseIfRevoked(runtime, caller);
    if (limit) scope.trim?.(limit, value);
    const shown = masks && !operation.unmasked ? masks.show : undefined;
    return {
      status: status ?? Number(Object.keys(operation.route?.statuses ?? {})[0] ?? 200),
      value: shown && value !== undefined ? await shown(operation.answer ?? jsonValue, value) : value,
      filename,
      pieces: pieces?.(shown ?? asItIs),
    };
  } catch (error) {
    throw masks && error instanceof Refusal ? await masks.showRefusal(error) : error;
  }
}

/** It runs inside the masking, so a repeat is masked by the rules of its own time. */
function handleOnce(operation: Operation, call: Invocation, name?: string): Promise<ReplyParts<unknown>> {
  async function handle(): Promise<ReplyParts<unknown>> {
    const result = await operation.handle(call);
    return result instanceof Reply ? result.parts : { value: result };
  }
  if (!operation.keepsAnswer || (call.body as { dry_run?: boolean } | undefined)?.dry_run) return handle();
  const request = keyedRequest(call.caller, [operation.route?.id ?? name, call.params], call.body);
  return request ? answerOnce(call.runtime, request, handle) : handle();
}

function readParams(names: string[], values: unknown[]): Record<string, string> {
  const params: Record<string, string> = {};
  for (const [index, name] of names.entries()) {
    const parsed = parameter.safeParse(values[index]);
    if (!parsed.success)
      throw new Refusal("not_found", `Nothing has that ${name}: it ${parsed.error.issues[0]?.message}.`);
    params[name] = parsed.data;
  }
  return params;
}
