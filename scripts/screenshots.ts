// Regenerates the README's screenshot from the demo: `npm run build && npx tsx scripts/screenshots.ts`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { createClient } from "../sdk/index.ts";
import { packageRoot } from "../server/package-root.ts";
import { spawnServer } from "../test/support/process.ts";
import { findChromium } from "../test/support/programs.ts";

const IMAGE = join(packageRoot(), "docs/images/review.png");
const PATIENCE = { timeout: 60_000 };

async function capture(url: string): Promise<void> {
  const { sessions, reviews } = createClient({ url });
  const count = async (status: "running" | "waiting"): Promise<number> =>
    (await sessions.list({ status })).items.length;
  await expect.poll(async () => (await count("waiting")) > 0 && (await count("running")) === 0, PATIENCE).toBe(true);
  const [review] = (await reviews.list({ status: "open", kind: "broken_handoff", q: "needs" })).items;
  if (!review) throw new Error("The demo opened no broken_handoff review");

  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 });
    await page.goto(`${url}/reviews/${review.review_id}`);
    await page.getByRole("region", { name: "Step log" }).locator("[data-seq]").last().waitFor();
    await page.getByText("Live", { exact: true }).waitFor();
    await page.screenshot({ path: IMAGE });
  } finally {
    await browser.close();
  }
}

const dataDir = mkdtempSync(join(tmpdir(), "holdshort-screenshots-"));
const server = await spawnServer({ location: { dataDir }, args: ["--demo"], built: true });
try {
  await capture(server.url);
  console.log(`Wrote ${IMAGE}`);
} finally {
  await server.kill();
  rmSync(dataDir, { recursive: true, force: true });
}
