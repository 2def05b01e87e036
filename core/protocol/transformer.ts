import { parseJson, stringifyJson } from "../json/text.ts";

/** Carries tRPC's inputs and results as lossless text, since payloads may hold any key and any number. */
export const wireTransformer = {
  serialize: (value: unknown): string | undefined => (value === undefined ? undefined : stringifyJson(value)),
  deserialize: (text: unknown): unknown => (typeof text === "string" ? parseJson(text) : text),
};
