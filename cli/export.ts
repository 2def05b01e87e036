import { pipeline } from "node:stream/promises";
import { Command } from "commander";
import { Connection, DEFAULT_URL } from "../sdk/client/connection.ts";
import { messageOf } from "../sdk/errors.ts";
import { dispatcherFor } from "../sdk/platform/dispatchers.ts";

const LAST_RECORD = /\n\{"type":"end","records":\d+\}\n$/;
const TAIL_BYTES = 64;

export function exportCommand(): Command {
  return new Command("export")
    .description("print pipelines, sessions, reviews and the audit log as JSON Lines, for `import` to read back")
    .option("--url <url>", `the server (default: HOLDSHORT_URL, or ${DEFAULT_URL})`)
    .addHelpText("after", "\nIt needs an admin's key where there is sign-in, and secrets are not masked.")
    .action(async (options: { url?: string }) => {
      try {
        await printExport(new Connection(options).url);
      } catch (error) {
        console.error(`holdshort: ${messageOf(error)}`);
        process.exitCode = 1;
      }
    });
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
