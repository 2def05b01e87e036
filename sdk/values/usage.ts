import type { Json } from "../../core/json/json.ts";
import { addTokens, readTokens, type Tokens } from "../../core/messages/tokens.ts";

/** The counts in whatever a program or a framework gives as usage, or in a list of such. */
export function tokensIn(usage: unknown): Tokens | undefined {
  return [usage].flat().reduce<Tokens | undefined>((sum, one) => addTokens(sum, readTokens(one as Json)), undefined);
}
