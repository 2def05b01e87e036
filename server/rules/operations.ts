import { rules as ruleList, rulesChange } from "../../core/protocol/admin/rule.ts";
import { checkRules } from "../../core/rules/compile.ts";
import { operation } from "../http/operation.ts";
import { wholeServer } from "../http/scope.ts";
import { RULES } from "./rulebook.ts";
import { saveRules } from "./writes.ts";

export const rules = {
  list: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "GET",
    route: {
      id: "getRules",
      path: "/settings/rules",
      summary: "Read the rules that decide or route reviews",
      statuses: { 200: "The rules, in their order" },
    },
    answer: ruleList,
    handle: ({ runtime }) => runtime.stored.read(RULES),
  }),
  save: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "PUT",
    route: {
      id: "setRules",
      path: "/settings/rules",
      summary: "Replace the rules that decide or route reviews",
      statuses: { 200: "The rules" },
      refusals: ["stale_setting"],
    },
    body: rulesChange,
    answer: ruleList,
    handle: ({ runtime, caller, body }) => {
      checkRules(body.rules);
      return body.dry_run ? { rules: body.rules } : saveRules(runtime, caller, body);
    },
  }),
};
