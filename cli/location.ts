import { resolve } from "node:path";
import type { DatabaseLocation } from "../server/db/database.ts";

export const DEFAULT_DATA_DIR = ".holdshort";

export function databaseLocation(dataDir: string): DatabaseLocation {
  const url = process.env.DATABASE_URL;
  return url ? { url } : { dataDir: resolve(dataDir) };
}
