import { clsx } from "clsx";
import { ChevronRight, CircleAlert, History } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useMemo, useState } from "react";
import { Button } from "@/components/ui/button.tsx";
import { CopyButton } from "@/components/ui/copy.tsx";
import { countOf } from "@/components/ui/words.ts";
import type { Json } from "@/core/json/json.ts";
import { childPointer } from "@/core/json/pointer.ts";
import { stringifyJson } from "@/core/json/text.ts";
import type { FieldError } from "@/core/protocol/common.ts";
import { FoldedText } from "../folded-text.tsx";
import { ScrollRows } from "../scroll-rows.tsx";
import { BlamePanel } from "./blame-panel.tsx";
import { RevealButtons } from "./reveal-buttons.tsx";
import { openAtFirst, searchTree, type TreeRow, treeMove, treeRows } from "./tree-rows.ts";
import { ValueText } from "./value-text.tsx";

interface JsonTreeProps {
  value: Json;
  label: string;
  query: string;
  faults?: FieldError[];
  fill?: boolean;
  sessionId?: string;
}

const DEEPEST_INDENT = 14;

export function JsonTree({ value, label, query, faults, fill, sessionId }: JsonTreeProps): ReactNode {
  const id = useId();
  const [toggled, setToggled] = useState({ query, paths: new Map<string, boolean>() });
  const [activePath, setActivePath] = useState<string>();
  const [blaming, setBlaming] = useState(false);
  const search = useMemo(() => (query ? searchTree(value, query) : undefined), [value, query]);
  const rows = useMemo(() => {
    const open = search?.ancestors ?? openAtFirst(value, faults);
    const chosen = toggled.query === query ? toggled.paths : undefined;
    return treeRows(value, { isOpen: (path) => chosen?.get(path) ?? open.has(path), faults, search });
  }, [value, faults, search, toggled, query]);
  const activeIndex = useMemo(() => rows.findIndex((row) => row.path === activePath), [rows, activePath]);
  const active = rows[activeIndex];
  const copied = active?.value === undefined ? value : active.value;

  function toggle(row: TreeRow): void {
    const paths = new Map(toggled.query === query ? toggled.paths : []);
    setToggled({ query, paths: paths.set(row.path, !row.expanded) });
  }

  function toggleBlame(row = active ?? rows.find(({ fault }) => fault) ?? rows[0]): void {
    setBlaming(!blaming || row !== active);
    setActivePath(row?.path);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "b" && sessionId !== undefined) {
      event.preventDefault();
      toggleBlame();
      return;
    }
    const move = treeMove(rows, Math.max(0, activeIndex), event.key);
    if (!move) return;
    event.preventDefault();
    event.stopPropagation();
    if (!active && event.key !== "End") setActivePath(rows[0]?.path);
    else if ("toggle" in move) toggle(move.toggle);
    else setActivePath(rows[move.focus]?.path);
  }

  if (rows.length === 0) {
    // A field that was removed has no row, so its name is the way to its blame.
    const named = query.startsWith("/") ? query : childPointer("", query);
    return (
      <>
        <div className="flex flex-1 flex-col items-center gap-2 px-3 py-6 text-center text-muted">
          <p className="wrap-anywhere">{query ? `No key or value holds “${query}”.` : "No fields."}</p>
          {query && sessionId !== undefined && !blaming && (
            <Button size="sm" icon={History} onClick={() => setBlaming(true)}>
              Blame a removed field of this name
            </Button>
          )}
        </div>
        {query && sessionId !== undefined && blaming && <BlamePanel sessionId={sessionId} path={named} />}
      </>
    );
  }
  return (
    <>
      <ScrollRows
        role="tree"
        rowRole="none"
        aria-label={label}
        aria-activedescendant={active && `${id}-${activeIndex}`}
        count={rows.length}
        estimate={24}
        fill={fill}
        reveal={activeIndex}
        onKeyDown={onKeyDown}
      >
        {(index) => {
          const row = rows[index] as TreeRow;
          return (
            <Row
              id={`${id}-${index}`}
              row={row}
              active={row === active}
              matched={search?.matches.has(row.path) ?? false}
              onBlame={sessionId === undefined ? undefined : () => toggleBlame(row)}
              onClick={() => {
                setActivePath(row.path);
                if (row.expandable) toggle(row);
              }}
            />
          );
        }}
      </ScrollRows>
      <div className="flex h-8 shrink-0 items-center gap-1 border-line border-t pr-1.5 pl-3 text-faint text-xs">
        {search && (
          <span role="status" className="mr-2 shrink-0">
            {search.capped && "First "}
            {countOf(search.matches.size, "match", "matches")}
          </span>
        )}
        <span className="min-w-0 flex-1 truncate font-mono">{active?.path}</span>
        {active && <RevealButtons value={active.value} />}
        {sessionId !== undefined && (
          <Button
            size="sm"
            variant="ghost"
            icon={History}
            aria-expanded={blaming && active !== undefined}
            title="Who wrote this field. In the tree, press B"
            onClick={() => toggleBlame()}
          >
            Blame
          </Button>
        )}
        {active && <CopyButton label="Copy path" text={() => active.path} />}
        <CopyButton
          label={copied === value ? "Copy all" : "Copy value"}
          text={() => (typeof copied === "string" ? copied : stringifyJson(copied, 2))}
        />
      </div>
      {blaming && active && sessionId !== undefined && <BlamePanel sessionId={sessionId} path={active.path} />}
    </>
  );
}

