import { readdirSync, readFileSync } from "node:fs";

export interface Block {
  page: string;
  line: number;
  language: string;
  text: string;
}

export const FENCE = /^( *)(`{3,}|~{3,})([^\n]*)\n(.*?)^ *\2$/gms;

export const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync("docs", { recursive: true, encoding: "utf8" }).flatMap((name) =>
    name.endsWith(".md") ? `docs/${name}` : [],
  ),
];

export const pageNamed = (name: string) => PAGES.find((page) => page.endsWith(`/${name}.md`)) ?? name;

export const BLOCKS: Block[] = PAGES.flatMap((page) => {
  const source = readFileSync(page, "utf8");
  return [...source.matchAll(FENCE)].map(({ index, 1: indent, 3: language, 4: text }) => ({
    page,
    line: source.slice(0, index).split("\n").length,
    language,
    text: text.replace(new RegExp(`^${indent}`, "gm"), ""),
  }));
});

/** The blocks that some test has taken. */
export const taken = new Set<Block>();

/** The one block of a page that has these words. */
export function take(page: string, language: string, words: string): string {
  const found = BLOCKS.filter((one) => one.page === page && one.language === language && one.text.includes(words));
  if (found.length !== 1) throw new Error(`${page} has ${found.length} ${language} blocks with "${words}"`);
  taken.add(found[0]);
  return found[0].text;
}
