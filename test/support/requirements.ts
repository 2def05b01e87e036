import { describe, it } from "vitest";

/** A `describe` that is skipped with the reason when something is `missing`. Under CI that fails instead. */
export function describeUnless(missing: string | false, title: string, body: () => void): void {
  if (!missing) {
    describe(title, body);
    return;
  }
  // The body is not run at all, since even collecting its tests may need what is missing.
  describe(title, () => {
    it(`cannot run: ${missing}`, (context) => {
      if (process.env.CI === "true") throw new Error(missing);
      context.skip(missing);
    });
  });
}
