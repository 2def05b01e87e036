import { clsx } from "clsx";
import { type ReactNode, useSyncExternalStore } from "react";

const KEYCAPS: Record<string, string> = { arrowdown: "↓", arrowup: "↑", escape: "Esc" };

const neverChanges = (): (() => void) => () => {};

function useKeycaps(shortcut: string): string[] {
  const isApple = useSyncExternalStore(
    neverChanges,
    () => /Mac|iPhone|iPad/.test(navigator.userAgent),
    () => false,
  );
  if (shortcut.includes(" ")) return [shortcut.toUpperCase().replace(" ", " then ")];
  return shortcut
    .split("+")
    .map((key) => (key === "mod" ? (isApple ? "⌘" : "Ctrl") : (KEYCAPS[key] ?? capitalise(key))));
}

function capitalise(key: string): string {
  return key.charAt(0).toUpperCase() + key.slice(1);
}

export function ariaShortcut(shortcut: string | undefined): string | undefined {
  return shortcut?.replace("mod+", "Control+").split("+").map(capitalise).join("+");
}

/** `inline` is a reminder inside a control: hidden from its name, and on screens too small for a keyboard. */
export function ShortcutHint({ shortcut, inline = false }: { shortcut: string; inline?: boolean }): ReactNode {
  return (
    <kbd
      aria-hidden={inline || undefined}
      className={clsx(
        "h-[18px] min-w-[18px] shrink-0 items-center justify-center rounded border border-current/25 px-1 font-medium font-sans text-[10px] leading-none",
        inline ? "hidden md:inline-flex" : "inline-flex",
      )}
    >
      {useKeycaps(shortcut).join(" ")}
    </kbd>
  );
}
