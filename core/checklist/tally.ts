import { shorten } from "../json/describe.ts";
import type { Evidence, Verdict } from "../protocol/checklist.ts";

export type Source = Omit<Evidence, "message">;

const MOST_EVIDENCE = 25;

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** The same message is kept once, with the place where it first came up. */
class Notes {
  total = 0;
  private readonly kept = new Map<string, { source: Source; repeats: number }>();

  add(message: string, source: Source): void {
    this.total += 1;
    const earlier = this.kept.get(message);
    if (earlier) earlier.repeats += 1;
    else if (this.kept.size < MOST_EVIDENCE) this.kept.set(message, { source, repeats: 0 });
  }

  toEvidence(): Evidence[] {
    return [...this.kept].map(([message, { source, repeats }]) => ({
      message: shorten(message, 1000) + (repeats > 0 ? ` (and ${count(repeats, "more time")})` : ""),
      ...source,
    }));
  }
}

/** What was seen for and against one point. */
export class Tally {
  private confirmed = 0;
  private readonly findings = new Notes();
  private readonly doubts = new Notes();

  confirm(): void {
    this.confirmed += 1;
  }

  fail(message: string, source: Source): void {
    this.findings.add(message, source);
  }

  doubt(message: string, source: Source): void {
    this.doubts.add(message, source);
  }

  conclude(holds: string, unseen: string): { verdict: Verdict; summary: string; evidence: Evidence[] } {
    const { findings, doubts } = this;
    if (findings.total > 0) {
      return { verdict: "fails", summary: `${count(findings.total, "finding")}.`, evidence: findings.toEvidence() };
    }
    if (doubts.total > 0) {
      const summary = `No finding, but ${count(doubts.total, "case")} could not be judged.`;
      return { verdict: "cannot_tell", summary, evidence: doubts.toEvidence() };
    }
    if (this.confirmed === 0) return { verdict: "cannot_tell", summary: unseen, evidence: [] };
    return { verdict: "holds", summary: holds, evidence: [] };
  }
}
