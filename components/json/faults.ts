import type { FieldError } from "@/core/protocol/common.ts";

/** The errors at or below a pointer, rooted there. */
export function faultsUnder(root: string, errors: readonly FieldError[] = []): FieldError[] {
  return errors
    .filter(({ path }) => `${path}/`.startsWith(`${root}/`))
    .map(({ path, message }) => ({ path: path.slice(root.length), message }));
}

/** Errors point into the envelope; the viewer and the editor want them rooted at the payload. */
export function payloadFaults(errors?: readonly FieldError[]): FieldError[] {
  return faultsUnder("/payload", errors);
}
