import { clsx } from "clsx";
import { type ReactNode, useMemo } from "react";
import { MaskedText } from "@/components/ui/masked-text.tsx";
import { countOf } from "@/components/ui/words.ts";
import { jsonEqual } from "@/core/json/equal.ts";
import type { Json } from "@/core/json/json.ts";
import { parsePointer } from "@/core/json/pointer.ts";
import { stringifyJson } from "@/core/json/text.ts";
import { heldAs, isTypeTag, untypedThroughout } from "@/core/json/typed.ts";
import type { Change } from "@/core/protocol/common.ts";
import { TurnView } from "../conversation/turn-view.tsx";
import { FoldedText } from "../folded-text.tsx";
import { isLongText } from "../preview.ts";
import { ROWS_FRAME, ScrollRows } from "../scroll-rows.tsx";
import { type ChangeRow, changeRows, type WordSpan, wordSpans } from "./change-rows.ts";

export const CHANGE_COLOURS: Record<Change["change"], string> = {
  added: "text-good",
  changed: "text-warn",
  removed: "text-bad",
};

interface ChangeListProps {
  changes: Change[];
  label?: string;
  compact?: boolean;
}

export function ChangeList({ changes, label = "Changes", compact }: ChangeListProps): ReactNode {
  const rows = useMemo(() => changeRows(changes), [changes]);
  if (rows.length === 0) return <p className="text-muted text-xs">No change to the payload.</p>;
  return (
    <div className={ROWS_FRAME}>
      <ScrollRows aria-label={label} count={rows.length} estimate={56} compact={compact}>
        {(index) => <Row row={rows[index] as ChangeRow} first={index === 0} />}
      </ScrollRows>
    </div>
  );
}

function Row({ row, first }: { row: ChangeRow; first: boolean }): ReactNode {
  if (row.type === "value") {
    const { path, before, after } = row.change;
    return (
      <>
        <Heading {...row.change} first={first} />
        <Values path={path} before={before} after={after} />
      </>
    );
  }
  return (
    <>
      {row.heading && <Heading {...row} what={countOf(row.heading.count, "message")} first={first} />}
      <div className={clsx("border-l-2", row.change === "added" ? "border-good" : "border-bad")}>
        <TurnView turn={row.turn} />
      </div>
    </>
  );
}

function Heading(props: Pick<Change, "path" | "change"> & { what?: string; first: boolean }): ReactNode {
  const { path, change, what, first } = props;
  return (
    <div className={clsx("flex items-baseline gap-2 px-2.5 py-1 text-xs", !first && "border-line border-t")}>
      <span className="min-w-0 flex-1 font-medium font-mono wrap-anywhere">
        {parsePointer(path)
          .filter((key) => !isTypeTag(key))
          .join(".") || "Everything"}
      </span>
      <span className={clsx("shrink-0", CHANGE_COLOURS[change])}>
        {what} {change}
      </span>
    </div>
  );
}

function Values({ path, before: was, after: now }: Pick<Change, "path" | "before" | "after">): ReactNode {
  const [before, after] = useMemo(() => {
    const key = parsePointer(path).at(-1);
    const bare = [was, now].map((value) => (value === undefined ? value : untypedThroughout(heldAs(key, value))));
    // Where only a type has changed, it has to show.
    return jsonEqual(bare[0], bare[1]) ? [was, now] : bare;
  }, [path, was, now]);
  const spans = useMemo(() => {
    const bothText = typeof before === "string" && typeof after === "string";
    return bothText && (isLongText(before) || isLongText(after)) ? wordSpans(before, after) : undefined;
  }, [before, after]);
  if (!spans) {
    return (
      <>
        {before !== undefined && <Side sign="−" value={before} />}
        {after !== undefined && <Side sign="+" value={after} />}
      </>
    );
  }
  return (
    <div className="px-2.5 pb-2">
      <WordChanges spans={spans} />
    </div>
  );
}

export function WordChanges({ spans }: { spans: WordSpan[] }): ReactNode {
  return (
    <p className="whitespace-pre-wrap text-sm wrap-anywhere">
      {spans.map(({ type, text }, place) => {
        const [Tag, colours] = SPANS[type];
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: spans have no identity but their place
          <Tag key={place} className={colours}>
            <MaskedText text={text} />
          </Tag>
        );
      })}
    </p>
  );
}

const SPANS = {
  same: ["span", "text-muted"],
  added: ["ins", "rounded-sm bg-good-soft text-good"],
  removed: ["del", "rounded-sm bg-bad-soft text-bad"],
} as const;

function Side({ sign, value }: { sign: "+" | "−"; value: Json }): ReactNode {
  const text = useMemo(() => {
    if (isLongText(value)) return value;
    const oneLine = stringifyJson(value);
    return oneLine.length <= 60 ? oneLine : stringifyJson(value, 2);
  }, [value]);
  return (
    <div className={clsx("flex gap-2 px-2.5 py-1 font-mono text-xs", sign === "+" ? "bg-good-soft" : "bg-bad-soft")}>
      <span className={clsx("select-none", sign === "+" ? "text-good" : "text-bad")}>{sign}</span>
      <FoldedText text={text} limit={400} />
    </div>
  );
}
