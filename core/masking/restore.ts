import type { Json, JsonObject } from "../json/json.ts";
import { Refusal } from "../refusal.ts";
import { isMask, MASKS, PLAIN_MASK } from "./patterns.ts";
import type { Place } from "./places.ts";
import { type Leaf, type Visitor, walkData } from "./walk.ts";

/** Also what is left of a mask that a URL or a page has escaped. */
const TRACE_OF_A_MASK = /\[masked:|masked(?::|%(?:25)*3A|&#(?:58|x3a);|&colon;|\\u003a)[\da-f]{12}/i;

export function mayHoldMask(text: string): boolean {
  return text.includes("[masked") || TRACE_OF_A_MASK.test(text);
}

/** Puts the real value in place of each mask in a request. */
export function restorer(masking: Visitor, secretOf: (mask: string) => Leaf | undefined): Visitor {
  const find = (mask: string): Leaf => {
    const secret = secretOf(mask);
    if (secret !== undefined) return secret;
    throw misplaced(`${mask} stands for no secret of this session (and a fix, which is for many, can hold no mask)`);
  };
  const restore = (text: string, maskAgain: (value: Leaf) => Json): Leaf => {
    if (!mayHoldMask(text)) return text;
    if (TRACE_OF_A_MASK.test(text.replace(MASKS, ""))) throw misplaced("A mask was changed, escaped or cut short");
    const restored = isMask(text) ? find(text) : text.replace(MASKS, (mask) => String(find(mask)));
    const shown = String(maskAgain(restored));
    const stillMasked = new Set(shown.match(MASKS));
    const exposed = isMask(shown) ? undefined : text.match(MASKS)?.find((mask) => !stillMasked.has(mask));
    if (exposed) throw misplaced(`${exposed} would no longer be masked where it was put`);
    return restored;
  };
  return {
    envelope: masking.envelope,
    leaf: (value, place) => (typeof value === "string" ? restore(value, (real) => masking.leaf(real, place)) : value),
    name: (text) => String(restore(text, (real) => masking.name(String(real)))),
    // A note may reach the agent. A mask that would show there, or that is another session's, stays as it is.
    prose(text) {
      const restored = text.replace(MASKS, (mask) => String(secretOf(mask) ?? mask));
      const shown = (one: string): string => masking.prose(one).replace(MASKS, PLAIN_MASK);
      return restored === text || shown(restored) === shown(text) ? restored : text;
    },
  };
}

function misplaced(why: string): Refusal {
  return new Refusal("masked_value", `${why}. Leave the mask as it was, or type a new value. Nothing was changed.`);
}

/** Refuses a patch's operation, or a conversion, by which someone who may not reveal could still read a secret. */
export function refuseIfExposing({ op, path, from, to, value = null }: JsonObject, masking: Visitor): void {
  if (typeof path !== "string") return;
  const payload = masking.envelope.child("payload");
  const place = payload.at(path);
  if (op === "test" && (place.secret || place.doubt || walkData(value, place, masking) !== value))
    throw exposing("Testing", path);
  if (to === "string" && !place.secret && place.ahead.length > 0) throw exposing("Converting", path);
  if ((op === "copy" || op === "move") && typeof from === "string" && !hidesAsMuch(place, payload.at(from))) {
    throw exposing(op === "copy" ? "Copying" : "Moving", from);
  }
}

function hidesAsMuch(target: Place, source: Place): boolean {
  if (target.secret) return target.secret === "listed" || source.secret !== "listed";
  const kept = new Set(target.ahead.map((path) => JSON.stringify(path)));
  const keepsDoubt = (source.doubt ?? "possible") === "possible" || target.doubt === source.doubt;
  return !source.secret && keepsDoubt && source.ahead.every((path) => kept.has(JSON.stringify(path)));
}

function exposing(doing: string, path: string): Refusal {
  const detail = `${doing} ${path || "the payload"} could show a masked value, so it needs the permission to reveal. Nothing was changed.`;
  return new Refusal("forbidden", detail, { errors: [{ path: `/payload${path}`, message: "holds a masked value" }] });
}
