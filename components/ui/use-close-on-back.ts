import { useEffect, useEffectEvent } from "react";

/** For a dialog whose owner stays mounted while the browser goes back or forward. */
export function useCloseOnBack(onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const listener = (): void => close();
    addEventListener("popstate", listener);
    return () => removeEventListener("popstate", listener);
  }, []);
}
