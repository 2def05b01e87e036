import { stringifyJson } from "../json/text.ts";

/** What could end a line, a fence or an element, or pass for a model's special token. */
const STRUCTURAL = /[\u007f-\u009f\u2028\u2029]|`(?=``)|<(?=\s*(?:[/|!?]|execution_handoff_spec|session_state))/giu;

/** JSON on one line, with nothing in it that a reader could take for the prompt's own structure. */
export function inlineJson(value: unknown): string {
  return stringifyJson(value).replace(STRUCTURAL, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function isInert(line: string): boolean {
  return line.isWellFormed() && !/\p{Cc}/u.test(line) && line.search(STRUCTURAL) === -1;
}
