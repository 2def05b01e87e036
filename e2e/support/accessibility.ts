import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";
import type Axe from "axe-core";

declare const axe: typeof Axe;

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export async function seriousFindings(page: Page, onlyRules?: string[]): Promise<string[]> {
  // Just after a navigation the title is still on its way, and colours that are fading in have too little contrast.
  await page.waitForFunction(
    () =>
      document.title !== "" &&
      document.getAnimations().every((one) => one.playState !== "running" || one.effect.getTiming().iterations > 1),
  );
  // Loading axe takes longer than a scan, so a document gets it once.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  return page.evaluate(async (runOnly) => {
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
  }, onlyRules);
}
