import type { Json, JsonObject } from "../../core/json/json.ts";
import { measure } from "../../core/json/measure.ts";
import { MEGABYTE } from "../../core/limits.ts";
import { describeCount } from "../../core/protocol/admin/data.ts";
import { MOST_SESSIONS_LISTED, type TraceAnswer } from "../../core/protocol/traces.ts";
import { byTrace } from "../../core/traces/order.ts";
import { type Span, spansIn } from "../../core/traces/otlp.ts";
import { ofTrace, SESSION_ATTRIBUTES } from "../../core/traces/vocabularies.ts";
import { Connection } from "../../sdk/client/connection.ts";
import { hasCode } from "../../sdk/errors.ts";
import type { Origin } from "../files/records.ts";
import type { ImportReport } from "./report.ts";
import type { Sender } from "./sender.ts";

/** A trace may be spread over lines and files, and is best sent whole. Past this, what has been read goes as it is. */
const MOST_HELD_BYTES = 32 * MEGABYTE;
const REQUEST_BYTES = MEGABYTE;

interface Held {
  origin: Origin;
  path: string;
  resource: Json;
  sent: Json;
}

/** Sends the spans of OTLP files to the route that exporters use, so that both ways in have one conversion. */
export class TraceImporter {
  private readonly connection: Connection;
  private readonly sender: Sender;
  private readonly report: ImportReport;
  private held = new Map<Span, Held>();
  private heldBytes = 0;
  private readonly sessions = new Map<string, TraceAnswer["sessions"][number]>();
  private plumbing = 0;

  constructor(url: string, sender: Sender, report: ImportReport) {
    this.connection = new Connection({ url, timeoutMs: 600_000 });
    this.sender = sender;
    this.report = report;
  }

  async take(origin: Origin, request: JsonObject): Promise<void> {
    for (const found of spansIn(request)) {
      if ("problem" in found) await this.sender.refuse(origin, `${found.path} ${found.problem}`);
      else this.held.set(found.span, { origin, path: found.path, resource: found.sentResource, sent: found.sent });
    }
    this.heldBytes += measure(request).bytes;
    if (this.heldBytes > MOST_HELD_BYTES) await this.sendHeld();
  }

  async finish(): Promise<void> {
    await this.sendHeld();
    for (const { session_id, created, changed, review_ids } of this.sessions.values()) {
      this.report.count(created, review_ids);
      if (changed && !created) this.report.warn(`session "${session_id}" was already there, and has gained spans`);
    }
    if (this.plumbing > 0)
      this.report.warn(
        `${describeCount(this.plumbing, "trace")} had no model, tool or agent span, and made no session`,
      );
  }

  private async sendHeld(): Promise<void> {
    const { held } = this;
    [this.held, this.heldBytes] = [new Map(), 0];
    let batch: Held[] = [];
    let bytes = 0;
    for (const spans of byTrace([...held.keys()])) {
      const items = spans.map((span) => held.get(span) as Held);
      const sizes = items.map(({ sent, resource }) => measure(sent).bytes + measure(resource).bytes);
      const isFull = (more: number): boolean => bytes + more > REQUEST_BYTES || batch.length >= MOST_SESSIONS_LISTED;
      const fits =
        !isFull(sizes.reduce((sum, size) => sum + size)) && batch.length + spans.length < MOST_SESSIONS_LISTED;
      for (const [index, item] of items.entries()) {
        const size = sizes[index] ?? 0;
        if (index === 0 ? !fits : isFull(size)) {
          await this.send(batch);
          [batch, bytes] = [[], 0];
        }
        batch.push(index === 0 && !fits ? named(item, spans) : item);
        bytes += size;
      }
    }
    await this.send(batch);
  }

  private async send(batch: Held[]): Promise<void> {
    const [first] = batch;
    if (!first || this.sender.fault) return;
    const resourceSpans = batch.map(({ resource, sent }) => ({ resource, scopeSpans: [{ spans: [sent] }] }));
    let answer: TraceAnswer;
    try {
      answer = await this.connection.json("POST", "/traces", { body: { resourceSpans } });
    } catch (error) {
      const isOwnFault = hasCode(error, "request_too_large") || hasCode(error, "too_deep");
      if (!isOwnFault) return this.sender.stopFor(error);
      if (batch.length === 1) return this.sender.refuse(first.origin, `${first.path} was refused: ${error.message}`);
      for (const item of batch) await this.send([item]);
      return;
    }
    this.plumbing += answer.plumbing_traces;
    for (const session of answer.sessions) {
      const { created = false, changed = false } = this.sessions.get(session.session_id) ?? {};
      this.sessions.set(session.session_id, {
        ...session,
        created: created || session.created,
        changed: changed || session.changed,
      });
    }
    for (const { path, message } of answer.errors) {
      const { origin, path: inFile } = batch[Number(path.split("/")[2])] ?? first;
      await this.sender.refuse(origin, `${inFile} ${message}`);
    }
    const unlisted = answer.rejected_spans - answer.errors.length;
    if (unlisted > 0) await this.sender.refuse(first.origin, `${describeCount(unlisted, "more span")} were refused`);
  }
}

/** A trace's first batch fixes its session, so one that takes several requests says at once what its later spans do. */
function named(item: Held, spans: Span[]): Held {
  const id = ofTrace(spans, ...SESSION_ATTRIBUTES);
  const { attributes } = item.sent as JsonObject;
  if (id === undefined) return item;
  const naming = { key: SESSION_ATTRIBUTES[0] as string, value: { stringValue: id } };
  return { ...item, sent: { ...(item.sent as JsonObject), attributes: [attributes ?? [], naming].flat() } };
}
