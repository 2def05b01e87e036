import { shorten } from "../../core/json/describe.ts";
import type { Json } from "../../core/json/json.ts";
import { valueAt } from "../../core/json/pointer.ts";
import type { MaskingRules } from "../../core/masking/places.ts";
import type { MaskingChange, Revealed, RevealRequest } from "../../core/protocol/admin/masking.ts";
import { Refusal } from "../../core/refusal.ts";
import { refuseIfChanged } from "../../core/settings.ts";
import type { Caller } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { audit, maskedFacts } from "../store/audit-log.ts";
import { describeDifferences } from "../store/differences.ts";
import { readCheckpoint, readHead } from "../store/state.ts";
import { maskerOfSession } from "./derived.ts";
import { ALL_PIPELINES, noteRuleChange } from "./rule-changes.ts";
import { finishSweep } from "./sweep.ts";
import { MASKING } from "./vaults.ts";

export async function reveal(
  runtime: Runtime,
  caller: Caller,
  session_id: string,
  { path, at, reason }: RevealRequest,
): Promise<Revealed> {
  if (!caller.mayReveal) throw new Refusal("forbidden", "This needs the permission to reveal. Ask an admin for it.");
  const { payload, user_context, seq, pipeline } =
    at === undefined ? (await readHead(runtime, session_id)).state : await readCheckpoint(runtime, session_id, at);
  const value = valueAt({ payload, user_context } as Json, path);
  const place = `${shorten(path, 500)} at checkpoint ${seq}`;
  if (value === undefined) throw new Refusal("not_found", `Session ${session_id} has nothing at ${place}.`);
  const masking = await maskerOfSession(runtime, session_id);
  const facts = maskedFacts({ what: `reveal ${place}`, why: reason, session_id, pipeline }, masking);
  await audit(runtime.database.prisma, caller, { action: "secret.revealed", ...facts });
  return { path, at: seq, value };
}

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
