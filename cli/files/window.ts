import { InputError } from "./input-error.ts";

export const LF = 0x0a;
export const CR = 0x0d;

/** The part of a stream that is read but not yet used, and where in the file it starts. */
export class ByteWindow {
  bytes: Buffer = Buffer.alloc(0);
  line = 1;
  /** How many blanks the current line starts with. */
  indent = 0;
  /** Why the stream ended early. What came before the fault is still served. */
  fault: InputError | undefined;

  private readonly source: AsyncIterator<Buffer>;
  private inIndent = true;
  private previous = 0;

  constructor(source: AsyncIterable<Buffer>) {
    this.source = source[Symbol.asyncIterator]();
  }

  /** Reads on, and answers false at the end. A large window grows by half, which keeps the copying linear. */
  async extend(): Promise<boolean> {
    const parts = [this.bytes];
    let added = 0;
    try {
      while (added === 0 || (this.bytes.length > 2 ** 20 && added < this.bytes.length / 2)) {
        const next = await this.source.next();
        if (next.done) break;
        parts.push(next.value);
        added += next.value.length;
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.fault = error;
    }
    if (added > 0) this.bytes = Buffer.concat(parts);
    return added > 0;
  }

  async byteAt(offset: number): Promise<number | undefined> {
    while (offset >= this.bytes.length) if (!(await this.extend())) return undefined;
    return this.bytes[offset];
  }

  take(length: number): Buffer {
    const taken = this.bytes.subarray(0, length);
    this.bytes = this.bytes.subarray(length);
    for (let offset = 0; offset < taken.length; offset++) {
      const byte = taken[offset] as number;
      if (byte === LF || byte === CR) {
        if (byte === CR || this.previous !== CR) this.line++;
        this.indent = 0;
        this.inIndent = true;
      } else if (this.inIndent) {
        if (byte <= 0x20) this.indent++;
        else this.inIndent = false;
      }
      this.previous = byte;
    }
    return taken;
  }

  async close(): Promise<void> {
    await this.source.return?.();
  }
}
