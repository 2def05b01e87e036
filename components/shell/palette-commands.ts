import { useSyncExternalStore } from "react";
import { NAVIGATION_GROUP } from "@/components/shell/pages.ts";
import { chooseTheme, THEME_NAMES } from "@/components/shell/theme-button.tsx";
import { PAGE_SCOPE, shortcutRegistry } from "@/components/shortcuts/registry.ts";

export const PALETTE_SHORTCUT = "mod+k";

export interface PaletteCommand {
  description: string;
  group: string;
  shortcut?: string;
  run: () => void;
}

const THEME_COMMANDS: PaletteCommand[] = THEME_NAMES.map((theme) => ({
  description: `Use the ${theme} theme`,
  group: "Theme",
  run: () => chooseTheme(theme),
}));
const LAST_GROUPS = [NAVIGATION_GROUP, "Anywhere", "Theme"];

/** What the page's shortcuts would do now, and the themes, by group. Every word of `search` must occur. */
export function useCommands(search: string): [group: string, commands: PaletteCommand[]][] {
  const active = useSyncExternalStore(shortcutRegistry.subscribe, shortcutRegistry.all).filter(
    ({ scope, enabled, shortcut }) => scope === PAGE_SCOPE && enabled && shortcut !== PALETTE_SHORTCUT,
  );
  // As on the keyboard, the latest binding of a shortcut wins.
  const bindings = new Map(active.map((binding) => [binding.shortcut, binding])).values();
  const words = search.toLowerCase().split(/\s+/);
  const found = [...bindings, ...THEME_COMMANDS].filter(({ group, description }) =>
    words.every((word) => `${LAST_GROUPS.includes(group) ? group : ""} ${description}`.toLowerCase().includes(word)),
  );
  return [...new Set(found.map(({ group }) => group))]
    .sort((a, b) => LAST_GROUPS.indexOf(a) - LAST_GROUPS.indexOf(b))
    .map((group) => [group, found.filter((command) => command.group === group)]);
}
