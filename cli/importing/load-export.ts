import { randomUUID } from "node:crypto";
import { isJsonObject, type Json } from "../../core/json/json.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { describeCount, EXPORT_FORMAT, EXPORT_TYPE, type Restoration } from "../../core/protocol/admin/data.ts";
import { Connection } from "../../sdk/client/connection.ts";
import { HoldshortError } from "../../sdk/errors.ts";
import { InputError } from "../files/input-error.ts";
import { describeOrigin, type FileRecord } from "../files/records.ts";
import { printable } from "./report.ts";

/** Under a megabyte in a request, whatever the characters. */
const PART_CHARACTERS = 256 * 1024;

export function startsExport(record: FileRecord): boolean {
  return "value" in record && fieldOf(record.value, "type") === EXPORT_TYPE;
}

/** Sends the records of `holdshort export` back in stretches that end between sessions. */
export class ExportLoader {
  private readonly connection: Connection;
  private readonly file: string;
  private readonly totals = { sessions: 0, unchanged: 0, records: 0 };
  private succeeded = true;
  private stopped = false;
  /** Undefined outside an export. Several may follow each other in a file. */
  private format: number | undefined;
  private records = 0;
  private inSession = false;
  private stretch = { id: randomUUID(), parts: 0, text: "" };

  constructor(url: string, file: string) {
    this.connection = new Connection({ url, timeoutMs: 3_600_000 });
    this.file = describeOrigin({ file });
  }

  /** Answers whether to go on. */
  async take(record: FileRecord): Promise<boolean> {
    await this.orStop(async () => {
      if ("problem" in record) this.complain(`${describeOrigin(record.origin)}: ${record.problem}`);
      else await this.add(record.value);
    });
    return !this.stopped;
  }

  /** Answers whether the whole export is now on the server. */
  async finish(): Promise<boolean> {
    if (!this.stopped) await this.orStop(() => this.closeIfCutOff());
    const { sessions, unchanged, records } = this.totals;
    const added = `${describeCount(sessions, "session")} and ${describeCount(records, "other record")}`;
    const known = unchanged > 0 ? `; ${describeCount(unchanged, "session")} there already` : "";
    console.log(`Restored ${added} to ${this.connection.url}${known}.`);
    return this.succeeded;
  }

  private async add(value: Json): Promise<void> {
    const type = fieldOf(value, "type");
    if (type === EXPORT_TYPE) return this.begin(fieldOf(value, "format"));
    if (this.format === undefined) throw new InputError("it goes on after the export's end record");
    if (type === "end") {
      await this.send();
      const listed = fieldOf(value, "records");
      if (listed !== this.records)
        this.complain(`${this.file}: the export was written with ${listed} records, and has ${this.records}`);
      this.format = undefined;
      return;
    }
    // A session that has lost its end must not take the next one with it.
    if (type === "session" && this.inSession) await this.send();
    if (type === "session" || type === "session_end") this.inSession = type === "session";
    this.records += 1;
    this.stretch.text += `${stringifyJson(value)}\n`;
    while (this.stretch.text.length > PART_CHARACTERS) await this.sendPart();
    if (!this.inSession && (this.stretch.parts > 0 || this.stretch.text.length > PART_CHARACTERS / 2))
      await this.send();
  }

  private async begin(format: Json | undefined): Promise<void> {
    await this.closeIfCutOff();
    if (typeof format !== "number") throw new InputError("the export's first record has no number as its format");
    if (format > EXPORT_FORMAT)
      throw new InputError(
        `the export has format ${format}, and this Holdshort reads up to ${EXPORT_FORMAT}: upgrade it`,
      );
    this.format = format;
    this.records = 0;
    this.inSession = false;
  }

  private async closeIfCutOff(): Promise<void> {
    if (this.format === undefined) return;
    await this.send();
    this.complain(`${this.file}: the export is cut off, since it has no end record; export again and import that`);
  }

  private async sendPart(): Promise<void> {
    const { id, parts, text } = this.stretch;
    const splitsPair = (text.codePointAt(PART_CHARACTERS - 1) ?? 0) > 0xffff;
    const end = PART_CHARACTERS - (splitsPair ? 1 : 0);
    await this.connection.json("POST", `/restores/${id}/parts`, { body: { part: parts, text: text.slice(0, end) } });
    this.stretch = { id, parts: parts + 1, text: text.slice(end) };
  }

  private async send(): Promise<void> {
    const { id, ...stretch } = this.stretch;
    this.stretch = { id: randomUUID(), parts: 0, text: "" };
    const body = { format: this.format, ...stretch };
    const done = await this.connection.json<Restoration>("POST", `/restores/${id}`, { body });
    for (const count of ["sessions", "unchanged", "records"] as const) this.totals[count] += done[count];
    for (const problem of done.problems) this.complain(`${this.file}: ${problem}`);
  }

  private async orStop(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof InputError || error instanceof HoldshortError)) throw error;
      this.complain(`${this.file}: ${error.message}`);
      this.stopped = true;
    }
  }

  private complain(message: string): void {
    console.error(printable(message));
    this.succeeded = false;
  }
}

function fieldOf(value: Json, name: string): Json | undefined {
  return isJsonObject(value) ? value[name] : undefined;
}
