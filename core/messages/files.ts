import { isJsonObject, type Json } from "../json/json.ts";
import { asText, asWord, readField } from "../json/spelling.ts";

/** A data URL, or how base64 begins for PNG, JPEG, GIF, WebP and WAV, PDF, and MP3. */
const ENCODED = /^(?:data:[\w/+.-]+;base64,|(?:iVBORw0KGgo|\/9j\/4|R0lGOD|UklGR|JVBERi0|SUQz)[\w+/]{20})/;
const FILE = /image|screenshot|audio|video|file|document|media|blob|inline_?data/;
const KINDS: [RegExp, string][] = [
  [/image|screenshot|^(?:iVBOR|\/9j|R0lG)/, "image"],
  [/audio/, "audio"],
  [/video/, "video"],
];

function textsIn(value: Json, depth = 3): string[] {
  if (typeof value === "string") return [value];
  return isJsonObject(value) && depth > 0 ? Object.values(value).flatMap((one) => textsIn(one, depth - 1)) : [];
}

/** Such as "[image: me.png]", for a file whose encoded bytes a message holds. Nobody can read those. */
export function fileLabel(block: Json): string | undefined {
  const fields = isJsonObject(block) ? block : {};
  // Gemini and Bedrock say what a block is by its one key.
  const [key = "", ...others] = Object.keys(fields);
  const type = asWord(fields.type ?? (others.length === 0 ? key : ""));
  if (typeof block !== "string" && !FILE.test(type)) return undefined;
  const texts = textsIn(block);
  if (!texts.some((text) => ENCODED.test(text) && !text.includes(" "))) return undefined;
  const signs = [type, ...texts.map((text) => text.slice(0, 12))];
  const [, kind = "file"] = KINDS.find(([sign]) => signs.some((one) => sign.test(one))) ?? [];
  const name = asText(readField(isJsonObject(fields.file) ? fields.file : fields, "filename", "title", "name"));
  return name ? `[${kind}: ${name}]` : `[${kind}]`;
}
