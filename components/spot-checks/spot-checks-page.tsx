"use client";

import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { ScanSearch } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactNode, useEffect, useMemo } from "react";
import { useMay } from "@/components/api/me.ts";
import { itemsOf, PAGED } from "@/components/api/pages.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { useShortcut } from "@/components/shortcuts/use-shortcut.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { Select } from "@/components/ui/fields.tsx";
import { PageHeader } from "@/components/ui/page-header.tsx";
import { SIDE_BY_SIDE } from "@/components/ui/side-by-side.ts";
import { EmptyState, ProblemNotice, Unloaded } from "@/components/ui/states.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import { VirtualList } from "@/components/ui/virtual-list.tsx";
import { capitalise } from "@/components/ui/words.ts";
import type { SpotCheck } from "@/core/protocol/spot-check.ts";
import { CheckPane } from "./check-pane.tsx";
import { CHECK_LOOKS, CheckRow } from "./check-row.tsx";
import { CHECK_PARAMS } from "./location.ts";

const TABS = (["open", "right", "wrong"] as const).map((value) => ({ value, label: CHECK_LOOKS[value].label }));
const FILTERS = ["team", "rule", "pipeline"] as const;

export function SpotChecksPage(): ReactNode {
  const { spotChecks } = useTRPC();
  const [{ check: selectedId, status, ...filters }, setParams] = useQueryStates(CHECK_PARAMS);
  const narrowing = Object.fromEntries(Object.entries(filters).filter(([, value]) => value));
  const list = useInfiniteQuery(spotChecks.list.infiniteQueryOptions({ status, ...narrowing, limit: 100 }, PAGED));
  const { data: open } = useQuery(spotChecks.open.queryOptions());
  const items = useMemo(() => itemsOf(list.data) ?? [], [list.data]);
  const select = (check: SpotCheck | undefined): void => void setParams({ check: check?.check_id ?? null });

  // A list that is being read again may still begin with the check that has just been finished.
  const first = selectedId === null && !list.isFetching ? items[0] : undefined;
  useEffect(() => {
    if (first && matchMedia(SIDE_BY_SIDE).matches) select(first);
  });
  const place = items.findIndex(({ check_id }) => check_id === selectedId);
  const move = (by: number): void => select(items[place + by] ?? items[Math.max(place, 0)]);
  useShortcut({ shortcut: "j", description: "Next check", repeats: true }, () => move(1));
  useShortcut({ shortcut: "k", description: "Previous check", repeats: true }, () => move(-1));

  const isEmpty = list.data && items.length === 0;
  return (
    <>
      <div className={clsx(selectedId !== null && "max-md:hidden")}>
        <PageHeader title="Spot checks">
          {FILTERS.map((name) => {
            const names = [...(open?.[`${name}s`] ?? []), ...items.map((item) => item[name]), filters[name]];
            const options = [...new Set(names.flatMap((one) => one || []))].sort();
            return (
              <div key={name} className={clsx("min-w-28 flex-1 sm:max-w-40", options.length === 0 && "hidden")}>
                <Select
                  label={capitalise(name)}
                  hideLabel
                  blank={`All ${name}s`}
                  options={options}
                  value={filters[name] ?? ""}
                  onValue={(value) => setParams({ [name]: value || null, check: null })}
                />
              </div>
            );
          })}
          <Tabs label="Status" value={status} onChange={(to) => setParams({ status: to, check: null })} items={TABS} />
        </PageHeader>
      </div>
      <div className="flex min-h-0 flex-1">
        <div
          className={clsx(
            "flex min-h-0 w-full shrink-0 flex-col",
            selectedId !== null && "max-md:hidden",
            (selectedId !== null || items.length > 0) && "md:w-80 md:border-r xl:w-[22rem]",
          )}
        >
          {!list.data && <Unloaded error={list.error} refetch={list.refetch} label="Loading spot checks" />}
          {isEmpty && <NoChecks isNarrowed={status !== "open" || Object.keys(narrowing).length > 0} />}
          {items.length > 0 && (
            <VirtualList
              label="Spot checks"
              items={items}
              idOf={({ check_id }) => check_id}
              rowHeight={60}
              activeId={selectedId}
              onEndReached={() => list.hasNextPage && !list.isFetching && !list.error && list.fetchNextPage()}
              renderRow={(check) => (
                <CheckRow check={check} selected={check.check_id === selectedId} onSelect={() => select(check)} />
              )}
            />
          )}
          {list.data && <ProblemNotice error={list.error} />}
        </div>
        {selectedId !== null && (
          <CheckPane
            key={selectedId}
            checkId={selectedId}
            next={items[place + 1] ?? items[place - 1]}
            onLeave={select}
          />
        )}
      </div>
    </>
  );
}

function NoChecks({ isNarrowed }: { isNarrowed: boolean }): ReactNode {
  const isAdmin = useMay("administer");
  if (isNarrowed) return <EmptyState icon={ScanSearch} title="No spot check matches" />;
  return (
    <EmptyState icon={ScanSearch} title="Nothing to check">
      <p>
        A rule can send a share of its approvals, or of completed sessions, to be looked at here. No run waits for that.
      </p>
      {isAdmin && <ButtonLink href="/settings/rules">Go to the rules</ButtonLink>}
    </EmptyState>
  );
}
