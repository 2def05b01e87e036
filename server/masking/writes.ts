import type { MaskingRules } from "../../core/masking/places.ts";
import type { MaskingChange } from "../../core/protocol/admin/masking.ts";
import { refuseIfChanged } from "../../core/settings.ts";
import type { Caller } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { describeDifferences } from "../store/differences.ts";
import { ALL_PIPELINES, noteRuleChange } from "./rule-changes.ts";
import { finishSweep } from "./sweep.ts";
import { MASKING } from "./vaults.ts";

export async function setMaskingRules(
  runtime: Runtime,
  caller: Caller,
  { expected, ...rules }: MaskingChange,
): Promise<MaskingRules> {
  const named = ({ paths, keys }: MaskingRules) => ({ "masked paths": paths, "masked keys": keys });
  await runtime.stored.set(caller, MASKING, rules, async (before, tables) => {
    refuseIfChanged(expected, { ...before }, rules);
    const what = describeDifferences(named(before), named(rules));
    if (what) await noteRuleChange(tables, ALL_PIPELINES);
    return what;
  });
  await finishSweep(runtime, ALL_PIPELINES);
  return rules;
}
