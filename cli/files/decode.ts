import { getEncoding } from "encoding-sniffer";
import { InputError } from "./input-error.ts";

/** The text stops fitting its encoding, just after the last byte that was served. */
export class DecodeError extends InputError {}

/** A zero at the very start, or a control character soon after a start that opens no record. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what text lacks
const BINARY_START = /^.{0,15}\0|^(?!\s*[[{]).*[\0-\x08]/s;

/** Turns bytes into UTF-8. A byte-order mark outranks the encoding that is given. */
export async function* decode(chunks: AsyncIterable<Buffer>, given: string): AsyncGenerator<Buffer> {
  let encoding: string | undefined;
  let ahead: TextDecoder | undefined;
  let behind: TextDecoder | undefined;
  try {
    for await (const chunk of chunks) {
      encoding ??= await readEncoding(chunk, given);
      // UTF-8 is checked record by record, so that one bad byte costs one record.
      if (encoding === "utf-8") {
        yield chunk;
        continue;
      }
      // A decoder that fails does not say where, so a second one follows it and goes up to the fault byte by byte.
      ahead ??= new TextDecoder(encoding, { fatal: true });
      behind ??= new TextDecoder(encoding, { fatal: true });
      const pieces = fits(ahead, chunk) ? [chunk] : Array.from(chunk, (byte) => Uint8Array.of(byte));
      for (const piece of pieces) yield Buffer.from(behind.decode(piece, { stream: true }));
    }
    yield Buffer.from(behind?.decode() ?? "");
  } catch (error) {
    if (!(error instanceof Error && "code" in error && error.code === "ERR_ENCODING_INVALID_ENCODED_DATA")) throw error;
    throw new DecodeError(`the text on this line is not valid ${encoding}, so reading stopped here`);
  }
}

function fits(decoder: TextDecoder, chunk: Buffer): boolean {
  try {
    decoder.decode(chunk, { stream: true });
    return true;
  } catch {
    return false;
  }
}

/** Refuses a file whose start is not text in that encoding. */
async function readEncoding(head: Buffer, given: string): Promise<string> {
  const decoder = new TextDecoder(getEncoding(head, { transportLayerEncodingLabel: given }), { ignoreBOM: true });
  const start = decoder.decode(head.subarray(0, 512));
  // Nearly any bytes are valid UTF-16, also in the wrong order, but they then begin with neither a mark nor ASCII.
  const isMisread = decoder.encoding.startsWith("utf-16") && /^[^\s!-~]/.test(start);
  if (isMisread || BINARY_START.test(start)) throw new InputError(await wordRefusal(head));
  return decoder.encoding;
}

async function wordRefusal(head: Buffer): Promise<string> {
  const [{ fileTypeFromBuffer }, { analyse }] = await Promise.all([import("file-type"), import("chardet")]);
  if (analyse(head).some(({ name, confidence }) => name.startsWith("UTF-32") && confidence >= 80))
    return "it is UTF-32; save it as UTF-8";
  const type = await fileTypeFromBuffer(head).catch(() => undefined);
  if (type)
    return `it is a .${type.ext} file (${type.mime}); unpack or convert it to JSON or JSON Lines, plain or gzipped`;
  return "it does not begin as JSON text. For UTF-16 without a byte-order mark, pass --encoding utf-16le or utf-16be, whichever it is";
}
