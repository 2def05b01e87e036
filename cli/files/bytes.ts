import { createReadStream } from "node:fs";
import { createGunzip } from "node:zlib";
import { InputError } from "./input-error.ts";

type Chunks = AsyncIterable<Buffer>;

export const STANDARD_INPUT = "-";

const FOREIGN_FORMATS: [magic: string, advice: string][] = [
  ["504b0304", "it is a zip archive or a spreadsheet; give JSON or JSON Lines, plain or gzipped"],
  ["28b52ffd", "it is compressed with zstd; unpack it first"],
  ["fd377a58", "it is compressed with xz; unpack it first"],
  ["425a68", "it is compressed with bzip2; unpack it first"],
  ["fffe0000", "it is UTF-32; save it as UTF-8"],
  ["0000feff", "it is UTF-32; save it as UTF-8"],
];

const READ_FAULTS = new Map([
  ["ENOENT", "there is no such file"],
  ["EISDIR", "it is a folder; name the files in it"],
  ["EACCES", "there is no permission to read it"],
  ["Z_BUF_ERROR", "the gzip data is cut off"],
  ["Z_DATA_ERROR", "the gzip data is damaged"],
  ["ERR_ENCODING_INVALID_ENCODED_DATA", "the text is cut off or in another encoding; name it with --encoding"],
]);

/** A file's content as UTF-8, unpacked and transcoded according to its first bytes, whatever its name. */
export async function* readUtf8(file: string, encoding = "utf-8"): AsyncGenerator<Buffer> {
  try {
    let [head, chunks] = await peek(file === STANDARD_INPUT ? process.stdin : createReadStream(file));
    if (head.startsWith("1f8b")) [head, chunks] = await peek(gunzip(chunks));
    const foreign = FOREIGN_FORMATS.find(([magic]) => head.startsWith(magic));
    if (foreign) throw new InputError(foreign[1]);
    const actual = detectEncoding(head) ?? encoding;
    // UTF-8 is checked record by record, so that one bad byte costs one record.
    yield* actual === "utf-8" ? chunks : transcode(chunks, actual);
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new InputError(READ_FAULTS.get(String(error.code)) ?? error.message);
  }
}

function detectEncoding(head: string): string | undefined {
  if (head.startsWith("efbbbf")) return "utf-8";
  // JSON starts with an ASCII character, so a zero byte gives away UTF-16 that has no mark.
  if (/^(?:fffe|(?!00)..00)/.test(head)) return "utf-16le";
  if (/^(?:feff|00(?!00))/.test(head)) return "utf-16be";
  return undefined;
}

/** The first four bytes in hex, and the whole stream again. */
async function peek(source: Chunks): Promise<[string, Chunks]> {
  const iterator = source[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  while (start.length < 4) {
    const next = await iterator.next();
    if (next.done) break;
    start = Buffer.concat([start, next.value]);
  }
  async function* whole(): AsyncGenerator<Buffer> {
    yield start;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return [start.toString("hex", 0, 4), whole()];
}

/** Ends the input only when all output was taken: a stream that fails at its end would discard what it still holds. */
async function* gunzip(source: Chunks): AsyncGenerator<Buffer> {
  const inflater = createGunzip();
  const output: Buffer[] = [];
  inflater.on("data", (chunk: Buffer) => output.push(chunk));
  const finished = new Promise<Error | undefined>((resolve) => {
    inflater.on("error", resolve).on("end", () => resolve(undefined));
  });
  let wake: (() => void) | undefined;
  void finished.then(() => wake?.());
  for await (const chunk of source) {
    // Small pieces bound the output, which can be a thousand times larger.
    for (let start = 0; start < chunk.length && inflater.readable; start += 8192) {
      await new Promise<void>((resolve) => {
        wake = resolve;
        inflater.write(chunk.subarray(start, start + 8192), () => resolve());
      });
      yield* output.splice(0);
    }
  }
  inflater.end();
  const error = await finished;
  yield* output;
  if (error) throw error;
}

async function* transcode(source: Chunks, encoding: string): AsyncGenerator<Buffer> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  for await (const chunk of source) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  yield Buffer.from(decoder.decode());
}
