"use client";

import { CloudOff } from "lucide-react";
import Image from "next/image";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { AccountButton } from "@/components/account/account-button.tsx";
import { useLiveUpdates } from "@/components/api/live.ts";
import { MeContext, useReadMe } from "@/components/api/me.ts";
import { PipelineWarnings } from "@/components/pipelines/pipeline-warnings.tsx";
import { ActorButton } from "@/components/shell/actor-button.tsx";
import { DemoBar } from "@/components/shell/demo.tsx";
import { HelpButton } from "@/components/shell/help-sheet.tsx";
import { Navigation } from "@/components/shell/navigation.tsx";
import { PaletteButton } from "@/components/shell/palette-button.tsx";
import { ThemeButton } from "@/components/shell/theme-button.tsx";
import { TimesButton } from "@/components/shell/times-button.tsx";
import { ShortcutGroup, useShortcutListener } from "@/components/shortcuts/use-shortcut.tsx";
import { Link } from "@/components/ui/link.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import { SIGN_IN_PAGES } from "@/core/protocol/constants.ts";

export function AppShell({ children }: { children: ReactNode }): ReactNode {
  return SIGN_IN_PAGES.includes(usePathname()) ? children : <SignedIn>{children}</SignedIn>;
}

function SignedIn({ children }: { children: ReactNode }): ReactNode {
  return (
    <MeContext value={useReadMe()}>
      <Frame>{children}</Frame>
    </MeContext>
  );
}

/** Pages get a flex column of the window's remaining height, and may scroll it or their own panes. */
function Frame({ children }: { children: ReactNode }): ReactNode {
  useShortcutListener(useToast());
  const connection = useLiveUpdates();
  return (
    <div className="flex h-dvh flex-col">
      <header className="flex h-11 shrink-0 items-center gap-1 border-b bg-canvas pr-1 pl-3 sm:px-3">
        <Link
          href="/reviews"
          aria-label="Holdshort"
          className="mr-1 flex shrink-0 items-center gap-2 font-semibold lg:mr-4 sm:pl-1"
        >
          <Image src="/icon.svg" alt="" width={20} height={20} unoptimized loading="eager" />
          <span className="hidden xl:block">Holdshort</span>
        </Link>
        <Navigation />
        <div className="flex items-center">
          <DemoBar />
          {connection === "live" && (
            <span className="mx-2 hidden items-center gap-1.5 text-faint text-xs xl:flex">
              <span className="size-1.5 rounded-full bg-good" />
              Live
            </span>
          )}
          <ShortcutGroup name="Anywhere">
            <PaletteButton />
            <div className="hidden lg:flex">
              <HelpButton />
            </div>
            <div className="flex md:max-lg:hidden">
              <TimesButton />
            </div>
          </ShortcutGroup>
          <ThemeButton />
          <ActorButton />
          <AccountButton />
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
      <PipelineWarnings />
      <main className="relative flex min-h-0 flex-1 flex-col overflow-y-auto">{children}</main>
    </div>
  );
}
