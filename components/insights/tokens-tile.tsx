import type { ReactNode } from "react";
import { countOf, inAndOut } from "@/components/ui/words.ts";
import type { Insights } from "@/core/protocol/reviews/insights.ts";
import { Figure, Shares, Tile } from "./tile.tsx";

type Tokens = Insights["tokens"];

export function TokensTiles({ tokens }: { tokens: Tokens }): ReactNode {
  const { total_tokens, by_agent, by_cause } = tokens;
  if (total_tokens === 0) return null;
  const ofFailures = by_cause.reduce((sum, cause) => sum + cause.total_tokens, 0);
  return (
    <div className="grid gap-4 lg:grid-cols-2">
      <Tile title="Tokens by agent" note="Steps that failed, or that a revert abandoned, count too.">
        <Figure value={total_tokens.toLocaleString("en")}>in all: {inAndOut(tokens)}</Figure>
        <Shares rows={rowsOf(by_agent, "bg-accent")} />
      </Tile>
      <Tile
        title="Tokens by cause"
        note="A failure has the tokens that its session spent since its start or its last failure."
      >
        <Figure value={ofFailures.toLocaleString("en")}>of {countOf(total_tokens, "token")} led up to a failure</Figure>
        <Shares rows={rowsOf(by_cause, "bg-bad")} />
      </Tile>
    </div>
  );
}

function rowsOf(spenders: Tokens["by_agent"], fill: string): Parameters<typeof Shares>[0]["rows"] {
  const isSharedName = (name: string): boolean => spenders.filter((one) => one.name === name).length > 1;
  return spenders.map(({ name, pipeline, total_tokens }) => ({
    label: pipeline !== null && isSharedName(name) ? `${name} (${pipeline})` : name,
    count: total_tokens,
    fill,
  }));
}
