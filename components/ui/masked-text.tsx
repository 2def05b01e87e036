import { createContext, type ReactNode, use } from "react";
import { MASKS } from "@/core/masking/patterns.ts";

/** Set only for someone who may reveal, and only where it is known whose masks are on show. */
export const AskToReveal = createContext<((mask: string) => void) | undefined>(undefined);

const AROUND_MASKS = new RegExp(`(${MASKS.source})`);

/** Text in which each mask can be chosen, to reveal it. */
export function MaskedText({ text }: { text: string }): ReactNode {
  const ask = use(AskToReveal);
  if (!ask) return text;
  return text.split(AROUND_MASKS).map((part, place) =>
    place % 2 === 0 ? (
      part
    ) : (
      <button
        // biome-ignore lint/suspicious/noArrayIndexKey: one mask may stand in a text twice
        key={place}
        type="button"
        title="Reveal this value"
        className="cursor-pointer rounded underline decoration-dotted underline-offset-2 hover:text-accent"
        onClick={() => ask(part)}
      >
        {part}
      </button>
    ),
  );
}
