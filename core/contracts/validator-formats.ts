import type AjvCore from "ajv/dist/core.js";
import type { AnySchemaObject, Format } from "ajv/dist/types/index.js";
import { fullFormats } from "ajv-formats/dist/formats.js";
import { getOwn } from "../json/json.ts";
import type { Validation } from "./validator-keywords.ts";

/** These two can take exponential time. */
const UNCHECKED = ["url", "regex"];

/** Checks `format` on the texts that a person entered. Agents' values are left to their own validators. */
export function installFormats(ajv: AjvCore, validation: Validation): void {
  ajv.removeKeyword("format");
  ajv.addKeyword({
    keyword: "format",
    type: "string",
    errors: false,
    compile(name: string, { pattern }: AnySchemaObject): (text: string) => boolean {
      // A pattern beside a format says what its author means by it, as for a time without a zone.
      const format = pattern === undefined && !UNCHECKED.includes(name) ? getOwn(fullFormats, name) : undefined;
      return (text) => !validation.entered?.has(text) || fits(format, text);
    },
  });
}

function fits(format: Format | undefined, text: string): boolean {
  if (format instanceof RegExp) return format.test(text);
  if (typeof format === "function") return format(text);
  return typeof format !== "object" || format.type === "number" || fits(format.validate as Format, text);
}
