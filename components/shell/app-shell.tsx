"use client";

import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { CloudOff } from "lucide-react";
import Image from "next/image";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { type ReactNode, Suspense } from "react";
import { useLiveUpdates } from "@/components/data/live.ts";
import { useTRPC } from "@/components/data/trpc.ts";
import { HelpButton } from "@/components/keys/help-sheet.tsx";
import { KeyGroup, useKeyListener } from "@/components/keys/use-key.tsx";
import { ActorButton } from "@/components/shell/actor-button.tsx";
import { DemoBar } from "@/components/shell/demo.tsx";
import { ThemeButton } from "@/components/shell/theme-button.tsx";
import { Loading } from "@/components/ui/states.tsx";

/** Pages get a flex column of the window's remaining height, and may scroll it or their own panes. */
export function AppShell({ children }: { children: ReactNode }): ReactNode {
  useKeyListener();
  const connection = useLiveUpdates();
  const { data: counts } = useQuery(useTRPC().reviews.counts.queryOptions());
  return (
    <div className="flex h-dvh flex-col">
      <header className="flex h-11 shrink-0 items-center gap-1 border-b bg-canvas pr-1 pl-3 sm:px-3">
        <Link
          href="/reviews"
          aria-label="Holdshort"
          className="mr-1 flex shrink-0 items-center gap-2 font-semibold sm:mr-4 sm:pl-1"
        >
          <Image src="/icon.svg" alt="" width={20} height={20} unoptimized loading="eager" />
          <span className="hidden sm:block">Holdshort</span>
        </Link>
        <nav aria-label="Main" className="flex flex-1 sm:gap-1">
          <NavLink href="/reviews" label="Reviews" count={counts?.open} />
          <NavLink href="/sessions" label="Sessions" />
          <NavLink href="/pipelines" label="Pipelines" />
        </nav>
        <div className="flex items-center">
          <DemoBar />
          {connection === "live" && (
            <span className="mx-2 hidden items-center gap-1.5 text-faint text-xs md:flex">
              <span className="size-1.5 rounded-full bg-good" />
              Live
            </span>
          )}
          <div className="hidden md:flex">
            <KeyGroup name="Anywhere">
              <HelpButton />
            </KeyGroup>
          </div>
          <ThemeButton />
          <ActorButton />
        </div>
      </header>
      {connection === "offline" && (
        <p
          role="alert"
          className="flex shrink-0 items-center justify-center gap-2 border-b bg-warn-soft px-4 py-1.5 text-warn"
        >
          <CloudOff aria-hidden className="size-4 shrink-0" />
          Offline. What you see may be out of date. Reconnecting…
        </p>
      )}
      <main className="relative flex min-h-0 flex-1 flex-col overflow-y-auto">
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </main>
    </div>
  );
}

function NavLink({ href, label, count }: { href: string; label: string; count?: number }): ReactNode {
  const current = usePathname().startsWith(href);
  return (
    <Link
      href={href}
      aria-current={current ? "page" : undefined}
      className={clsx(
        "flex h-7 items-center gap-1.5 rounded-md px-2 font-medium sm:px-2.5",
        current ? "bg-hover text-ink" : "text-muted hover:text-ink",
      )}
    >
      {label}
      {count ? <span className="text-accent text-xs tabular-nums">{count.toLocaleString("en")}</span> : null}
    </Link>
  );
}
