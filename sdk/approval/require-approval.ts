import { z } from "zod";
import { isExactNumber, type JsonObject } from "../../core/json/json.ts";
import type { CallAnswer, FinishCallRequest, StartCallRequest } from "../../core/protocol/reviews/run-call.ts";
import { listErrors } from "../../core/refusal.ts";
import { RefusedEdit } from "../adapters/verdicts.ts";
import type { ClientOptions, Written } from "../client/types.ts";
import { type Client, createClient } from "../client.ts";
import { errorOf, hasCode, messageOf, refusal } from "../errors.ts";
import { toCondition, toParameters } from "../pipeline/json-schema.ts";
import { validate } from "../pipeline/validate.ts";
import { sleep } from "../platform/time.ts";
import { hasFields, itemsOf, restored, shown } from "../values/shown.ts";
import { fromStored, markUnstored, toStored } from "../values/stored.ts";

/** A value, or a function of the call's arguments that gives it. */
type PerCall<Given extends unknown[], Value> = Value | ((...given: Given) => Value | undefined);
type Schema = z.ZodType | Record<string, unknown>;

export interface ApprovalOptions<Given extends unknown[]> extends Omit<ClientOptions, "numbers"> {
  name: string;
  /** What an edit of the first argument must fit: a zod schema or a JSON Schema. */
  parameters?: Schema;
  /** Which calls need a person: a function, or a schema that is judged as a gate's is. Only a clear no lets one pass. */
  when?: ((...given: Given) => unknown) | Schema;
  /** An id for the call, such as the framework's. Without one, each call is a new one. */
  key?: PerCall<Given, string | number>;
  title?: PerCall<Given, string>;
  pipeline?: string;
  /** Default: each key has a session of its own. */
  session_id?: PerCall<Given, string>;
  /** False leaves it to your program to complete a session that a call starts. */
  done?: boolean;
  user_context?: PerCall<Given, Record<string, unknown>>;
  /** Ends the wait for a person. */
  signal?: PerCall<Given, AbortSignal>;
  /** How long a repeat waits for the result of a run that is under way before it asks a person. Default 2 s. */
  inDoubtAfterMs?: number;
}

/** Between looks at a call that another caller is making. */
const PAUSE_MS = 100;

/**
 * Wraps a function in a review of its first argument, and runs it as decided. In place of its result, a denial gives
 * a text with the reason, and a person's answer gives that answer. It throws if a person ends the session.
 */
export function requireApproval<Given extends unknown[], Result>(
  fn: (...given: Given) => Result,
  options: ApprovalOptions<Given>,
): (...given: Given) => Promise<Awaited<Result> | string> {
  const { name, parameters } = options;
  if (typeof fn !== "function" || !name) throw new TypeError("requireApproval needs a function, and a name for it");
  let connected: Client<"exact"> | undefined;

  return async function (this: unknown, ...given: Given): Promise<Awaited<Result> | string> {
    // Not before the first call, since a module may be loaded ahead of its environment.
    connected ??= createClient({ ...options, numbers: "exact" });
    const client = connected;
    const [first, ...others] = given;
    // A call's arguments are an object, so any other value goes under `value`.
    const isWrapped = first !== undefined && !hasFields(first);
    const subject = isWrapped ? { value: first } : (first ?? {});
    const key = perCall(options.key, given);
    const request = await requestFor(options, given, subject, isWrapped);
    const answer = await untilDecided(client, request, key ?? undefined, perCall(options.signal, given));
    if (answer.status === "denied") return answer.reason ?? "";
    if (answer.status === "done") return resultOf(name, answer) as Awaited<Result>;

    let result: Awaited<Result>;
    try {
      const approved = await approvedArgument(name, answer, subject, isWrapped, parameters);
      result = await fn.apply(this, (approved === subject ? given : [approved, ...others]) as Given);
    } catch (error) {
      await record(client, name, answer, { error: errorOf(error) });
      throw error;
    }
    await record(client, name, answer, { result: result === undefined ? undefined : toStored(result, markUnstored) });
    return result;
  };
}

function perCall<Given extends unknown[], Value>(option: PerCall<Given, Value>, given: Given): Value | undefined {
  return typeof option === "function" ? (option as (...given: Given) => Value)(...given) : option;
}

type Request = Written<Omit<StartCallRequest, "key">>;

