import { clsx } from "clsx";
import { type ReactNode, useState } from "react";
import { MaskedText } from "@/components/ui/masked-text.tsx";
import { countOf } from "@/components/ui/words.ts";

/** Laying out megabytes of text at once would freeze the page. */
const UNFOLDED_AT_ONCE = 50_000;

export const TEXT_BUTTON = "cursor-pointer rounded font-medium font-sans text-accent text-xs hover:underline";

interface FoldedTextProps {
  text: string;
  limit?: number;
  /** While folded, its lines run together to save room. */
  runOn?: boolean;
}

export function FoldedText({ text, limit = 1200, runOn }: FoldedTextProps): ReactNode {
  const [extra, setExtra] = useState(0);
  // Folding away a last few words would save no room.
  const shown = text.length <= (limit + extra) * 1.2 ? text.length : limit + extra;
  const hidden = text.length - shown;
  return (
    <div className="min-w-0">
      <div className={clsx("wrap-anywhere", !(runOn && hidden > 0 && extra === 0) && "whitespace-pre-wrap")}>
        <MaskedText text={hidden > 0 ? `${text.slice(0, shown).trimEnd()}…` : text} />
      </div>
      <div className="flex gap-3">
        {hidden > 0 && (
          <button
            type="button"
            data-unfolds
            className={`${TEXT_BUTTON} py-1`}
            onClick={() => setExtra(extra + UNFOLDED_AT_ONCE)}
          >
            Show more ({countOf(hidden, "character")})
          </button>
        )}
        {extra > 0 && (
          <button type="button" className={`${TEXT_BUTTON} py-1`} onClick={() => setExtra(0)}>
            Show less
          </button>
        )}
      </div>
    </div>
  );
}
