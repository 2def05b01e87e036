import type { ReactNode } from "react";
import { CopyButton } from "@/components/ui/copy.tsx";
import { countOf } from "@/components/ui/words.ts";
import { FoldedText } from "./folded-text.tsx";

/** Text exactly as it arrived: never parsed or reformatted. */
export function RawText({ text }: { text: string }): ReactNode {
  return (
    <div className="min-w-0 overflow-hidden rounded-md border border-line bg-sunken">
      <div className="px-3 py-2 font-mono text-xs leading-[18px]">
        <FoldedText text={text} limit={2000} />
      </div>
      <div className="flex h-8 items-center justify-between border-line border-t pr-1.5 pl-3 text-faint text-xs">
        {countOf(text.length, "character")}
        <CopyButton label="Copy" text={() => text} />
      </div>
    </div>
  );
}
