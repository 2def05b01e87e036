import { z } from "zod";
import { isExactNumber, type JsonObject } from "../../core/json/json.ts";
import type { OwnRouting } from "../../core/protocol/reviews/routing.ts";
import { ROUTING_FIELDS } from "../../core/protocol/reviews/routing-fields.ts";
import type { StartCallRequest } from "../../core/protocol/reviews/run-call.ts";
import type { Budget } from "../../core/protocol/usage.ts";
import { listErrors } from "../../core/refusal.ts";
import type { ClientOptions, Written } from "../client/types.ts";
import { messageOf } from "../errors.ts";
import { toCondition, toParameters } from "../pipeline/json-schema.ts";
import { validate } from "../pipeline/validate.ts";
import { hasFields, itemsOf, shown } from "../values/shown.ts";

/** A value, or a function of the call's arguments that gives it. */
type PerCall<Given extends unknown[], Value> = Value | ((...given: Given) => Value | undefined);
type Schema = z.ZodType | Record<string, unknown>;
type RoutingOptions<Given extends unknown[]> = { [Field in keyof OwnRouting]: PerCall<Given, OwnRouting[Field]> };

export interface ApprovalOptions<Given extends unknown[]>
  extends Omit<ClientOptions, "numbers">,
    RoutingOptions<Given> {
  name: string;
  /** What the first argument must fit, or the call is held, and so must an edit: a zod schema or a JSON Schema. */
  parameters?: Schema;
  /** Which calls need a person: a function, or a schema that is judged as a gate's is. Only a clear no lets one pass. */
  when?: ((...given: Given) => unknown) | Schema;
  /** An id for the call, such as the framework's. Without one, each call is a new one. */
  key?: PerCall<Given, string | number>;
  title?: PerCall<Given, string>;
  pipeline?: string;
  /** For a session that a call starts: the most steps or tokens that it may spend before a person is asked. */
  budget?: Budget;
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

export function perCall<Given extends unknown[], Value>(
  option: PerCall<Given, Value>,
  given: Given,
): Value | undefined {
  return typeof option === "function" ? (option as (...given: Given) => Value)(...given) : option;
}

export type Request = Written<Omit<StartCallRequest, "key">>;

/** A call's arguments are an object, so any other value goes under `value`. */
export function subjectOf([first]: unknown[]): { subject: object; isWrapped: boolean } {
  const isWrapped = first !== undefined && !hasFields(first);
  return { subject: isWrapped ? { value: first } : (first ?? {}), isWrapped };
}

export async function requestFor<Given extends unknown[]>(
  options: ApprovalOptions<Given>,
  given: Given,
): Promise<Request> {
  const { name, parameters, when, pipeline, budget, done } = options;
  const { subject, isWrapped } = subjectOf(given);
  const describe = (schema: Schema, fromZod: typeof toParameters): object => {
    if (schema instanceof z.ZodType) return fromZod(isWrapped ? z.object({ value: schema }) : schema);
    return isWrapped ? { type: "object", properties: { value: schema }, required: ["value"] } : schema;
  };
  const call = {
    name,
    arguments: shown(subject, true) as JsonObject,
    parameters: parameters && describe(parameters, toParameters),
  };
  // Both begin before the first await, after which the caller may change its object.
  const [judged, misfit] = await Promise.all([
    typeof when === "function" ? holds(when, given) : { when: when && describe(when, toCondition) },
    misfitOf(parameters, isWrapped ? given[0] : subject),
  ]);
  return {
    call,
    ...judged,
    ...(misfit && { doubt: `Its arguments do not fit: ${misfit}` }),
    title: perCall(options.title, given),
    session_id: perCall(options.session_id, given),
    user_context: perCall(options.user_context, given),
    ...Object.fromEntries(ROUTING_FIELDS.map((field) => [field, perCall<Given, unknown>(options[field], given)])),
    pipeline,
    budget,
    done,
    checks_edits: true,
    rounds_numbers: !holdsLongIntegers(subject),
    in_doubt_after_ms: options.inDoubtAfterMs,
  };
}

/** The server checks what JSON Schema can say, which leaves out zod's refinements. */
export async function misfitOf(parameters: Schema | undefined, argument: unknown): Promise<string | undefined> {
  if (!(parameters instanceof z.ZodType)) return undefined;
  return validate(parameters, argument, "").then(({ errors }) => errors && listErrors(errors), messageOf);
}

function holdsLongIntegers(value: unknown): boolean {
  if (typeof value === "bigint" || isExactNumber(value)) return true;
  return (itemsOf(value) ?? (hasFields(value) ? Object.values(value) : [])).some(holdsLongIntegers);
}

async function holds<Given extends unknown[]>(
  when: (...given: Given) => unknown,
  given: Given,
): Promise<Pick<Request, "when" | "doubt">> {
  try {
    return { when: (await when(...given)) !== false };
  } catch (error) {
    return { doubt: `Its condition cannot be judged: ${messageOf(error)}` };
  }
}
