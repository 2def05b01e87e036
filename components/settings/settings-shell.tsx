"use client";

import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { Lock } from "lucide-react";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useTRPC } from "@/components/api/trpc.ts";
import { Link } from "@/components/ui/link.tsx";
import { PageHeader } from "@/components/ui/page-header.tsx";
import { EmptyState, Unloaded } from "@/components/ui/states.tsx";
import { allows } from "@/core/protocol/access.ts";

const TABS = [
  { href: "/settings/people", label: "People" },
  { href: "/settings/teams", label: "Teams" },
  { href: "/settings/keys", label: "Keys" },
  { href: "/settings/rules", label: "Rules" },
  { href: "/settings/notifications", label: "Notifications" },
  { href: "/settings/masking", label: "Masking" },
  { href: "/settings/data", label: "Data" },
];

export function SettingsShell({ children }: { children: ReactNode }): ReactNode {
  const pathname = usePathname();
  const { data: me, error, refetch } = useQuery(useTRPC().me.queryOptions());
  if (!me) return <Unloaded error={error} refetch={refetch} />;
  if (!allows(me.role, "administer")) {
    return (
      <EmptyState icon={Lock} title="Settings are for admins">
        <p>Your role is {me.role}. Ask an admin to make the change, or to change your role.</p>
      </EmptyState>
    );
  }
  return (
    <>
      <PageHeader title="Settings" />
      <nav aria-label="Settings" className="flex shrink-0 gap-4 overflow-x-auto border-b px-4">
        {TABS.map(({ href, label }) => (
          <Link
            key={href}
            href={href}
            aria-current={pathname.startsWith(href) ? "page" : undefined}
            className={clsx(
              "flex h-9 shrink-0 items-center border-b-2 font-medium",
              pathname.startsWith(href) ? "border-accent text-ink" : "border-transparent text-muted hover:text-ink",
            )}
          >
            {label}
          </Link>
        ))}
      </nav>
      <div className="min-h-0 flex-1 overflow-y-auto">
        <div className="flex max-w-4xl flex-col gap-4 p-4">{children}</div>
      </div>
    </>
  );
}
