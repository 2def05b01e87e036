import type { ImportRequest } from "../../core/protocol/session.ts";
import { type Client, HoldshortError } from "../../sdk/client.ts";
import { hasCode, messageOf } from "../../sdk/errors.ts";
import type { Origin } from "../files/records.ts";
import type { ImportReport, Outcome } from "./report.ts";

const IN_FLIGHT = 4;
/** Answers that are about one record. Any other would be the same for every record, and stops the import. */
const RECORD_STATUSES = new Set([400, 409, 413, 422, 500]);

/** Keeps a few requests in flight, and reports their outcomes in the order of the file. */
export class Sender {
  /** Why no more should be sent. */
  fault: string | undefined;
  private readonly pending: { sessionId?: string; reported: Promise<unknown> }[] = [];
  private readonly client: Client<"exact">;
  private readonly report: ImportReport;

  constructor(client: Client<"exact">, report: ImportReport) {
    this.client = client;
    this.report = report;
  }

  /** Resolves when there is room for another record. */
  async send(origin: Origin, request: ImportRequest): Promise<void> {
    const sessionId = request.session.session_id;
    // Of two records with one id, the earlier must win.
    await this.pending.findLast((earlier) => earlier.sessionId === sessionId)?.reported;
    await this.enqueue(origin, this.deliver(request), sessionId);
  }

  refuse(origin: Origin, problem: string): Promise<void> {
    return this.enqueue(origin, { problem });
  }

  stopFor(error: unknown): void {
    const advice = hasCode(error, "not_found") ? ` Check the server's URL, ${this.client.url}.` : "";
    this.fault ??= messageOf(error) + advice;
  }

  async drain(): Promise<void> {
    await this.pending.at(-1)?.reported;
  }

  private async enqueue(
    origin: Origin,
    outcome: Outcome | Promise<Outcome | undefined>,
    sessionId?: string,
  ): Promise<void> {
    const reported = Promise.all([outcome, this.drain()]).then(([result]) => result && this.report.add(origin, result));
    this.pending.push({ sessionId, reported });
    if (this.pending.length >= IN_FLIGHT) await this.pending.shift()?.reported;
  }

  private async deliver(request: ImportRequest): Promise<Outcome | undefined> {
    try {
      return { answer: await this.client.sessions.import(request) };
    } catch (error) {
      if (error instanceof HoldshortError && RECORD_STATUSES.has(error.status)) {
        return { problem: explain(error, request.session.session_id) };
      }
      this.stopFor(error);
      return undefined;
    }
  }
}

function explain(error: HoldshortError, sessionId: string): string {
  if (error.code === "session_exists") {
    return (
      `session "${sessionId}" is already there with other content, and was left as it is; ` +
      "import it with the same flags as before, or give the record another session_id"
    );
  }
  const unmentioned = error.errors.filter(({ message }) => !error.message.includes(message));
  const fields = unmentioned.slice(0, 5).map(({ path, message }) => `; ${path} ${message}`);
  return `session "${sessionId}" was refused: ${error.message}${fields.join("")}`;
}
