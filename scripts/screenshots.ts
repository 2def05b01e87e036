// Regenerates docs/images from the demo: `npm run build && npx tsx scripts/screenshots.ts`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect as baseExpect, chromium, type Page } from "@playwright/test";
import sharp from "sharp";
import { createClient } from "../sdk/index.ts";
import { packageRoot } from "../server/package-root.ts";
import { spawnServer } from "../test/support/process.ts";
import { findChromium } from "../test/support/programs.ts";

const IMAGES = join(packageRoot(), "docs/images");
const expect = baseExpect.configure({ timeout: 60_000 });

async function save(page: Page, name: string): Promise<void> {
  await expect(page.getByText("Live", { exact: true })).toBeVisible();
  await expect(page.locator(".animate-spin:visible")).toHaveCount(0);
  const path = join(IMAGES, `${name}.png`);
  await sharp(await page.screenshot())
    .png({ palette: true, dither: 0 })
    .toFile(path);
  console.log(`Wrote ${path}`);
}

async function capture(page: Page, url: string): Promise<void> {
  const { sessions, reviews } = createClient({ url });
  const count = async (status: "running" | "waiting"): Promise<number> =>
    (await sessions.list({ status })).items.length;
  const settled = (): Promise<void> =>
    expect.poll(async () => (await count("waiting")) > 0 && (await count("running")) === 0).toBe(true);
  await settled();
  const { items } = await reviews.list({ status: "open", kind: "broken_handoff" });
  const opened = await Promise.all(items.map(({ review_id }) => reviews.get(review_id)));
  const sizeOf = (cause: string): number => items.filter((item) => item.cause === cause).length;
  const [review] = opened
    .filter((each) => each.suggestions.length > 0)
    .sort((a, b) => sizeOf(b.cause) - sizeOf(a.cause));
  if (!review) throw new Error("The demo opened no broken_handoff review with a suggested repair");
  const dialog = page.getByRole("dialog");
  const confirm = dialog.locator('[aria-keyshortcuts="Control+Enter"]');

  await page.goto(`${url}/reviews/${review.review_id}?cause=${encodeURIComponent(review.cause)}`);
  await page.getByRole("region", { name: "Step log" }).locator("[data-seq]").last().waitFor();
  await save(page, "review");

  await page.keyboard.press("f");
  await expect(confirm).toBeEnabled();
  await save(page, "edit");
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();

  await page.keyboard.press("Shift+F");
  await expect(confirm).toBeEnabled();
  await save(page, "fix-all");
  await confirm.click();
  await expect(dialog.getByText(/^All \d+ recovered/)).toBeVisible();
  await settled();

  const refunds = await reviews.list({ status: "open", kind: "question" });
  const refund = refunds.items.find(({ preview }) => preview.includes("Amount 900"));
  if (!refund) throw new Error("The demo asked about no refund of 900");
  await page.goto(`${url}/reviews/${refund.review_id}?kind=question`);
  await page.getByRole("region", { name: "Leading up to it" }).waitFor();
  await save(page, "card");

  await page.goto(`${url}/sessions/${review.session_id}`);
  await page.getByRole("list", { name: "Timeline" }).waitFor();
  await save(page, "session");

  await page.goto(`${url}/insights?range=24h`);
  await page.locator(".recharts-bar-rectangle path").last().waitFor();
  await save(page, "insights");
}

const dataDir = mkdtempSync(join(tmpdir(), "holdshort-screenshots-"));
const server = await spawnServer({ location: { dataDir }, args: ["--demo"], built: true });
try {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await capture(page, server.url).finally(() => browser.close());
} finally {
  await server.kill();
  rmSync(dataDir, { recursive: true, force: true });
}
