import type { Client } from "../../sdk/client.ts";
import { InputError } from "../files/input-error.ts";
import type { ReadOptions } from "../files/options.ts";
import { type FileRecord, readRecords } from "../files/records.ts";
import { convertRecord } from "./convert.ts";
import type { FailureRule } from "./failed-when.ts";
import { ExportLoader, startsExport } from "./load-export.ts";
import { looksLikeMessage } from "./messages.ts";
import { ImportReport } from "./report.ts";
import { Sender } from "./sender.ts";

export interface ImportOptions extends ReadOptions {
  messages: string;
  failedWhen?: FailureRule[];
}

/** Answers whether every record of every file is now on the server. */
export async function importFiles(client: Client<"exact">, files: string[], options: ImportOptions): Promise<boolean> {
  const report = new ImportReport();
  const sender = new Sender(client, report);
  const rules = options.failedWhen ?? [];
  const conversion = { ...options, warn: (message: string): void => report.warn(message) };

  async function importRecord(record: FileRecord): Promise<void> {
    if ("problem" in record) return sender.refuse(record.origin, record.problem);
    try {
      await sender.send(record.origin, convertRecord(record.value, rules, conversion));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await sender.refuse(record.origin, error.message);
    }
  }

  const loaded: boolean[] = [];
  for (const file of files) {
    if (sender.fault) break;
    report.start(file);
    let empty = true;
    let loader: ExportLoader | undefined;
    for await (const record of readRecords(file, { ...options, isPartOfRecord: looksLikeMessage })) {
      if (empty && startsExport(record)) loader = new ExportLoader(client.url, file);
      empty = false;
      if (!loader) await importRecord(record);
      else if (!(await loader.take(record))) break;
      if (sender.fault) break;
    }
    if (loader) loaded.push(await loader.finish());
    if (empty) await sender.refuse({ file }, "there are no records in it");
  }
  await sender.drain();

  if (sender.fault) report.stop(sender.fault);
  for (const { field, fieldSeen } of rules) {
    if (!fieldSeen && !sender.fault)
      report.warn(`no record has the field "${field}", so --failed-when matched nothing by it`);
  }
  if (loaded.length < files.length) report.summarise(client.url);
  return report.succeeded && loaded.every(Boolean);
}
