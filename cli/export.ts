import { pipeline } from "node:stream/promises";
import { Command, InvalidArgumentError, Option } from "commander";
import { DateTime } from "luxon";
import { stringifyJson } from "../core/json/text.ts";
import { LARGEST_PAGE_SIZE } from "../core/protocol/constants.ts";
import type { DecisionFilter } from "../core/protocol/reviews/case.ts";
import { Connection, DEFAULT_URL } from "../sdk/client/connection.ts";
import { createClient } from "../sdk/client.ts";
import { messageOf } from "../sdk/errors.ts";
import { dispatcherFor } from "../sdk/platform/dispatchers.ts";

const LAST_RECORD = /\n\{"type":"end","records":\d+\}\n$/;
const TAIL_BYTES = 64;

type Flags = DecisionFilter & { url?: string; decisions?: boolean; cases?: boolean };

export function exportCommand(): Command {
  return new Command("export")
    .description("print pipelines, sessions, reviews and the audit log as JSON Lines, for `import` to read back")
    .option("--url <url>", `the server (default: HOLDSHORT_URL, or ${DEFAULT_URL})`)
    .addOption(new Option("--decisions", "print only people's decisions, for evaluation tools").conflicts("cases"))
    .option("--cases", "print only repairs, as cases for `test`")
    .option("--pipeline <name>", "with either of those: only this pipeline's")
    .option("--cause <id>", "only this cause's")
    .option("--since <time>", "only those decided at or after this time, such as 2026-03-04", parseTime)
    .option("--until <time>", "only those decided before this time", parseTime)
    .addHelpText(
      "after",
      "\nThe whole export needs an admin's key where there is sign-in, and its secrets are not masked.",
    )
    .action(async ({ url, decisions, cases, ...filter }: Flags) => {
      try {
        if (decisions || cases) return await printDecided(url, decisions ? "decisions" : "cases", filter);
        const [stray] = Object.keys(filter);
        if (stray) throw new Error(`--${stray} goes only with --decisions or --cases`);
        await printExport(new Connection({ url }).url);
      } catch (error) {
        console.error(`holdshort: ${messageOf(error)}`);
        process.exitCode = 1;
      }
    });
}

function parseTime(text: string): string {
  const time = /^\d{4}-/.test(text) ? DateTime.fromISO(text, { zone: "utc" }).toISO() : null;
  if (time === null)
    throw new InvalidArgumentError("Give a day or a time, such as 2026-03-04 or 2026-03-04T09:30+01:00.");
  return time;
}

async function printDecided(
  url: string | undefined,
  what: "decisions" | "cases",
  filter: DecisionFilter,
): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    const records = createClient({ url, numbers: "exact" })[what].list({ ...filter, limit: LARGEST_PAGE_SIZE });
    for await (const record of records) yield `${stringifyJson(record)}\n`;
  }
  await pipeline(lines(), process.stdout, { end: false });
}

async function printExport(url: string): Promise<void> {
  const key = process.env.HOLDSHORT_API_KEY?.trim();
  const headers: Record<string, string> = key ? { authorization: `Bearer ${key}` } : {};
  const [{ fetch }, dispatcher] = await Promise.all([import("undici"), dispatcherFor(new URL(url).origin)]);
  const response = await fetch(`${url}/api/v1/export`, { headers, dispatcher }).catch((error: Error) => {
    throw new Error(`Cannot reach Holdshort at ${url} (${messageOf(error.cause ?? error)}). Is it running there?`);
  });
  if (!response.ok || !response.body) {
    const problem = (await response.json().catch(() => null)) as { detail?: string } | null;
    throw new Error(problem?.detail ?? `${url} answered ${response.status}, but not as Holdshort does. Check the URL.`);
  }
  let tail = "";
  async function* watched(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      tail = (tail + Buffer.from(chunk.subarray(-TAIL_BYTES)).toString("latin1")).slice(-TAIL_BYTES);
      yield chunk;
    }
  }
  const cutOff = (cause: string): Error => new Error(`The export was cut off (${cause}). Discard it and export again.`);
  await pipeline(watched(response.body), process.stdout, { end: false }).catch((error: unknown) => {
    throw cutOff(messageOf(error));
  });
  if (!LAST_RECORD.test(tail)) throw cutOff("it has no end record");
}
