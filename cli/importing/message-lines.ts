import { isJsonObject, type Json, type JsonObject } from "../../core/json/json.ts";
import { asText, findKey, readField } from "../../core/json/spelling.ts";
import { isMessage } from "../../core/messages/read.ts";
import type { Origin } from "../files/records.ts";
import type { ConversionOptions } from "./conversion.ts";
import { type Converted, convertRecord, problemOf } from "./convert.ts";
import { withOutcome } from "./failed-when.ts";
import { declaredShape, hasAny, holdsRuns } from "./shapes.ts";
import { convertTranscript } from "./transcript.ts";

interface Line {
  origin: Origin;
  value: JsonObject;
}

interface Gathered {
  origin: Origin;
  messages: JsonObject[];
  /** For each message, the lines before it that had none, and then the rest of its own. */
  lines: JsonObject[][];
}

/** Gathers a file that has a line for each message, as coding agents save them. Sessions' lines may be mixed. */
export class MessageLines {
  private readonly sessions = new Map<string, Gathered>();
  /** Lines that have a type and no message, such as a summary, by their session's id or else by "". */
  private readonly between = new Map<string, Line[]>();
  private latest = "";
  private readonly options: ConversionOptions;

  constructor(options: ConversionOptions) {
    this.options = options;
  }

  /** Answers whether the record is such a line. */
  take(origin: Origin, value: Json): boolean {
    if (!isJsonObject(value) || declaredShape(value, this.options.messages) || hasAny(value, "user_context"))
      return false;
    const id = sessionOf(value);
    const { [findKey(value, "message") ?? "message"]: inner, ...rest } = value;
    const message = [inner, value].find(isMessage) as JsonObject | undefined;
    if (id === undefined || message === undefined) {
      if (message || !hasAny(value, "type") || holdsRuns(value, this.options.messages)) return false;
      const waiting = this.between.get(id ?? "") ?? [];
      this.between.set(id ?? "", waiting);
      waiting.push({ origin, value });
      return true;
    }
    const session = this.sessions.get(id) ?? { origin, messages: [], lines: [] };
    this.sessions.set(id, session);
    this.latest = id;
    session.messages.push(message);
    session.lines.push(this.takeBetween("", id).concat(message === value ? [] : [rest]));
    return true;
  }

  *finish(): Generator<Converted & { origin: Origin }> {
    for (const [session_id, { origin, messages, lines }] of this.sessions) {
      this.sessions.delete(session_id);
      const last = lines.pop() ?? [];
      const after = session_id === this.latest ? this.takeBetween("", session_id) : this.takeBetween(session_id);
      try {
        const record = { session_id, messages };
        const request = convertTranscript(record, ["messages"], this.options, [...lines, after.concat(last)]);
        yield { origin, request: withOutcome(request, { ...last.at(-1), ...after.at(-1), ...record }, this.options) };
      } catch (error) {
        yield { origin, ...problemOf(error) };
      }
    }
    // With no message to go with, they are bad records.
    for (const { origin, value } of [...this.between.values()].flat())
      for (const converted of convertRecord(value, this.options)) yield { ...converted, origin };
  }

  private takeBetween(...ids: string[]): JsonObject[] {
    const taken = ids.flatMap((id) => this.between.get(id) ?? []);
    for (const id of ids) this.between.delete(id);
    return taken.map(({ value }) => value);
  }
}

/** A sub-agent's lines are saved in a file of their own, under the id of the session that started it. */
function sessionOf(line: JsonObject): string | undefined {
  const id = asText(readField(line, "session_id", "conversation_id", "thread_id", "run_id"));
  const agent = readField(line, "is_sidechain") === true ? asText(readField(line, "agent_id")) : undefined;
  return id && agent ? `${id}.${agent}` : id;
}
