import { Hand } from "lucide-react";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice.tsx";
import type { FixResult } from "@/core/protocol/reviews/fix.ts";

/** Shows only where a fix would decide reviews that other people have claimed. */
export function ClaimsWarning({ results }: { results: FixResult[] }): ReactNode {
  const claims = results.flatMap(({ claimed_by }) => claimed_by ?? []);
  const holders = new Set(claims);
  if (claims.length === 0) return null;
  const them = claims.length === 1 ? "it" : "them";
  return (
    <Notice tone="warn" icon={Hand} role="alert">
      {new Intl.ListFormat("en").format(holders)} {holders.size === 1 ? "has" : "have"} claimed{" "}
      {claims.length.toLocaleString("en")} of these reviews, and may be working on {them} now. This decides {them} too.
    </Notice>
  );
}
