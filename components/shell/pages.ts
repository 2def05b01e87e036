import { ChartColumn, Inbox, ListTree, type LucideIcon, Workflow, Wrench } from "lucide-react";

export interface PageLink {
  href: string;
  label: string;
  icon: LucideIcon;
  shortcut: string;
}

/** The header, the narrow screens' menu, the keys and the palette all follow this list. */
export const PAGES: PageLink[] = [
  { href: "/reviews", label: "Reviews", icon: Inbox, shortcut: "g r" },
  { href: "/sessions", label: "Sessions", icon: ListTree, shortcut: "g s" },
  { href: "/pipelines", label: "Pipelines", icon: Workflow, shortcut: "g p" },
  { href: "/fixes", label: "Fixes", icon: Wrench, shortcut: "g f" },
  { href: "/insights", label: "Insights", icon: ChartColumn, shortcut: "g i" },
];

export const NAVIGATION_GROUP = "Go to";
