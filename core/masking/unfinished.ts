import type { JsonObject } from "../json/json.ts";
import { credentialSpans } from "./credentials.ts";
import { isSecret, type KnownSecrets } from "./known.ts";
import type { Place } from "./places.ts";
import { type Visitor, walkData } from "./walk.ts";

/** Fewer characters give nothing away. */
const LAST_TOKEN = /(?<![!-~])[!-~]{6,}$/;
const ORDINARY = /^\W{0,3}(?:[A-Z]?[a-z']{1,20}|[\d.,]{1,9})\W{0,4}$/;

/**
 * A secret that is half written matches neither its value nor its pattern. So wherever a text that is still being
 * generated ends in what may become one, that end is held back. `settled` has the texts that are not being generated.
 */
export function withoutLooseEnds(
  output: JsonObject,
  settled: JsonObject,
  envelope: Place,
  known: KnownSecrets,
): JsonObject {
  const walk = (value: JsonObject, leaf: Visitor["leaf"]): JsonObject =>
    walkData(value, envelope.child("payload"), { envelope, leaf, prose: String, name: String }) as JsonObject;
  const whole = new Set<unknown>();
  walk(settled, (value) => {
    whole.add(value);
    return value;
  });
  return walk(output, (text, place) => {
    if (typeof text !== "string" || whole.has(text)) return text;
    // What is masked as it stands stays, since masking learns from it what to hide elsewhere.
    if (isSecret(text, place) || credentialSpans(text, envelope.listed).some(([, end]) => end === text.length))
      return text;
    const quoted = known.spansIn(`${text}…`).find(([, end]) => end >= text.length)?.[0];
    const token = LAST_TOKEN.exec(text);
    const cut = Math.min(quoted ?? text.length, token && !ORDINARY.test(token[0]) ? token.index : text.length);
    return cut < text.length ? `${text.slice(0, cut)}…` : text;
  });
}
