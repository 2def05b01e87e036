import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Conversation } from "@/components/json/conversation/conversation.tsx";
import { FoldedText, TEXT_BUTTON } from "@/components/json/folded-text.tsx";
import { sizeInWords, sizeOf } from "@/components/json/preview.ts";
import { Masked } from "@/components/ui/masked-text.tsx";
import { countOf } from "@/components/ui/words.ts";
import { inWords } from "@/core/cards/words.ts";
import { getOwn, isJsonNumber, isJsonObject, type Json, type JsonObject } from "@/core/json/json.ts";
import { untyped } from "@/core/json/typed.ts";
import { isMask } from "@/core/masking/patterns.ts";
import { isConversation } from "@/core/messages/turns.ts";

const FIRST_ITEMS = 8;
const MORE_ITEMS = 100;
const MOST_COLUMNS = 8;
/** From this depth a group opens on request, so that a huge value costs nothing until then. */
const FOLDED_DEPTH = 2;

interface CardValueProps {
  value: Json | undefined;
  /** Longer text is folded. */
  limit?: number;
  depth?: number;
}

/** A value drawn as what it is, with no braces or quotes. */
export function CardValue({ value: typed, limit = 280, depth = 0 }: CardValueProps): ReactNode {
  const value = untyped(typed);
  if (value === undefined) return <Quiet>Not set</Quiet>;
  if (value === null) return <Quiet>None</Quiet>;
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (isJsonNumber(value)) return <span className="wrap-anywhere font-semibold tabular-nums">{String(value)}</span>;
  if (typeof value === "string") {
    if (isMask(value)) return <Masked mask={value} />;
    return value.trim() === "" ? <Quiet>Empty</Quiet> : <FoldedText text={value} limit={limit} />;
  }
  const size = sizeOf(value);
  if (size === 0) return <Quiet>Empty</Quiet>;
  if (isConversation(value)) {
    return (
      <Folded summary={countOf(size, "message")}>
        <Conversation messages={value} label="Messages" query="" />
      </Folded>
    );
  }
  const group = Array.isArray(value) ? <List items={value} depth={depth} /> : <Fields value={value} depth={depth} />;
  return depth < FOLDED_DEPTH ? group : <Folded summary={sizeInWords(value)}>{group}</Folded>;
}

function Quiet({ children }: { children: ReactNode }): ReactNode {
  return <span className="text-faint italic">{children}</span>;
}

function Folded({ summary, children }: { summary: string; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="flex w-fit list-none items-center gap-1 rounded text-muted hover:text-ink">
        {summary}
        <ChevronRight aria-hidden className={isOpen ? "size-3.5 rotate-90" : "size-3.5"} />
      </summary>
      {isOpen && children}
    </details>
  );
}

/** The first of many, and the button that brings more. Those that `mustShow` are never held back. */
export function useFirst<Item>(
  items: readonly Item[],
  noun: string,
  first = FIRST_ITEMS,
  mustShow?: (item: Item) => boolean,
): [shown: Item[], more: ReactNode] {
  const [limit, setLimit] = useState(first);
  const shown = items.filter((item, place) => place < limit || mustShow?.(item));
  const left = items.length - shown.length;
  const more = left > 0 && (
    <button type="button" className={`${TEXT_BUTTON} py-1`} onClick={() => setLimit(limit + MORE_ITEMS)}>
      Show more ({countOf(left, noun)})
    </button>
  );
  return [shown, more];
}

function Fields({ value, depth }: { value: JsonObject; depth: number }): ReactNode {
  const [fields, more] = useFirst(Object.entries(value), "field");
  return (
    <>
      <dl className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] gap-x-3 gap-y-0.5">
        {fields.map(([key, inner]) => (
          <div key={key} className="contents">
            <dt className="wrap-anywhere text-muted">{inWords([key])}</dt>
            <dd>
              <CardValue value={inner} depth={depth + 1} />
            </dd>
          </div>
        ))}
      </dl>
      {more}
    </>
  );
}

function List({ items, depth }: { items: Json[]; depth: number }): ReactNode {
  const [shown, more] = useFirst(items, "item");
  const bare = shown.map(untyped);
  const rows = bare.every(isJsonObject) ? bare : [];
  const columns = [...new Set(rows.flatMap(Object.keys))];
  return (
    <>
      {columns.length > 0 && columns.length <= MOST_COLUMNS ? (
        <Table rows={rows} columns={columns} />
      ) : (
        <ul className="list-disc space-y-0.5 pl-4 marker:text-faint">
          {shown.map((item, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: an item has no identity but its place
            <li key={place}>
              <CardValue value={item} depth={depth + 1} />
            </li>
          ))}
        </ul>
      )}
      {more}
    </>
  );
}

function Table({ rows, columns }: { rows: JsonObject[]; columns: string[] }): ReactNode {
  const cell = (key: string): string =>
    `px-2.5 py-1 align-top ${rows.every((row) => isJsonNumber(untyped(getOwn(row, key)) ?? 0)) ? "whitespace-nowrap text-right" : "min-w-24 text-left"}`;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, which the keyboard must be able to do
    <div tabIndex={0} className="w-fit max-w-full overflow-x-auto rounded-md border">
      <table>
        <thead className="bg-sunken text-muted text-xs">
          <tr>
            {columns.map((key) => (
              <th key={key} scope="col" className={`${cell(key)} font-medium`}>
                {inWords([key])}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a row has no identity but its place
            <tr key={place} className="border-t">
              {columns.map((key) => (
                <td key={key} className={cell(key)}>
                  <CardValue value={getOwn(row, key)} limit={120} depth={FOLDED_DEPTH} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
