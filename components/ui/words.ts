export { countOf } from "@/core/count.ts";

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function inAndOut({ input_tokens, output_tokens }: { input_tokens: number; output_tokens: number }): string {
  return `${input_tokens.toLocaleString("en")} in, ${output_tokens.toLocaleString("en")} out`;
}

/** The known name that this one differs from only in capitals, spaces or underscores. None if it is known as it stands. */
export function likelyMeant(typed: string, known: string[]): string | undefined {
  const loosely = (name: string): string => name.toLowerCase().replace(/[\s_]/g, "");
  return known.includes(typed.trim()) ? undefined : known.find((name) => loosely(name) === loosely(typed));
}
