import { rules as ruleList, rulesChange } from "../../core/protocol/admin/rule.ts";
import { rulesAnswer } from "../../core/protocol/admin/rule-preview.ts";
import { checkRules } from "../../core/rules/compile.ts";
import { operation } from "../http/operation.ts";
import { wholeServer } from "../http/scope.ts";
import { paced } from "../pacing.ts";
import { previewRules } from "./preview.ts";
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
      statuses: { 200: "The rules, and with `dry_run` what they would have done to past reviews" },
      refusals: ["stale_setting"],
    },
    body: rulesChange,
    answer: rulesAnswer,
    handle: async ({ runtime, caller, body, signal }) => {
      await paced(checkRules(body.rules));
      if (!body.dry_run) return saveRules(runtime, caller, body);
      return { rules: body.rules, preview: await previewRules(runtime, body.rules, signal()) };
    },
  }),
};
