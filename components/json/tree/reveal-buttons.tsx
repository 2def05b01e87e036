import { Eye } from "lucide-react";
import { type ReactNode, use } from "react";
import { Button } from "@/components/ui/button.tsx";
import { AskToReveal } from "@/components/ui/masked-text.tsx";
import { MASKS } from "@/core/masking/patterns.ts";

/** A text with more is long enough to unfold, and there each mask can be chosen. */
const MOST_BUTTONS = 4;

export function RevealButtons({ value }: { value: unknown }): ReactNode {
  const ask = use(AskToReveal);
  const masks = [...new Set(typeof value === "string" ? value.match(MASKS) : [])].slice(0, MOST_BUTTONS);
  if (!ask) return masks.length > 0 && <span title="Seeing it needs the permission to reveal">Masked</span>;
  return masks.map((mask, place) => (
    <Button key={mask} size="sm" variant="ghost" icon={Eye} title={mask} onClick={() => ask(mask)}>
      {masks.length > 1 ? `Reveal ${place + 1}` : "Reveal"}
    </Button>
  ));
}