async function requestFor<Given extends unknown[]>(
  options: ApprovalOptions<Given>,
  given: Given,
  subject: object,
  isWrapped: boolean,
): Promise<Request> {
  const { name, parameters, when, pipeline, done } = options;
  const describe = (schema: Schema, fromZod: typeof toParameters): object => {
    if (schema instanceof z.ZodType) return fromZod(isWrapped ? z.object({ value: schema }) : schema);
    return isWrapped ? { type: "object", properties: { value: schema }, required: ["value"] } : schema;
  };
  return {
    call: {
      name,
      arguments: shown(subject, true) as JsonObject,
      parameters: parameters && describe(parameters, toParameters),
    },
    when: typeof when === "function" ? await holds(when, given) : when && describe(when, toCondition),
    title: perCall(options.title, given),
    session_id: perCall(options.session_id, given),
    user_context: perCall(options.user_context, given),
    pipeline,
    done,
    rounds_numbers: !holdsLongIntegers(subject),
    in_doubt_after_ms: options.inDoubtAfterMs,
  };
}

function holdsLongIntegers(value: unknown): boolean {
  if (typeof value === "bigint" || isExactNumber(value)) return true;
  return (itemsOf(value) ?? (hasFields(value) ? Object.values(value) : [])).some(holdsLongIntegers);
}

async function holds<Given extends unknown[]>(when: (...given: Given) => unknown, given: Given): Promise<boolean> {
  try {
    return (await when(...given)) !== false;
  } catch {
    return true;
  }
}

async function untilDecided(
  { calls, reviews }: Client<"exact">,
  request: Request,
  key: string | number | undefined,
  signal: AbortSignal | undefined,
): Promise<CallAnswer> {
  const keyed = { ...request, key: String(key ?? crypto.randomUUID()) };
  let note: string | null | undefined;
  for (;;) {
    signal?.throwIfAborted();
    // Without the signal: a start that was recorded and then abandoned would leave a person to find out whether it ran.
    const answer = await calls.start(keyed).catch((error: unknown) => {
      if (!hasCode(error, "session_ended")) throw error;
      const detail = `${request.call.name} did not run, because its session has been ended${note ? `: ${note}` : "."}`;
      throw refusal("session_ended", detail);
    });
    if (answer.status === "running") await sleep(PAUSE_MS, signal);
    else if (answer.review_id === undefined) return answer;
    else {
      const decided = await reviews.wait(answer.review_id, { timeout: Infinity, signal }).catch(async (error) => {
        // Without a key, nobody can come back for this decision.
        if (signal?.aborted && key === undefined) await calls.withdraw(answer).catch(() => undefined);
        throw error;
      });
      note = decided.decision?.note;
    }
  }
}

/** `subject` itself, if it still is what was approved. The caller may have changed it while the call waited. */
async function approvedArgument(
  name: string,
  { arguments: approved = {}, edited }: CallAnswer,
  subject: object,
  isWrapped: boolean,
  parameters: Schema | undefined,
): Promise<unknown> {
  try {
    const whole = restored(subject, approved, true);
    if (whole === subject) return subject;
    const argument = isWrapped ? (whole as { value?: unknown }).value : whole;
    const { errors } = await validate(edited && parameters instanceof z.ZodType ? parameters : undefined, argument, "");
    if (errors) throw new TypeError(listErrors(errors));
    return argument;
  } catch (error) {
    throw new RefusedEdit(name, messageOf(error));
  }
}

function resultOf(name: string, { result }: CallAnswer): unknown {
  if (result === undefined) return undefined;
  return fromStored(result, (what, path) => {
    throw new TypeError(
      `${name} has run under this key, but its result was not kept. ${what}${path && ` at ${path}`} cannot be stored`,
    );
  });
}

/** It never throws, since the caller must learn what has happened. A call that stays without a result gets a review. */
async function record(
  client: Client<"exact">,
  name: string,
  call: CallAnswer,
  outcome: FinishCallRequest,
): Promise<void> {
  try {
    await client.calls.finish(call, outcome).catch((error: unknown) => {
      if (outcome.error || !hasCode(error, "request_too_large", "too_deep")) throw error;
      return client.calls.finish(call, { result: markUnstored("A result so large or so deep", "") });
    });
  } catch (error) {
    console.warn(`Holdshort could not record what became of ${name}: ${messageOf(error)}`);
  }
}
