import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getHeapStatistics } from "node:v8";
import { parseJson, stringifyJson } from "../../core/json/text.ts";
import { messageOf } from "../../sdk/errors.ts";
import { InputError } from "../files/input-error.ts";

/** Of the files' text, which can take many times its size once it is parsed. */
const MOST_BYTES_IN_MEMORY = Math.min(64 * 2 ** 20, getHeapStatistics().heap_size_limit / 64);
/** However short a record's text is, what is made of it takes about this much of that. */
const LEAST_BYTES = 200;

/** Keeps values by number: the first in memory, and the rest in a file that nothing else can open and that goes with the process. */
export class Spool<Value> {
  private readonly held: Value[] = [];
  private bytes = 0;
  private file: number | undefined;
  /** Where each value in the file begins, and where the last one ends. */
  private readonly offsets = [0];

  /** `bytes` is the size of the text that it was read from. */
  add(value: Value, bytes: number): number {
    this.bytes += Math.max(bytes, LEAST_BYTES);
    if (this.bytes <= MOST_BYTES_IN_MEMORY) return this.held.push(value) - 1;
    const text = Buffer.from(stringifyJson(value));
    const start = this.offsets.at(-1) ?? 0;
    try {
      this.file ??= openNameless();
      for (let done = 0; done < text.length; ) done += writeSync(this.file, text, done, undefined, start + done);
    } catch (error) {
      throw new InputError(`the logs do not fit in memory, nor in ${tmpdir()} (${messageOf(error)}); set TMPDIR`);
    }
    return this.held.length + this.offsets.push(start + text.length) - 2;
  }

  get(number: number): Value {
    if (number < this.held.length || this.file === undefined) return this.held[number] as Value;
    const [start = 0, end = 0] = this.offsets.slice(number - this.held.length, number - this.held.length + 2);
    const text = Buffer.allocUnsafe(end - start);
    readSync(this.file, text, 0, text.length, start);
    return parseJson(text.toString()) as Value;
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
  }
}

function openNameless(): number {
  const path = join(tmpdir(), `holdshort-${randomUUID()}`);
  const file = openSync(path, "wx+", 0o600);
  rmSync(path);
  return file;
}
