import { shorten } from "../json/describe.ts";

/** A path into an artifact, as a reason names it. */
export function placeName(path: string): string {
  return shorten(path, 200) || "The artifact";
}
