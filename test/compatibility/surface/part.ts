/** A piece of a public surface: a route, a flag, a field, a parameter. Parts may be shared, and may hold themselves. */
export interface Part {
  facts: Set<string>;
  parts: Map<string, Part>;
}

/** Whether users' code supplies a value or is given it. */
export type Direction = "in" | "out";

/** Old code breaks when one of these facts appears. It breaks when any other fact goes. */
const BURDEN = /^(requires |may be )/;

export const newPart = (...facts: string[]): Part => ({ facts: new Set(facts), parts: new Map() });

export function partOf(parent: Part, label: string): Part {
  if (!parent.parts.has(label)) parent.parts.set(label, newPart());
  return parent.parts.get(label);
}

export const presence = (direction: Direction, name: string) => `${direction === "in" ? "requires" : "always"} ${name}`;
export const nullFact = (direction: Direction) => (direction === "in" ? "null" : "may be null");

/** What code that was written against `released` could no longer count on. */
export function breaks(released: Part, today: Part): string[] {
  const found: string[] = [];
  const compared = new Map<Part, Set<Part>>();
  const queue: [Part, Part, string[]][] = [[released, today, []]];
  for (const [before, now, path] of queue) {
    if (compared.get(before)?.has(now)) continue;
    compared.set(before, (compared.get(before) ?? new Set<Part>()).add(now));
    const place = path.join(" > ");
    for (const fact of before.facts)
      if (!BURDEN.test(fact) && !now.facts.has(fact)) found.push(`${place}: lost ${fact}`);
    for (const fact of now.facts) if (BURDEN.test(fact) && !before.facts.has(fact)) found.push(`${place}: now ${fact}`);
    for (const [label, part] of before.parts) {
      const counterpart = counterpartIn(now, label, part);
      if (counterpart) queue.push([part, counterpart, [...path, label]]);
      else found.push(`${[...path, label].join(" > ")}: removed`);
    }
  }
  return found;
}

/** The objects of a union are labelled {}, {}' and so on in no lasting order, so the most alike one is taken. */
function counterpartIn(parent: Part, label: string, part: Part): Part | undefined {
  const bare = (text: string) => text.replace(/'+$/, "");
  const traits = ({ facts, parts }: Part) => [...facts, ...parts.keys()];
  const distance = (other: Part) => {
    const lost = traits(part).filter((trait) => !traits(other).includes(trait)).length;
    return lost * 1000 + traits(other).length;
  };
  const candidates = [...parent.parts].filter(([other]) => bare(other) === bare(label));
  return candidates.sort(
    ([a, one], [b, two]) => distance(one) - distance(two) || +(b === label) - +(a === label),
  )[0]?.[1];
}

/** An indented outline, with facts after tabs. A shared part is written once, nearest to the top, and pointed to. */
export function toOutline(root: Part): string {
  const homes = new Map<Part, string[]>([[root, []]]);
  const sorted = (part: Part) => [...part.parts].sort(([a], [b]) => (a < b ? -1 : 1));
  for (const [part, path] of homes) {
    for (const [label, child] of sorted(part)) if (!homes.has(child)) homes.set(child, [...path, label]);
  }
  const lines = (part: Part, path: string[]): string[] =>
    sorted(part).flatMap(([label, child]) => {
      const start = " ".repeat(path.length) + label;
      const home = homes.get(child).join(" > ");
      if (home !== [...path, label].join(" > ")) return `${start}\tsee ${home}`;
      return [[start, ...[...child.facts].sort()].join("\t"), ...lines(child, [...path, label])];
    });
  return `${lines(root, []).join("\n")}\n`;
}

export function fromOutline(text: string): Part {
  const ancestors = [newPart()];
  const pointers: [Part, string, string][] = [];
  for (const line of text.trimEnd().split(/\r?\n/)) {
    const depth = line.search(/\S/);
    const [label, ...facts] = line.slice(depth).split("\t");
    if (facts[0]?.startsWith("see ")) pointers.push([ancestors[depth], label, facts[0].slice(4)]);
    ancestors[depth + 1] = newPart(...facts);
    ancestors[depth].parts.set(label, ancestors[depth + 1]);
  }
  const [root] = ancestors;
  const find = (home: string) => home.split(" > ").reduce((part, label) => part.parts.get(label), root);
  for (const [parent, label, home] of pointers) parent.parts.set(label, find(home));
  return root;
}
