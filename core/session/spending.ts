import { addTokens, readTokens, type Tokens } from "../messages/tokens.ts";
import { MOST_AGENTS } from "../protocol/constants.ts";
import type { Entry } from "../protocol/entry.ts";
import type { SessionUsage } from "../protocol/usage.ts";
import type { SessionState } from "./state.ts";

/** Notes on `state` what an entry has spent. No revert gives any of it back. */
export function noteSpending(state: SessionState, entry: Entry): void {
  if (entry.kind === "decision" && entry.grants) {
    state.used = { steps: 0, tokens: 0 };
    delete state.overBudget;
  }
  if (entry.over_budget) state.overBudget = entry.over_budget;
  const tokens = entry.usage && readTokens(entry.usage);
  if (tokens) state.usage = withTokens(state.usage, entry.actor, tokens);
  if (!tokens && entry.kind !== "step") return;
  const { used } = state;
  state.used = {
    steps: used.steps + (entry.kind === "step" ? 1 : 0),
    tokens: used.tokens + (tokens?.total_tokens ?? 0),
  };
}

function withTokens(usage: SessionUsage | undefined, agent: string, tokens: Tokens): SessionUsage {
  const known = usage?.by_agent ?? [];
  const place = known.findIndex((one) => one.agent === agent);
  const own = { agent, ...tokens, ...addTokens(known[place], tokens) };
  const by_agent = place >= 0 ? known.with(place, own) : known.length < MOST_AGENTS ? [...known, own] : known;
  return { ...tokens, ...addTokens(usage, tokens), by_agent };
}
