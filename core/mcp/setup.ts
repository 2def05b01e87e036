import { parseRequest } from "../protocol/parse.ts";
import { budget } from "../protocol/usage.ts";
import type { Setup } from "./tool.ts";

/** From the flags of `holdshort mcp`, or the query of `/mcp`. */
export function readSetup(pipeline?: string | null, steps?: string | null, tokens?: string | null): Setup {
  const limits = Object.entries({ steps, tokens }).flatMap(([name, text]) =>
    text == null ? [] : [[name, Number(text)]],
  );
  return {
    pipeline: pipeline ?? undefined,
    budget: limits.length > 0 ? parseRequest(budget, Object.fromEntries(limits)) : undefined,
  };
}
