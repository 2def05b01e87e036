"use client";

import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";

interface VirtualListProps<Item> {
  label: string;
  items: readonly Item[];
  getKey: (item: Item) => string;
  rowHeight: number;
  renderRow: (item: Item, index: number) => ReactNode;
  /** Scrolled into view whenever it changes. */
  activeKey?: string | null;
  onEndReached?: () => void;
}

/** Rows of one height, filling a flex column. Rows added above those in view do not move them. */
export function VirtualList<Item>(props: VirtualListProps<Item>): ReactNode {
  const { label, items, getKey, rowHeight, renderRow, activeKey, onEndReached } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 8,
  });
  const rows = virtualizer.getVirtualItems();

  const drawn = useRef(items);
  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = items;
    const element = scroller.current;
    if (before === items || !element || element.scrollTop === 0) return;
    const topIndex = Math.floor(element.scrollTop / rowHeight);
    const top = before[topIndex];
    const movedTo = top === undefined ? -1 : items.findIndex((item) => getKey(item) === getKey(top));
    if (movedTo >= 0 && movedTo !== topIndex) element.scrollTop += (movedTo - topIndex) * rowHeight;
  });

  const reveal = useEffectEvent((key: string) => {
    const index = items.findIndex((item) => getKey(item) === key);
    if (index >= 0) virtualizer.scrollToIndex(index);
  });
  useEffect(() => {
    if (activeKey) reveal(activeKey);
  }, [activeKey]);

  const lastDrawn = rows.at(-1)?.index;
  const reachEnd = useEffectEvent(() => onEndReached?.());
  useEffect(() => {
    if (lastDrawn === items.length - 1) reachEnd();
  }, [lastDrawn, items]);

  return (
    <div ref={scroller} className="min-h-0 flex-1 overflow-y-auto [overflow-anchor:none]">
      <ul aria-label={label} className="relative" style={{ height: items.length * rowHeight }}>
        {rows.map(({ index }) => {
          const item = items[index] as Item;
          return (
            <li
              key={getKey(item)}
              aria-posinset={index + 1}
              aria-setsize={items.length}
              className="absolute inset-x-0"
              style={{ top: index * rowHeight, height: rowHeight }}
            >
              {renderRow(item, index)}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
