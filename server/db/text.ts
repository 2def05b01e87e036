/** For columns that are only searched or listed: Postgres text holds neither NUL nor a lone surrogate. */
export function cleanText(text: string): string {
  return text.toWellFormed().replaceAll("\0", "\uFFFD");
}

/** One field, or a term, as search compares it. It holds no line break, so those can stand between fields. */
export function searchable(text: string): string {
  return folded(singleSpaced(text));
}

export function searchableFields(fields: (string | null | undefined)[]): string {
  return fields.map((field) => searchable(field ?? "")).join("\n");
}

export function singleSpaced(text: string): string {
  return text.replace(/\s\s+|[^\S ]/g, " ");
}

/** One spelling for every case and Unicode form, such that a part of a text folds to a part of the folded text. */
export function folded(text: string): string {
  const lower = cleanText(text).toLowerCase();
  if (Buffer.byteLength(lower) === lower.length) return lower;
  return (
    lower
      .replace(/\P{ASCII}.{0,200}/gsu, foldEachCharacter)
      // The dot of İ, which a term may also begin with.
      .replace(/\u0307(?<=(?:^|i).)\u0307*/g, "")
      // Left in its letters, a Korean syllable would find every longer one.
      .replace(/[\u1100-\u11ff]+/g, (letters) => letters.normalize("NFC"))
  );
}

/** Upper case joins ß with ss and ı with i. No character may depend on its neighbours, as σ and the order of marks would. */
function foldEachCharacter(lower: string): string {
  const decomposed = lower.replace(/\p{M}/gu, "\0$&").normalize("NFD").replaceAll("\0", "");
  return decomposed.toUpperCase().toLowerCase().replaceAll("ς", "σ");
}
