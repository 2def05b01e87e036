import {
  ChartColumn,
  Inbox,
  ListTree,
  type LucideIcon,
  ScanSearch,
  ScrollText,
  Settings,
  Workflow,
  Wrench,
} from "lucide-react";
import type { Permission } from "@/core/protocol/access.ts";

export interface PageLink {
  href: string;
  label: string;
  icon: LucideIcon;
  shortcut: string;
  needs?: Permission;
}

/** The header, the narrow screens' menu, the shortcuts and the palette all follow this list. */
export const PAGES: PageLink[] = [
  { href: "/reviews", label: "Reviews", icon: Inbox, shortcut: "g r" },
  { href: "/spot-checks", label: "Spot checks", icon: ScanSearch, shortcut: "g c" },
  { href: "/sessions", label: "Sessions", icon: ListTree, shortcut: "g s" },
  { href: "/pipelines", label: "Pipelines", icon: Workflow, shortcut: "g p" },
  { href: "/fixes", label: "Fixes", icon: Wrench, shortcut: "g f" },
  { href: "/insights", label: "Insights", icon: ChartColumn, shortcut: "g i" },
  { href: "/audit", label: "Audit", icon: ScrollText, shortcut: "g a" },
  { href: "/settings", label: "Settings", icon: Settings, shortcut: "g ,", needs: "administer" },
];

export const NAVIGATION_GROUP = "Go to";
