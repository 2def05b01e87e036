import { compileCondition, type Judgement } from "../contracts/condition.ts";
import { tryCompileSchema } from "../contracts/contract.ts";
import { idleKeywords } from "../contracts/idle-keywords.ts";
import { isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { untypedThroughout } from "../json/typed.ts";
import type { Rule } from "../protocol/admin/rule.ts";
import type { FieldError } from "../protocol/common.ts";
import { inItem } from "../protocol/parse.ts";
import { listErrors, Refusal } from "../refusal.ts";

export interface CompiledRule extends Rule {
  judge(values: Json): Judgement;
}

export function compileRule(rule: Rule): CompiledRule {
  const condition = compileCondition(rule.when ?? true);
  function judge(values: Json): Judgement {
    const judgement = condition(values);
    return judgement.doubts.length > 0 && isJsonObject(values) ? condition(asShown(values)) : judgement;
  }
  return { ...rule, judge };
}

/** Each takes some milliseconds, so it may be paused between them. */
export function* compileRules(rules: Rule[]): Generator<void, CompiledRule[]> {
  const compiled: CompiledRule[] = [];
  for (const rule of rules) {
    compiled.push(compileRule(rule));
    yield;
  }
  return compiled;
}

const shown = new WeakMap<JsonObject, Json>();

/** An adapter may store an amount with its type, as `{"$Decimal": "40"}`. A rule sees 40, as a person does. */
function asShown(values: JsonObject): Json {
  const plain = shown.get(values) ?? untypedThroughout(values);
  shown.set(values, plain);
  return plain;
}

/** Refuses rules that would not do what they seem to say. */
export function* checkRules(rules: Rule[]): Generator<void, void> {
  const errors: FieldError[] = [];
  for (const [place, rule] of rules.entries()) {
    const faults = [...faultsOf(rule), ...conditionFaults(rule)];
    if (rules.findIndex(({ name }) => name === rule.name) < place)
      faults.push({ path: "/name", message: "is the name of an earlier rule" });
    for (const { path, message } of faults)
      errors.push(inItem({ path: `/rules/${place}${path}`, message }, "rule", rule.name));
    yield;
  }
  if (errors.length > 0)
    throw new Refusal("invalid_request", `No rule was changed: ${listErrors(errors)}.`, { errors });
}

function conditionFaults({ when = true }: Rule): FieldError[] {
  const errors: FieldError[] = [];
  if (!tryCompileSchema(when, "/when", errors)) return errors;
  // JSON Schema passes over a word that it does not know, so a slip would approve everything.
  return idleKeywords(when, "/when").map((path) => ({
    path,
    message: "tests nothing, since it is not a keyword that is judged here. A field's name goes under properties",
  }));
}

function faultsOf({ on, match = {}, then }: Rule): FieldError[] {
  const given = (fields: object): string[] =>
    Object.entries(fields).flatMap(([field, value]) => (value === undefined ? [] : field));
  const { action, team, spot_check } = then;
  const faults: [path: string, isFault: unknown, message: string][] =
    on === "completed"
      ? [
          ["/then/spot_check", spot_check === undefined, "is required for completed sessions"],
          ...[
            ...given({ ...match, pipeline: undefined }).map((field) => `/match/${field}`),
            ...given({ ...then, spot_check: undefined, team: undefined }).map((field) => `/then/${field}`),
          ].map((path): [string, true, string] => [path, true, "is only for reviews, not for completed sessions"]),
        ]
      : [
          [
            "/then/action",
            action && match.kind && match.kind !== "approval" && match.kind !== "question",
            "is only for approvals and questions. A saved fix can repair failures by itself",
          ],
          ["/match/call", match.call && match.kind && match.kind !== "question", "is only for the kind question"],
          ["/then/daily_cap", then.daily_cap && !action, "needs an action"],
          ["/then/reason", then.reason && !action, "needs an action"],
          ["/then/spot_check", spot_check && action !== "approve", "needs the action approve"],
          ["/then/reserved", then.reserved && !team, "needs a team"],
          ["/then/escalate_to", team && then.escalate_to === team, "must be another team"],
          ["/then", given(then).length === 0, "must give an action, a team, a person, a priority or a due time"],
        ];
  return faults.flatMap(([path, isFault, message]) => (isFault ? { path, message } : []));
}
