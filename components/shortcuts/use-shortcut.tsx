import { createContext, type ReactNode, use, useEffect, useEffectEvent, useLayoutEffect, useMemo } from "react";
import { DrawnAhead } from "@/components/shortcuts/ahead.ts";
import { takeEarlyKeys } from "@/components/shortcuts/early-keys.ts";
import { PAGE_SCOPE, shortcutRegistry } from "@/components/shortcuts/registry.ts";

const ScopeContext = createContext(PAGE_SCOPE);
const GroupContext = createContext("This page");

interface ShortcutOptions {
  shortcut: string | undefined;
  description: string;
  group?: string;
  enabled?: boolean;
  repeats?: boolean;
}

/** Binds a shortcut while the component is mounted, and lists it on the help sheet. */
export function useShortcut(options: ShortcutOptions, handler: () => void): void {
  const scope = use(ScopeContext);
  const inheritedGroup = use(GroupContext);
  const { shortcut, description, group = inheritedGroup, enabled = true, repeats = false } = options;
  const isAhead = use(DrawnAhead);
  const run = useEffectEvent(handler);
  // A layout effect, so that a shortcut never acts on what has already left the screen.
  useLayoutEffect(() => {
    if (shortcut && !isAhead)
      return shortcutRegistry.bind({ shortcut, description, group, scope, enabled, repeats, run: () => run() });
  }, [shortcut, description, group, scope, enabled, repeats, isAhead]);
}

/** Silences every shortcut that is bound outside it. */
export function ModalShortcuts({ children }: { children: ReactNode }): ReactNode {
  const { depth } = use(ScopeContext);
  const scope = useMemo(() => ({ depth: depth + 1 }), [depth]);
  useLayoutEffect(() => shortcutRegistry.enter(scope), [scope]);
  return <ScopeContext value={scope}>{children}</ScopeContext>;
}

/** Names the help sheet's heading for the shortcuts bound inside it. */
export function ShortcutGroup({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return <GroupContext value={name}>{children}</GroupContext>;
}

const TAKES_TYPING = "input:not([type=checkbox], [type=radio], [type=range]), textarea, select, [role=menu]";

const HELD_BACK = "That looked like typing outside a field, so no shortcut ran. Pause, then press the key again.";
/** As long as a toast stays. */
const TELL_AGAIN_MS = 5000;

export function useShortcutListener(toast: (message: string, tone: "info") => void): void {
  useEffect(() => {
    const { typed } = shortcutRegistry;
    let toldAt = Number.NEGATIVE_INFINITY;

    function dispatch(event: KeyboardEvent): void {
      // Autofill sends key events without a key.
      if (event.defaultPrevented || event.isComposing || !event.key) return;
      const { target, timeStamp } = event;
      const typing =
        target instanceof HTMLElement && (target.isContentEditable || target.closest(TAKES_TYPING) !== null);
      if (!typing && shortcutRegistry.holdsBack(event) && timeStamp - toldAt > TELL_AGAIN_MS) {
        toldAt = timeStamp;
        toast(HELD_BACK, "info");
      }
      const binding = shortcutRegistry.find(event, typing);
      if (!binding) return;
      event.preventDefault();
      event.stopPropagation();
      binding.run();
    }

    // Chords are taken before an editor can act on them; bare keys only if the focused control left them alone.
    function capture(event: KeyboardEvent): void {
      typed.endAt(event);
      if (event.ctrlKey || event.metaKey) dispatch(event);
    }

    for (const press of takeEarlyKeys()) typed.add(press);
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener("keydown", capture, { capture: true, signal });
    window.addEventListener("keydown", dispatch, { signal });
    window.addEventListener("pointerdown", typed.end, { capture: true, signal });
    return () => listening.abort();
  }, [toast]);
}
