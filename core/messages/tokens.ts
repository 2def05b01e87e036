import { isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { asText, readField } from "../json/spelling.ts";

export type Tokens = { input_tokens: number; output_tokens: number; total_tokens: number };

/** More than any one step can use. A larger count is a mistake, and would swamp or overflow a total. */
const MOST_TOKENS = 1e10;

/** The counts in a model's usage, under the names that providers and frameworks give them, or the sum of its `calls`. */
export function readTokens(usage: Json | undefined): Tokens | undefined {
  if (!isJsonObject(usage)) return undefined;
  const input = count(
    usage,
    "input_tokens",
    "prompt_tokens",
    "prompt_token_count",
    "prompt_eval_count",
    "request_tokens",
    "input",
  );
  const output = count(
    usage,
    "output_tokens",
    "completion_tokens",
    "candidates_token_count",
    "eval_count",
    "response_tokens",
    "output",
  );
  const total = count(usage, "total_tokens", "total_token_count", "tokens", "total");
  if (input === undefined && output === undefined && total === undefined)
    return Array.isArray(usage.calls) ? tokensIn(usage.calls) : undefined;
  // Anthropic leaves cached tokens out of the input, where the others count them in it.
  const cached = (count(usage, "cache_read_input_tokens") ?? 0) + (count(usage, "cache_creation_input_tokens") ?? 0);
  const input_tokens = (input ?? 0) + (total === undefined ? cached : 0);
  const output_tokens = output ?? 0;
  return { input_tokens, output_tokens, total_tokens: Math.max(total ?? 0, input_tokens + output_tokens) };
}

function count(usage: JsonObject, ...names: string[]): number | undefined {
  const given = readField(usage, ...names);
  const value = isJsonObject(given) ? given.total : given;
  const number = Math.round(Number(asText(value)));
  return number >= 0 && number <= MOST_TOKENS ? number : undefined;
}

export function addTokens(one: Tokens | undefined, other: Tokens | undefined): Tokens | undefined {
  if (!one || !other) return one ?? other;
  return {
    input_tokens: one.input_tokens + other.input_tokens,
    output_tokens: one.output_tokens + other.output_tokens,
    total_tokens: one.total_tokens + other.total_tokens,
  };
}

/** The counts in whatever a program or a framework gives as usage, or in a list of such. */
export function tokensIn(usage: unknown): Tokens | undefined {
  return [usage].flat().reduce<Tokens | undefined>((sum, one) => addTokens(sum, readTokens(one as Json)), undefined);
}
