import { useEffect, useReducer } from "react";

/** A longer delay overflows, and the timer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Whether a time has come. Draws the component again when it does. */
export function useHasPassed(time: string | null): boolean {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const at = time === null ? Infinity : Date.parse(time);
  const hasPassed = at <= Date.now();
  useEffect(() => {
    if (hasPassed || at - Date.now() >= LONGEST_TIMER_MS) return;
    const timer = setTimeout(redraw, at - Date.now() + 1);
    return () => clearTimeout(timer);
  });
  return hasPassed;
}
