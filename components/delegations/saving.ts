import type { TokenCounts } from "../../core/protocol/delegation.ts";

export function describeSaving({ spec, history, estimated }: TokenCounts): string {
  const counts = `${estimated ? "About " : ""}${spec.toLocaleString("en")} tokens against ${history.toLocaleString("en")}`;
  return `${counts}, ${spec < history ? `${Math.floor(100 * (1 - spec / history))}% fewer` : "no saving"}`;
}
