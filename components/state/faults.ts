import type { FieldError } from "@/core/protocol/common.ts";

/** Errors point into the envelope; the viewer and the editor want them rooted at the payload. */
export function payloadFaults(errors: readonly FieldError[] = []): FieldError[] {
  return errors
    .filter(({ path }) => path === "/payload" || path.startsWith("/payload/"))
    .map(({ path, message }) => ({ path: path.slice("/payload".length), message }));
}
