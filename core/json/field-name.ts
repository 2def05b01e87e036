import { shorten } from "./describe.ts";
import { parsePointer } from "./pointer.ts";

/** `/payload/contact/email` as people say it: `contact.email`. */
export function fieldName(path: string): string {
  const tokens = parsePointer(path);
  return shorten((tokens[0] === "payload" && tokens.length > 1 ? tokens.slice(1) : tokens).join("."), 80);
}
