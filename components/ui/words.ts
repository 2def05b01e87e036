export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function inAndOut({ input_tokens, output_tokens }: { input_tokens: number; output_tokens: number }): string {
  return `${input_tokens.toLocaleString("en")} in, ${output_tokens.toLocaleString("en")} out`;
}
