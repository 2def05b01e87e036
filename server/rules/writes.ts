import { canonicalJson } from "../../core/json/equal.ts";
import { stringifyJson } from "../../core/json/text.ts";
import type { Rule, Rules, RulesChange } from "../../core/protocol/admin/rule.ts";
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

/** It quotes each new rule whole, so that an auditor can tell what stood when a review was decided. */
function describeChange(before: Rule[], after: Rule[]): string {
  const [old, kept] = [new Map(before.map((rule) => [rule.name, rule])), new Set(after.map(({ name }) => name))];
  const changes = after.flatMap((rule) => {
    const { name, ...says } = rule;
    const was = old.get(name);
    if (was && canonicalJson(was) === canonicalJson(rule)) return [];
    return `${was ? "changed" : "added"} the rule ${name}: ${stringifyJson(says)}`;
  });
  const removed = before.filter(({ name }) => !kept.has(name)).map(({ name }) => `removed the rule ${name}`);
  const order = [...old.keys()].filter((name) => kept.has(name));
  const isMoved = order.some((name, place) => after[place]?.name !== name);
  return [...changes, ...removed, ...(isMoved ? [`put the rules in the order ${[...kept].join(", ")}`] : [])].join(
    "; ",
  );
}
