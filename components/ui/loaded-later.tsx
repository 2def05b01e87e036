import { type ComponentType, lazy, type ReactNode, Suspense, useState } from "react";
import { ModalShortcuts } from "@/components/shortcuts/use-shortcut.tsx";

type LoadedLater<Props> = ComponentType<Props> & { preload: () => void };

/** A dialog whose code a page does not wait for. Once `preload` has fetched it, it opens in the frame of its key. */
export function loadedLater<Props extends object>(load: () => Promise<ComponentType<Props>>): LoadedLater<Props> {
  let loaded: ComponentType<Props> | undefined;
  async function fetchCode(): Promise<{ default: ComponentType<Props> }> {
    loaded = await load();
    return { default: loaded };
  }
  const awaited: ComponentType<Props> = lazy(fetchCode);
  // biome-ignore lint/correctness/noComponentHookFactories: it is called once, by a module
  function Later(props: Props): ReactNode {
    const [Dialog] = useState(() => loaded ?? awaited);
    return (
      // Keys that are meant for the dialog must not act on the page meanwhile.
      <Suspense fallback={<ModalShortcuts>{null}</ModalShortcuts>}>
        <Dialog {...props} />
      </Suspense>
    );
  }
  // After a failure, opening the dialog tries again and says what went wrong.
  return Object.assign(Later, { preload: () => void fetchCode().catch(() => {}) });
}
