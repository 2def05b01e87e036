import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";

export interface VirtualListProps<Item> {
  label: string;
  items: readonly Item[];
  idOf: (item: Item) => string;
  rowHeight: number;
  renderRow: (item: Item, index: number) => ReactNode;
  /** Scrolled into view whenever it changes. */
  activeId?: string | null;
  onEndReached?: () => void;
  /** Begins a section at the row with this index. */
  heading?: { index: number; text: string };
}

const HEADING_HEIGHT = 28;

/** Rows of one height, filling a flex column. Rows added above those in view do not move them. */
export function VirtualList<Item>(props: VirtualListProps<Item>): ReactNode {
  const { label, items, idOf, rowHeight, renderRow, activeId, onEndReached, heading } = props;
  const headed = heading?.index ?? -1;
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => rowHeight + (index === headed ? HEADING_HEIGHT : 0),
    overscan: 8,
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: the sizes that it has kept depend on where the heading is
  useLayoutEffect(() => virtualizer.measure(), [virtualizer, headed]);
  const rows = virtualizer.getVirtualItems();
  const topOf = (index: number): number => index * rowHeight + (headed >= 0 && index > headed ? HEADING_HEIGHT : 0);

  const drawn = useRef(items);
  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = items;
    const element = scroller.current;
    if (before === items || !element || element.scrollTop === 0) return;
    const topIndex = Math.floor(element.scrollTop / rowHeight);
    const top = before[topIndex];
    const movedTo = top === undefined ? -1 : items.findIndex((item) => idOf(item) === idOf(top));
    if (movedTo >= 0 && movedTo !== topIndex) element.scrollTop += (movedTo - topIndex) * rowHeight;
  });

  const reveal = useEffectEvent((id: string) => {
    const index = items.findIndex((item) => idOf(item) === id);
    if (index >= 0) virtualizer.scrollToIndex(index);
  });
  useEffect(() => {
    if (activeId) reveal(activeId);
  }, [activeId]);

  const lastDrawn = rows.at(-1)?.index;
  const reachEnd = useEffectEvent(() => onEndReached?.());
  useEffect(() => {
    if (lastDrawn === items.length - 1) reachEnd();
  }, [lastDrawn, items]);

  return (
    <div ref={scroller} className="min-h-0 flex-1 overflow-y-auto [overflow-anchor:none]">
      <ul aria-label={label} className="relative" style={{ height: topOf(items.length) }}>
        {rows.map(({ index }) => {
          const item = items[index] as Item;
          return (
            <li
              key={idOf(item)}
              aria-posinset={index + 1}
              aria-setsize={items.length}
              className="absolute inset-x-0"
              style={{ top: topOf(index) + (index === headed ? HEADING_HEIGHT : 0), height: rowHeight }}
            >
              {index === headed && (
                <h2
                  className="absolute inset-x-0 bottom-full flex items-center border-b bg-canvas px-3 font-medium text-muted text-xs"
                  style={{ height: HEADING_HEIGHT }}
                >
                  {heading?.text}
                </h2>
              )}
              {renderRow(item, index)}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
