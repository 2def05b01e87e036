// What `replay` and `test` share, as commands that run a user's stages.

import { Console } from "node:console";
import { InvalidArgumentError, Option } from "commander";
import { shorten } from "../core/json/describe.ts";
import { toNative } from "../core/json/plain.ts";
import { parseJson, stringifyJson } from "../core/json/text.ts";
import { messageOf } from "../sdk/errors.ts";

const LONGEST_VALUE = 300;
const NO_RESULT = 2;

export function effectOption(): Option {
  const use = "a result for an effect that was never recorded; can be repeated";
  return new Option("--effect <name=json>", use).argParser(addEffect);
}

export function exportOption(): Option {
  return new Option("--export <name>", "which export, where the module has several versions of the pipeline");
}

function addEffect(text: string, earlier: Record<string, unknown> = {}): Record<string, unknown> {
  const [, name, json] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (name === undefined || json === undefined)
    throw new InvalidArgumentError("It must be NAME=JSON, as in send=null.");
  try {
    return { ...earlier, [name]: toNative(parseJson(json)) };
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

/** What a stage logs must not mix with the result. */
export function keepLogsApart(): void {
  globalThis.console = new Console(process.stderr);
}

/** The user's code can end the process, even with 0, and so can a promise that nothing will ever settle. */
export function failIfCutShort(): void {
  process.once("exit", cutShort);
}

function cutShort(): void {
  console.error(
    "holdshort: There is no result. Your code ended the process, crashed it, or waits for something that never comes.",
  );
  process.exitCode = NO_RESULT;
}

/** Exits outright, since the module may hold connections open. */
export function finish(stream: NodeJS.WriteStream, text: string, code: number): void {
  process.off("exit", cutShort);
  stream.write(`${text}\n`, () => process.exit(code));
}

/** Keys and messages come from a session, and must not drive the terminal. */
export function printable(lines: string[]): string {
  return lines.map((line) => line.replace(/\p{Cc}/gu, " ")).join("\n");
}

export function quoted(value: unknown): string {
  return shorten(stringifyJson(value), LONGEST_VALUE);
}
