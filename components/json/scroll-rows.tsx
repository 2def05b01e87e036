import { useVirtualizer } from "@tanstack/react-virtual";
import { clsx } from "clsx";
import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  useCallback,
  useEffect,
  useImperativeHandle,
  useRef,
} from "react";

/** The box around the rows. It shows their focus, since rows would cover an outline of the list's own. */
export const ROWS_FRAME =
  "min-w-0 overflow-hidden rounded-lg border border-line bg-surface has-[[data-rows]:focus-visible]:border-accent";

const DRAWN_BEYOND_PX = 300;
const MOVES: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

/** The row that a key leads to in a list that has a current one. Undefined for any other key. */
export function placeAfterKey(event: KeyboardEvent<HTMLElement>, place: number, count: number): number | undefined {
  const by = MOVES[event.key];
  if (by === undefined || event.shiftKey) return undefined;
  event.preventDefault();
  // The focused row may scroll out of the drawn range, and would take the focus with it.
  event.currentTarget.focus();
  return Math.max(0, Math.min(count - 1, place + by));
}

interface ScrollRowsProps extends Omit<ComponentProps<"div">, "children" | "className"> {
  count: number;
  estimate: number;
  /** Take the height of a flex column, instead of growing with the rows up to a limit. */
  fill?: boolean;
  /** A lower limit, for a list that shares its pane. */
  compact?: boolean;
  /** The index of a row to bring into view whenever it changes. */
  reveal?: number;
  /** For rows that may be taller than the list, whose start matters most. */
  align?: "start";
  /** When it changes, the rows are other ones. */
  contents?: string;
  rowRole?: "listitem" | "none";
  children: (index: number) => ReactNode;
}

/** Draws only the rows in view, for rows that wrap or unfold and so have to be measured. */
export function ScrollRows(props: ScrollRowsProps): ReactNode {
  const {
    count,
    estimate,
    fill,
    compact,
    reveal,
    align,
    contents = "",
    ref,
    autoFocus,
    rowRole = "listitem",
    children,
    ...attributes
  } = props;
  const scroller = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => scroller.current as HTMLDivElement);
  const virtualizer = useVirtualizer({
    getItemKey: useCallback((index: number) => `${index} ${contents}`, [contents]),
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => estimate,
    overscan: Math.ceil(DRAWN_BEYOND_PX / estimate),
    // A row that is gone to shows with some of what follows it.
    scrollPaddingEnd: align ? 0 : estimate * 2,
    useFlushSync: false,
  });
  useEffect(() => {
    if (contents) scroller.current?.scrollTo({ top: 0 });
  }, [contents]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: among other rows, the same index is elsewhere
  useEffect(() => {
    if (reveal === undefined || reveal < 0) return;
    const frame = requestAnimationFrame(() => virtualizer.scrollToIndex(reveal, { align }));
    return () => cancelAnimationFrame(frame);
  }, [reveal, align, contents, virtualizer]);
  useEffect(() => {
    if (autoFocus) scroller.current?.focus();
  }, [autoFocus]);

  const items = virtualizer.getVirtualItems();
  return (
    // biome-ignore lint/a11y/useSemanticElements: the spacers between a list and its rows rule out ul and li
    <div
      ref={scroller}
      role="list"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      data-rows
      data-autofocus={autoFocus || undefined}
      {...attributes}
      className={clsx(
        "relative overflow-y-auto overflow-x-hidden outline-none [overflow-anchor:none]",
        // With its toolbar it must fit the pane that scrolls it, or the row that is gone to may be out of sight.
        fill ? "min-h-0 flex-1" : compact ? "max-h-72" : "max-h-[clamp(12rem,min(70vh,100cqh-5rem),40rem)]",
      )}
    >
      <div style={{ minHeight: virtualizer.getTotalSize(), paddingTop: items[0]?.start ?? 0 }}>
        {items.map(({ index, key }) => (
          <div key={key} ref={virtualizer.measureElement} data-index={index} role={rowRole}>
            {children(index)}
          </div>
        ))}
      </div>
    </div>
  );
}
