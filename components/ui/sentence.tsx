import type { ReactNode } from "react";

/** Plain text, with what stands between backticks drawn as code. */
export function Sentence({ text }: { text: string }): ReactNode {
  return [...text.matchAll(/`([^`]+)`|[^`]+|`/g)].map(({ 0: part, 1: code, index }) =>
    code ? (
      <code key={index} className="rounded bg-ink/7 px-1 font-medium text-[0.9em] text-ink">
        {code}
      </code>
    ) : (
      part
    ),
  );
}
