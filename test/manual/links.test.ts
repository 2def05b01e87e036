import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { FENCE, PAGES } from "./pages.ts";

const proseOf = (page: string) => readFileSync(page, "utf8").replace(FENCE, "");

/** As GitHub makes them from headings. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const links = PAGES.flatMap((page) =>
  [...proseOf(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)].map(([written, path, anchor]) => {
    return { place: `${page}: ${written}`, page, file: path ? join(dirname(page), path) : page, anchor };
  }),
);

test("every relative link leads to a file, and every anchor to a heading", () => {
  const broken = links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)));
  expect(broken.map(({ place }) => place)).toEqual([]);
});

test("every page is linked from another", () => {
  const unlinked = PAGES.filter((one) => !links.some(({ page, file }) => file === one && page !== one));
  expect(unlinked.filter((page) => page !== "README.md")).toEqual([]);
});
