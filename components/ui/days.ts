/** A date from a URL or a date field is read as UTC, but means a day of the reader's time zone. */
export function startOf(day: Date | null, daysLater = 0): string | undefined {
  if (!day) return undefined;
  return new Date(day.getUTCFullYear(), day.getUTCMonth(), day.getUTCDate() + daysLater).toISOString();
}
