import { EyeOff } from "lucide-react";
import { createContext, type ReactNode, use } from "react";
import { MASKS, PLAIN_MASK } from "@/core/masking/patterns.ts";

/** Set only for someone who may reveal, and only where it is known whose masks are on show. */
export const AskToReveal = createContext<((mask: string) => void) | undefined>(undefined);

/** A mask that is a whole JSON value takes its quotes along, since the secret need not be text. */
const AROUND_MASKS = new RegExp(`("${MASKS.source}"|${MASKS.source})`);

export function Masked({ mask }: { mask: string }): ReactNode {
  const ask = use(AskToReveal);
  return (
    <span className="inline-flex items-center gap-1 whitespace-nowrap rounded bg-sunken px-1.5 font-sans text-muted text-xs leading-5">
      <EyeOff aria-hidden className="size-3" />
      Masked
      {ask && mask !== PLAIN_MASK && (
        <button
          type="button"
          aria-label={`Reveal ${mask}`}
          className="ml-1 cursor-pointer rounded font-medium text-accent hover:underline"
          onClick={() => ask(mask)}
        >
          Reveal
        </button>
      )}
    </span>
  );
}

/** For a list of many sessions' values, whose masks the page around it could not reveal. */
export function ForeignText({ text }: { text: string }): ReactNode {
  return (
    <AskToReveal value={undefined}>
      <MaskedText text={text} />
    </AskToReveal>
  );
}

/** Text in which each mask is drawn as a chip. */
export function MaskedText({ text }: { text: string }): ReactNode {
  return text.split(AROUND_MASKS).map((part, place) =>
    place % 2 === 0 ? (
      part
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: one mask may stand in a text twice
      <Masked key={place} mask={part.replaceAll('"', "")} />
    ),
  );
}
