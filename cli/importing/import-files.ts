import type { Json } from "../../core/json/json.ts";
import { isOtlp } from "../../core/traces/otlp.ts";
import type { Client } from "../../sdk/client.ts";
import type { ReadOptions } from "../files/options.ts";
import { type FileRecord, type Origin, readRecords } from "../files/records.ts";
import { type Converted, convertRecord } from "./convert.ts";
import type { FailureRule } from "./failed-when.ts";
import { ExportLoader, startsExport } from "./load-export.ts";
import { MessageLines } from "./message-lines.ts";
import { ImportReport } from "./report.ts";
import { Sender } from "./sender.ts";
import { isLooseMessage } from "./shapes.ts";
import { TraceImporter } from "./traces.ts";

export interface ImportOptions extends ReadOptions {
  messages: string;
  failedWhen?: FailureRule[];
}

/** Answers whether every record of every file is now on the server. */
export async function importFiles(client: Client<"exact">, files: string[], options: ImportOptions): Promise<boolean> {
  const report = new ImportReport();
  const sender = new Sender(client, report);
  const traces = new TraceImporter(client.url, sender, report);
  const rules = options.failedWhen ?? [];
  const conversion = { ...options, warn: (message: string): void => report.warn(message) };
  const isPartOfRecord = (item: Json): boolean => isLooseMessage(item, options.messages);

  function send(origin: Origin, converted: Converted): Promise<void> {
    return "problem" in converted ? sender.refuse(origin, converted.problem) : sender.send(origin, converted.request);
  }

  async function importRecord(record: FileRecord, lines: MessageLines): Promise<void> {
    if ("problem" in record) return send(record.origin, record);
    if (isOtlp(record.value)) return traces.take(record.origin, record.value);
    if (lines.take(record.origin, record.value)) return;
    for (const converted of convertRecord(record.value, conversion))
      if (!sender.fault) await send(record.origin, converted);
  }

  const loaded: boolean[] = [];
  for (const file of files) {
    if (sender.fault) break;
    report.start(file);
    let empty = true;
    let loader: ExportLoader | undefined;
    const lines = new MessageLines(conversion);
    for await (const record of readRecords(file, { ...options, isPartOfRecord })) {
      if (empty && startsExport(record)) loader = new ExportLoader(client.url, file);
      empty = false;
      if (!loader) await importRecord(record, lines);
      else if (!(await loader.take(record))) break;
      if (sender.fault) break;
    }
    for (const { origin, ...converted } of lines.finish()) if (!sender.fault) await send(origin, converted);
    if (loader) loaded.push(await loader.finish());
    if (empty) await sender.refuse({ file }, "there are no records in it");
  }
  await traces.finish();
  await sender.drain();

  if (sender.fault) report.stop(sender.fault);
  for (const { field, fieldSeen } of rules) {
    if (!fieldSeen && !sender.fault)
      report.warn(`no record has the field "${field}", so --failed-when matched nothing by it`);
  }
  if (loaded.length < files.length) report.summarise(client.url);
  return report.succeeded && loaded.every(Boolean);
}
