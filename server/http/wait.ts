import { z } from "zod";

const DEFAULT_WAIT_SECONDS = 30;
const LONGEST_WAIT_SECONDS = 300;

export const waitQuery = z.object({
  timeout: z
    .number()
    .min(0)
    .optional()
    .describe(`Seconds. Default ${DEFAULT_WAIT_SECONDS}; more than ${LONGEST_WAIT_SECONDS} counts as that`),
});

/** In milliseconds since 1970. */
export function waitEnd({ timeout = DEFAULT_WAIT_SECONDS }: z.infer<typeof waitQuery>): number {
  return Date.now() + Math.min(timeout, LONGEST_WAIT_SECONDS) * 1000;
}
