import type { ImportAnswer } from "../../core/protocol/session.ts";
import { describeOrigin, type Origin } from "../files/records.ts";

export type Outcome = { answer: ImportAnswer & { created: boolean } } | { problem: string };

const TERMINAL_PROGRESS_MS = 100;
const LOG_PROGRESS_MS = 5000;
const MOST_WARNINGS = 50;
const CLEAR_LINE = "\r\x1b[K";

/** Counts outcomes. Progress, problems and warnings go to stderr, and the summary to stdout. */
export class ImportReport {
  private created = 0;
  private existing = 0;
  private failed = 0;
  private stopped = false;
  /** A record that is in the input twice must not count its review twice. */
  private readonly reviews = new Set<string>();
  private readonly warnings = new Set<string>();
  private progressAt = performance.now();

  get succeeded(): boolean {
    return this.failed === 0 && !this.stopped;
  }

  start(file: string): void {
    this.note(`Reading ${describeOrigin({ file })}`);
  }

  add(origin: Origin, outcome: Outcome): void {
    if ("problem" in outcome) {
      this.failed++;
      this.note(`${describeOrigin(origin)}: ${outcome.problem}`);
    } else {
      const { created, review_id } = outcome.answer;
      this.count(created, review_id ? [review_id] : []);
    }
    this.showProgress();
  }

  /** One session, with its open reviews. */
  count(created: boolean, reviewIds: string[]): void {
    if (created) this.created++;
    else this.existing++;
    for (const id of reviewIds) this.reviews.add(id);
  }

  /** Each warning is given once. */
  warn(message: string): void {
    if (this.warnings.has(message) || this.warnings.size >= MOST_WARNINGS) return;
    this.warnings.add(message);
    this.note(`Warning: ${message}`);
  }

  stop(cause: string): void {
    this.stopped = true;
    this.note(cause);
    this.note("The import stopped early. Running it again adds only what is missing.");
  }

  summarise(url: string): void {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
    const lines = [`Sessions: ${this.counts()}`];
    if (this.created + this.existing > 0) {
      lines.push(
        `Open reviews: ${this.reviews.size}`,
        `See them at ${url}/${this.reviews.size > 0 ? "reviews" : "sessions"}`,
      );
    }
    process.stdout.write(`${lines.join("\n")}\n`);
  }

  private counts(): string {
    return `${this.created} new, ${this.existing} already there, ${this.failed} failed to import`;
  }

  private showProgress(): void {
    const { isTTY } = process.stderr;
    if (performance.now() - this.progressAt < (isTTY ? TERMINAL_PROGRESS_MS : LOG_PROGRESS_MS)) return;
    this.progressAt = performance.now();
    process.stderr.write(isTTY ? CLEAR_LINE + this.counts() : `So far: ${this.counts()}\n`);
  }

  private note(message: string): void {
    process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ""}${printable(message)}\n`);
  }
}

/** Messages quote the file, whose control characters must not reach the terminal. */
export function printable(message: string): string {
  return message.replace(/\p{Cc}/gu, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
