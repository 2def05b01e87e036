type Setting = string | number | boolean | null | string[];

/** What a save changed, for the audit log, or "" if nothing. The order of a list does not count. */
export function describeDifferences<Name extends string>(
  before: Record<Name, Setting>,
  after: Record<Name, Setting>,
): string {
  return (Object.keys(after) as Name[]).flatMap((name) => differences(name, before[name], after[name])).join("; ");
}

function differences(name: string, before: Setting, after: Setting): string[] {
  if (!Array.isArray(before) || !Array.isArray(after))
    return before === after ? [] : [`changed ${name} from ${JSON.stringify(before)} to ${JSON.stringify(after)}`];
  const added = after.filter((item) => !before.includes(item)).join(", ");
  const removed = before.filter((item) => !after.includes(item)).join(", ");
  return [added && `added ${added} to ${name}`, removed && `removed ${removed} from ${name}`].filter(Boolean);
}
