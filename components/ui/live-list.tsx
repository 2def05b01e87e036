import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { ArrowUp } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { heldBack, itemsOf } from "@/components/api/pages.ts";
import { useShortcut } from "@/components/shortcuts/use-shortcut.tsx";
import { Button } from "@/components/ui/button.tsx";
import { ProblemNotice, Unloaded } from "@/components/ui/states.tsx";
import { VirtualList, type VirtualListProps } from "@/components/ui/virtual-list.tsx";
import { countOf } from "@/components/ui/words.ts";

interface LiveListProps<Item> extends Pick<VirtualListProps<Item>, "label" | "idOf" | "rowHeight"> {
  noun: string;
  list: UseInfiniteQueryResult<{ pages: { items: Item[] }[] }, unknown>;
  /** What the list was asked for. The rows of another filter are never held back as new. */
  filter: object;
  header: ReactNode;
  empty: ReactNode;
  renderRow: (item: Item, isActive: boolean) => ReactNode;
  onOpen: (item: Item) => void;
}

/** A page's list, newest first. While the pointer is over it, newer rows wait, so that nothing moves. */
export function LiveList<Item>(props: LiveListProps<Item>): ReactNode {
  const { noun, list, header, empty, renderRow, onOpen, ...rows } = props;
  const { data, error, refetch, hasNextPage, isFetching, fetchNextPage } = list;
  const items = useMemo(() => itemsOf(data) ?? [], [data]);
  const ids = items.map(rows.idOf);

  const filter = list.isPlaceholderData ? undefined : props.filter;
  const [pinned, setPinned] = useState<{ filter: object | undefined; topId: string | undefined }>();
  const pin = (): void => setPinned({ filter, topId: ids[0] });
  const held = heldBack(ids, pinned?.filter === filter ? pinned?.topId : undefined);
  const shown = useMemo(() => items.slice(held), [items, held]);

  const [activeId, setActiveId] = useState<string>();
  const index = ids.indexOf(activeId ?? "");
  const active = items[index];
  const move = (by: number): void => setActiveId(ids[Math.max(held, Math.min(ids.length - 1, index + by))]);
  useShortcut({ shortcut: "j", description: `Next ${noun}`, repeats: true }, () => move(1));
  useShortcut({ shortcut: "k", description: `Previous ${noun}`, repeats: true }, () => move(-1));
  useShortcut({ shortcut: "o", description: `Open the ${noun}`, enabled: index >= 0 }, () => active && onOpen(active));

  if (!data) return <Unloaded error={error} refetch={refetch} label={`Loading ${noun}s`} />;
  return (
    <>
      {items.length === 0 ? (
        empty
      ) : (
        <div
          className="relative flex min-h-0 flex-1 flex-col"
          onPointerEnter={pin}
          onPointerLeave={() => setPinned(undefined)}
        >
          {header}
          {held > 0 && (
            <div className="absolute top-0.5 left-1/2 z-1 -translate-x-1/2">
              <Button size="sm" variant="primary" icon={ArrowUp} onClick={pin}>
                {countOf(held, `new ${noun}`)}
              </Button>
            </div>
          )}
          <VirtualList
            {...rows}
            items={shown}
            activeId={activeId}
            onEndReached={() => hasNextPage && !isFetching && !error && fetchNextPage()}
            renderRow={(item) => renderRow(item, item === active)}
          />
        </div>
      )}
      <ProblemNotice error={error} />
    </>
  );
}
