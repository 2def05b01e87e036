import { previewOf } from "../../core/cards/words.ts";
import { MEGABYTE } from "../../core/limits.ts";
import type { Rule } from "../../core/protocol/admin/rule.ts";
import {
  type Disagreement,
  MOST_PREVIEWED,
  type RulePreview,
  type RulesPreview,
} from "../../core/protocol/admin/rule-preview.ts";
import { DEFAULT_DAILY_CAP } from "../../core/protocol/constants.ts";
import { Refusal } from "../../core/refusal.ts";
import { agrees } from "../../core/rules/agreement.ts";
import { compileRules } from "../../core/rules/compile.ts";
import { paced } from "../pacing.ts";
import { storedCard } from "../reviews/cards.ts";
import type { Runtime } from "../runtime.ts";
import { type Judged, PastJudge } from "./preview-judging.ts";
import { type PastRow, selectPast } from "./preview-sql.ts";

const BOUNDS = { reviews: MOST_PREVIEWED, bytes: 128 * MEGABYTE, listed: 500 };

/** A review that a rule would decide, as long as its cap allows. */
interface Turn {
  day: string;
  ending: "agreed" | "disagreed" | "open" | "not_by_people";
  disagreement?: Omit<Disagreement, "past_cap">;
}

interface Tally {
  rule: Rule;
  counts: Omit<RulePreview, "name" | "disagreements">;
  /** Newest first. */
  turns: Turn[];
}

/** What these rules would have done to past reviews. Its bounds are of work, not of time, so the answer is repeatable. */
export async function previewRules(
  runtime: Runtime,
  rules: Rule[],
  signal: AbortSignal,
  most = BOUNDS,
): Promise<RulesPreview> {
  const tallies = new Map(rules.map((rule) => [rule.name, emptyTally(rule)]));
  const judge = new PastJudge(runtime, await paced(compileRules(rules)), most.bytes);
  let looked_at = 0;
  let oldest: PastRow | undefined;
  let cut = false;
  while (!cut) {
    if (signal.aborted) throw new Refusal("unavailable", "The preview was stopped. Ask for it again.");
    const rows = await selectPast(runtime.database.pool, oldest);
    if (rows.length === 0) break;
    const judged = await judge.judge(rows.slice(0, most.reviews - looked_at));
    for (const one of judged) count(tallies, one);
    looked_at += judged.length;
    oldest = judged.at(-1)?.row ?? oldest;
    cut = judged.length < rows.length;
  }
  const disputed = [...tallies.values()].filter(({ turns }) => turns.some((turn) => turn.disagreement));
  const listed = Math.ceil(most.listed / Math.max(1, disputed.length));
  const since = oldest?.created_at.toISOString() ?? null;
  return { looked_at, since, cut, rules: [...tallies.values()].map((tally) => underCap(tally, listed)) };
}

function emptyTally(rule: Rule): Tally {
  const outcomes = { decided: 0, routed: 0, unjudged: 0, left: 0, capped: 0, also_routed: 0 };
  return { rule, counts: { ...outcomes, agreed: 0, disagreed: 0, open: 0, not_by_people: 0 }, turns: [] };
}

function count(tallies: Map<string, Tally>, judged: Judged): void {
  const { rule = "", rule_outcome: outcome, routed_by } = judged;
  const [tally, router] = [tallies.get(rule), tallies.get(routed_by ?? "")];
  if (router && router !== tally) router.counts.also_routed += 1;
  if (!tally) return;
  if (outcome === "pending") tally.turns.push(turnOf(tally.rule, judged));
  else if (outcome === "routed" || outcome === "unjudged" || outcome === "left") tally.counts[outcome] += 1;
}

function turnOf(rule: Rule, { row, decision, deed }: Judged): Turn {
  const day = row.created_at.toISOString().slice(0, 10);
  if (!decision || !deed) return { day, ending: decision ? "not_by_people" : "open" };
  if (agrees(rule, deed)) return { day, ending: "agreed" };
  const card = storedCard(row);
  const shown = {
    review_id: row.review_id,
    session_id: row.session_id ?? "",
    title: card.title,
    preview: previewOf(card),
  };
  const disagreement = { ...shown, actor: decision.actor, did: deed, decided_at: decision.timestamp };
  return { day, ending: "disagreed", disagreement };
}

/** A disagreement past the cap is listed too, since only the hour at which it came kept the rule from it. */
function underCap({ rule, counts, turns }: Tally, listed: number): RulePreview {
  const taken = new Map<string, number>();
  const disagreements: Disagreement[] = [];
  for (const { day, ending, disagreement } of turns.toReversed()) {
    const earlier = taken.get(day) ?? 0;
    taken.set(day, earlier + 1);
    const past_cap = earlier >= (rule.then.daily_cap ?? DEFAULT_DAILY_CAP);
    counts[past_cap ? "capped" : "decided"] += 1;
    counts[ending] += 1;
    if (disagreement) disagreements.push({ ...disagreement, past_cap });
  }
  return { name: rule.name, ...counts, disagreements: disagreements.reverse().slice(0, listed) };
}
