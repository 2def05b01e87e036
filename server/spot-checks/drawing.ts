import type { Rule } from "../../core/protocol/admin/rule.ts";
import { completes, ruleForCompleted } from "../../core/rules/sampling.ts";
import type { PendingWrite } from "../../core/session/pending.ts";
import type { SessionState } from "../../core/session/state.ts";
import { sha256, shortHash } from "../ids.ts";
import type { Runtime } from "../runtime.ts";
import type { Draw, SpotCheckRow } from "../store/commit.ts";
import type { Command } from "../store/write.ts";

/** The spot checks that land with a write. It asks the database nothing: the commit loses if the rules have changed. */
export function drawSpotChecks(
  { rulebook }: Runtime,
  command: Command,
  before: SessionState | undefined,
  { state, entries, context }: PendingWrite,
): Draw | undefined {
  const ruled = entries.find((entry) => entry.kind === "decision" && entry.rule !== undefined);
  const hasCompleted = command.name !== "import" && completes(before, entries, state);
  if (!ruled && !hasCompleted) return undefined;

  const { stamp, rules } = rulebook.lastRead();
  const { session_id, pipeline } = state;
  const checks: SpotCheckRow[] = [];
  function draw(rule: Rule | undefined, review_id: string | null, seq: number): void {
    const drawn = `${session_id}\n${review_id ?? ""}`;
    if (!rule || lotOf(`${rule.name}\n${drawn}`) >= (rule.then.spot_check ?? 0)) return;
    const row = { session_id, review_id, seq, pipeline, rule: rule.name, team: rule.then.team };
    checks.push({ check_id: `spot_${shortHash(drawn).slice(0, 24)}`, ...row, created_at: context.now });
  }
  if (ruled?.kind === "decision") {
    const rule = rules.find(({ name }) => name === ruled.rule);
    draw(rule, ruled.review_id, ruled.seq);
  }
  if (hasCompleted) draw(ruleForCompleted(rules, state), null, state.seq);
  return { stamp, checks };
}

/** From 0 up to 1, and the same on every replica and at every try. */
function lotOf(text: string): number {
  return Number.parseInt(sha256(text).slice(0, 12), 16) / 2 ** 48;
}
