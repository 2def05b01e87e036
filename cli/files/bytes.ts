import { once } from "node:events";
import { createReadStream, statSync } from "node:fs";
import gunzipMaybe from "gunzip-maybe";
import { decode } from "./decode.ts";
import { InputError } from "./input-error.ts";

export const STANDARD_INPUT = "-";

const READ_FAULTS = new Map([
  ["ENOENT", "there is no such file"],
  ["EISDIR", "it is a folder, and no file in it ends in .json, .jsonl or .ndjson"],
  ["EACCES", "there is no permission to read it"],
  ["Z_BUF_ERROR", "the gzip data is cut off"],
  ["Z_DATA_ERROR", "the gzip data is damaged, so any records already imported or checked from it may be wrong"],
]);

/** A file's content as UTF-8, whatever its name. */
export async function* readUtf8(file: string, encoding = "utf-8"): AsyncGenerator<Buffer> {
  try {
    if (canReadTwice(file)) await refuseDamaged(file);
    yield* decode(unpack(file === STANDARD_INPUT ? process.stdin : createReadStream(file)), encoding);
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new InputError(READ_FAULTS.get(String(error.code)) ?? error.message);
  }
}

export function canReadTwice(file: string): boolean {
  try {
    return file !== STANDARD_INPUT && !file.startsWith("/dev/") && statSync(file).isFile();
  } catch {
    return false;
  }
}

/** A gzip's checksum comes last, when a garbled record would already be stored. Other faults wait for the real reading. */
async function refuseDamaged(file: string): Promise<void> {
  try {
    for await (const _ of unpack(createReadStream(file)));
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "Z_DATA_ERROR")
      throw new InputError("the gzip data is damaged, so none of its records were used");
  }
}

/** Holds back the input and not the output, since a stream that is cut off discards the output that it still holds. */
async function* unpack(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const output: Buffer[] = [];
  const unpacker = gunzipMaybe().on("data", (chunk: Buffer) => output.push(chunk));
  const ended = once(unpacker, "end");
  const settled = ended.catch(() => undefined);
  for await (const chunk of source) {
    await Promise.race([settled, new Promise((resolve) => unpacker.write(chunk, resolve))]);
    yield* output.splice(0);
  }
  unpacker.end();
  await settled;
  yield* output;
  await ended;
}
