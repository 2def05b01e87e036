import { clsx } from "clsx";
import { type PointerEvent, type ReactNode, useSyncExternalStore } from "react";
import { preference } from "@/components/api/preference.ts";

const TICK_MS = 15_000;
const listeners = new Set<() => void>();
let timer: ReturnType<typeof setInterval> | undefined;

/** One timer serves every time on the page. */
function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  timer ??= setInterval(() => {
    for (const notify of listeners) notify();
  }, TICK_MS);
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    clearInterval(timer);
    timer = undefined;
  };
}

const UNITS = { y: 365 * 86_400, mo: 30 * 86_400, d: 86_400, h: 3600, m: 60 };

function relativeTo(now: number, time: string): string {
  const seconds = (now - Date.parse(time)) / 1000;
  for (const [unit, length] of Object.entries(UNITS)) {
    const count = Math.floor(Math.abs(seconds) / length);
    if (count >= 1) return seconds > 0 ? `${count}${unit} ago` : `in ${count}${unit}`;
  }
  return "just now";
}

/** "relative" or "exact". Most times stand inside links, so this is how a keyboard or a finger gets at them. */
export const timeStyle = preference("holdshort.times", "relative");

// Made only when it is needed: the first date that a page formats holds it up for tens of milliseconds.
let format: Intl.DateTimeFormat | undefined;

export function exactTime(time: string): string {
  format ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
  return format.format(new Date(time));
}

function showWithZone({ currentTarget: element }: PointerEvent<HTMLTimeElement>): void {
  element.title = new Date(element.dateTime).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "long" });
}

export function RelativeTime({ time }: { time: string }): ReactNode {
  const isExact = timeStyle.useValue() === "exact";
  const text = useSyncExternalStore(
    subscribe,
    () => (isExact ? exactTime(time) : relativeTo(Date.now(), time)),
    () => "",
  );
  return (
    <time
      dateTime={time}
      onPointerEnter={showWithZone}
      className={clsx("tabular-nums", !isExact && "whitespace-nowrap")}
    >
      {text}
    </time>
  );
}
