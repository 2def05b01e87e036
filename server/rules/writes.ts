import { canonicalJson } from "../../core/json/equal.ts";
import { stringifyJson } from "../../core/json/text.ts";
import type { Rule, Rules, RulesChange } from "../../core/protocol/admin/rule.ts";
import { sentenceOf } from "../../core/rules/wording/words.ts";
import { refuseIfChanged } from "../../core/settings.ts";
import type { Caller } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { RULES } from "./rulebook.ts";

export function saveRules(runtime: Runtime, caller: Caller, { rules, expected }: RulesChange): Promise<Rules> {
  const asField = (list: Rule[] | undefined): { rules?: string } => ({ rules: list && canonicalJson(list) });
  return runtime.stored.set(caller, RULES, { rules }, (before) => {
    refuseIfChanged(asField(expected?.rules), asField(before.rules), asField(rules));
    return describeChange(before.rules, rules);
  });
}

/** It gives each new rule in words and then whole, so that an auditor can tell what stood when a review was decided. */
function describeChange(before: Rule[], after: Rule[]): string {
  const old = new Map(before.map((rule) => [rule.name, canonicalJson(rule)]));
  const kept = new Set(after.map(({ name }) => name));
  const fresh = after.filter((rule) => old.get(rule.name) !== canonicalJson(rule));
  const order = [...old.keys()].filter((name) => kept.has(name));
  const isMoved = order.some((name, place) => after[place]?.name !== name);
  return [
    ...fresh.map((rule) => `${old.has(rule.name) ? "changed" : "added"} the rule “${rule.name}”: ${sentenceOf(rule)}`),
    ...before.filter(({ name }) => !kept.has(name)).map(({ name }) => `removed the rule “${name}”`),
    ...(isMoved ? [`put the rules in the order ${[...kept].join(", ")}`] : []),
    ...(fresh.length > 0 ? [`\nAs saved: ${stringifyJson(fresh)}`] : []),
  ].join("\n");
}
