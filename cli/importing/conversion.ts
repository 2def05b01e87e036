import type { ImportRequest } from "../../core/protocol/session.ts";
import type { ReadOptions } from "../files/options.ts";

export type ImportedStep = ImportRequest["steps"][number];

export interface ConversionOptions extends ReadOptions {
  /** Where a transcript has its messages, as a dotted path. */
  messages: string;
  warn(message: string): void;
}

export const START_TIME_FIELDS = ["created_at", "started_at", "start_time", "timestamp"];
