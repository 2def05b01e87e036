"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { isTraced } from "@/components/api/abilities.ts";
import { PAGED } from "@/components/api/pages.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { PagedList } from "@/components/fixes/paged-list.tsx";
import { SavedFixes } from "@/components/fixes/saved-fixes.tsx";
import { FixStatusBadge, TallyBar, tallyWords } from "@/components/fixes/tally.tsx";
import { describeRepair, fixSubject } from "@/components/fixes/words.ts";
import { Link } from "@/components/ui/link.tsx";
import { fixHref } from "@/components/ui/links.ts";
import { PageHeader } from "@/components/ui/page-header.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";
import type { Fix } from "@/core/protocol/reviews/fix.ts";

/** Each row costs the server a count of its sessions whenever a session moves. */
const PAGE_SIZE = 15;

export function FixesPage(): ReactNode {
  const list = useInfiniteQuery(useTRPC().fixes.list.infiniteQueryOptions({ limit: PAGE_SIZE }, PAGED));
  return (
    <>
      <PageHeader title="Fixes" />
      <div className="mx-auto w-full max-w-5xl space-y-8 px-4 py-5">
        <SavedFixes />
        <PagedList
          title="Recent fixes and approvals"
          list={list}
          empty="Open a review and choose Fix all to repair its whole cause."
        >
          {(fix) => <Row key={fix.fix_id} fix={fix} />}
        </PagedList>
      </div>
    </>
  );
}

function Row({ fix }: { fix: Fix }): ReactNode {
  return (
    <li>
      <Link
        href={fixHref(fix.fix_id)}
        className="flex flex-wrap items-center gap-x-6 gap-y-2 px-3 py-2.5 -outline-offset-2 hover:bg-hover"
      >
        <div className="min-w-0 flex-1 basis-64 space-y-0.5">
          <p className="flex items-center gap-2">
            <span className="truncate font-medium">
              <Sentence text={isTraced(fix) ? "Close" : describeRepair(fix.repair)} />
            </span>
            <FixStatusBadge fix={fix} />
          </p>
          <p className="truncate text-muted text-xs">
            {fix.actor}, <RelativeTime time={fix.created_at} /> · <Sentence text={fixSubject(fix)} />
          </p>
        </div>
        <div className="w-full space-y-1.5 sm:w-64">
          <p className="text-xs">{tallyWords(fix.counts)}</p>
          <TallyBar counts={fix.counts} />
        </div>
      </Link>
    </li>
  );
}