interface RowProps {
  id: string;
  row: TreeRow;
  active: boolean;
  matched: boolean;
  onClick: () => void;
  onBlame: (() => void) | undefined;
}

function Row({ id, row, active, matched, onClick, onBlame }: RowProps): ReactNode {
  const { value, expanded, fault } = row;
  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the tree keeps the focus and names its active row
    <div
      id={id}
      role="treeitem"
      aria-level={row.depth + 1}
      aria-posinset={row.position}
      aria-setsize={row.siblings}
      aria-expanded={row.expandable ? expanded : undefined}
      aria-selected={active}
      className={clsx(
        "group relative pr-3 font-mono text-xs",
        active ? "bg-accent-soft" : fault ? "bg-bad-soft" : "hover:bg-hover",
      )}
      style={{ paddingLeft: 8 + Math.min(row.depth, DEEPEST_INDENT) * 14 }}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the tree handles keys */}
      <div className={clsx("flex h-6 items-center gap-1", row.expandable && "cursor-pointer")} onClick={onClick}>
        <ChevronRight
          aria-hidden
          className={clsx("size-3 shrink-0 text-faint", expanded && "rotate-90", !row.expandable && "invisible")}
        />
        <span className={clsx("max-w-[60%] shrink-0 truncate", matched ? "font-semibold text-accent" : "text-muted")}>
          {row.name === "" ? '""' : row.name}:{" "}
        </span>
        {value === undefined && <span className="text-bad italic">missing</span>}
        {value !== undefined && (!expanded || Array.isArray(value)) && <ValueText value={value} />}
      </div>
      {onBlame && (
        // For the mouse alone: the tree's own shortcut and the button below it serve everyone else.
        // Its label is drawn by CSS, so that it is not copied with the values.
        <button
          type="button"
          aria-hidden
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          onClick={onBlame}
          className="absolute top-0.5 right-1.5 hidden h-5 items-center rounded border bg-raised px-1.5 font-sans text-muted before:content-['Blame'] hover:text-ink group-hover:flex"
        />
      )}
      {expanded && typeof value === "string" && (
        <div className="mb-1.5 ml-4 border-line-strong border-l-2 pl-2.5 font-sans text-sm">
          <FoldedText text={value} limit={4000} />
        </div>
      )}
      {fault && (
        <p className="flex items-start gap-1 pb-1 pl-4 font-sans text-bad">
          <CircleAlert aria-hidden className="mt-0.5 size-3 shrink-0" />
          {fault}
        </p>
      )}
    </div>
  );
}
