import type { Reason } from "./names.ts";

/** What stands for a secret where it need not be told from another. */
export const PLAIN_MASK = "[masked]";

/** A keyed hash tells one mask from another without saying anything of its secret. */
export const MASKS = /\[masked:[\da-f]{12}\]/g;

export function isMask(text: string): boolean {
  return /^\[masked(?::[\da-f]{12})?\]$/.test(text);
}

/** Splits a text at its masks: those are at the odd places, and what can be seen is at the even ones. */
export function splitAtMasks(text: string): string[] {
  return text.split(/(\[masked(?::[\da-f]{12})?\])/);
}

/** Without a reason, it certainly holds a credential. */
export type Span = [start: number, end: number, reason?: Reason];

export function replaceSpans(text: string, spans: Span[], maskOf: (secret: string) => string): string {
  const joined: Span[] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else joined.push([start, end]);
  }
  let masked = "";
  let at = 0;
  for (const [start, end] of joined) {
    masked += text.slice(at, start) + maskOf(text.slice(start, end));
    at = end;
  }
  return masked + text.slice(at);
}
