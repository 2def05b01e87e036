import { once } from "node:events";
import { createReadStream } from "node:fs";
import { getEncoding } from "encoding-sniffer";
import gunzipMaybe from "gunzip-maybe";
import { InputError } from "./input-error.ts";

export const STANDARD_INPUT = "-";

const NOT_TEXT =
  "it does not begin as JSON text. For UTF-16 without a byte-order mark, pass --encoding utf-16le or utf-16be. Save UTF-32 as UTF-8, and unpack zip, zstd or xz first";

const READ_FAULTS = new Map([
  ["ENOENT", "there is no such file"],
  ["EISDIR", "it is a folder; name the files in it"],
  ["EACCES", "there is no permission to read it"],
  ["Z_BUF_ERROR", "the gzip data is cut off"],
  ["Z_DATA_ERROR", "the gzip data is damaged"],
  ["ERR_ENCODING_INVALID_ENCODED_DATA", "the text is cut off or in another encoding; name it with --encoding"],
]);

/** A file's content as UTF-8, whatever its name. A byte-order mark outranks the encoding that is given. */
export async function* readUtf8(file: string, encoding = "utf-8"): AsyncGenerator<Buffer> {
  const source = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
  let decoder: TextDecoder | undefined;
  try {
    for await (const chunk of unpack(source)) {
      const isFirst = !decoder;
      decoder ??= new TextDecoder(getEncoding(chunk, { transportLayerEncodingLabel: encoding }), { fatal: true });
      // UTF-8 is checked record by record, so that one bad byte costs one record.
      const utf8 = decoder.encoding === "utf-8" ? chunk : Buffer.from(decoder.decode(chunk, { stream: true }));
      if (isFirst && utf8.subarray(0, 16).includes(0)) throw new InputError(NOT_TEXT);
      yield utf8;
    }
    yield Buffer.from(decoder?.decode() ?? "");
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new InputError(READ_FAULTS.get(String(error.code)) ?? error.message);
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
