import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { Menu } from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";
import { useMe } from "@/components/api/me.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { NAVIGATION_GROUP, PAGES, type PageLink } from "@/components/shell/pages.ts";
import { useShortcut } from "@/components/shortcuts/use-shortcut.tsx";
import { Link } from "@/components/ui/link.tsx";
import { allows } from "@/core/protocol/access.ts";

export function Navigation(): ReactNode {
  const pathname = usePathname();
  const me = useMe();
  const pages = PAGES.filter(({ needs }) => !needs || (me && allows(me.role, needs)));
  const current = PAGES.find(({ href }) => pathname.startsWith(href));
  return (
    <nav aria-label="Main" className="min-w-0 flex-1">
      <div className="hidden overflow-x-auto p-1 [scrollbar-width:none] md:flex xl:gap-1">
        {pages.map((page) => (
          <NavLink key={page.href} page={page} current={page === current} />
        ))}
      </div>
      <DropdownMenu.Root modal={false}>
        <DropdownMenu.Trigger className="flex h-8 items-center gap-1.5 rounded-md px-2 font-medium hover:bg-hover md:hidden">
          <Menu aria-hidden className="size-4 text-muted" />
          <span className="sr-only">Menu:</span> {current ? <PageName page={current} /> : "Pages"}
        </DropdownMenu.Trigger>
        <DropdownMenu.Content
          align="start"
          sideOffset={6}
          className="z-40 w-56 rounded-lg border bg-raised p-1 shadow-float outline-none"
        >
          {pages.map((page) => (
            <DropdownMenu.Item key={page.href} asChild>
              <Link
                href={page.href}
                aria-current={page === current ? "page" : undefined}
                className="flex h-10 items-center gap-2.5 rounded-md px-2.5 aria-[current]:font-semibold data-highlighted:bg-hover"
              >
                <page.icon aria-hidden className="size-4 text-muted" />
                <PageName page={page} />
              </Link>
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Root>
    </nav>
  );
}

function NavLink({ page, current }: { page: PageLink; current: boolean }): ReactNode {
  const router = useRouter();
  useShortcut({ shortcut: page.shortcut, description: page.label, group: NAVIGATION_GROUP }, () =>
    router.push(page.href),
  );
  return (
    <Link
      href={page.href}
      aria-current={current ? "page" : undefined}
      className={clsx(
        "flex h-7 items-center gap-1.5 whitespace-nowrap rounded-md px-1.5 font-medium lg:px-2 xl:px-2.5",
        current ? "bg-hover text-ink" : "text-muted hover:text-ink",
      )}
    >
      <PageName page={page} />
    </Link>
  );
}

function PageName({ page }: { page: PageLink }): ReactNode {
  const { data: counts } = useQuery(useTRPC().reviews.counts.queryOptions());
  const { data: checks } = useQuery(useTRPC().spotChecks.open.queryOptions());
  const count = { "/reviews": counts?.open, "/spot-checks": checks?.count }[page.href];
  return (
    <>
      {page.label}
      {count ? <span className="text-accent text-xs tabular-nums">{count.toLocaleString("en")}</span> : null}
    </>
  );
}
