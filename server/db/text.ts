/** For columns that are only searched or listed: Postgres text holds neither NUL nor a lone surrogate. */
export function cleanText(text: string): string {
  return text.toWellFormed().replaceAll("\0", "\uFFFD");
}

export function searchable(text: string): string {
  return cleanText(text).toLowerCase();
}
