import { chromium, type Page } from "@playwright/test";
import { createClient } from "../sdk/index.ts";
import { findChromium } from "../test/support/programs.ts";
import { median } from "./figures.ts";

const PRESSES = 8;
/** A person looks at a review before moving on. */
const LOOK_MS = 400;

/** By the page's own clock: the time of the frame after this session's evidence appears. */
function shownAt(page: Page, sessionId: string | null): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const look = () => document.querySelector('[aria-label="Evidence"] [aria-label="Copy ${sessionId}"]')
      ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  })`);
}

/** Milliseconds in each round, from an empty browser cache. */
export async function timeBrowser(
  url: string,
  rounds: number,
): Promise<Record<"first_load" | "next_review", number[]>> {
  const { items } = await createClient({ url }).reviews.list({ status: "open", limit: PRESSES + 1 });
  const [first = null, ...following] = items.map(({ session_id }) => session_id);
  const browser = await chromium.launch({ executablePath: findChromium() });
  const times = { first_load: [] as number[], next_review: [] as number[] };
  try {
    for (let round = 0; round <= rounds; round++) {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      await page.goto(`${url}/reviews`, { waitUntil: "commit" });
      const loaded = await shownAt(page, first);
      await page.evaluate("addEventListener('keydown', (event) => { window.pressedAt = event.timeStamp }, true)");
      const delays: number[] = [];
      for (const sessionId of following) {
        await page.waitForTimeout(LOOK_MS);
        const [shown] = await Promise.all([shownAt(page, sessionId), page.keyboard.press("j")]);
        delays.push(shown - (await page.evaluate<number>("window.pressedAt")));
      }
      await page.close();
      if (round === 0) continue;
      times.first_load.push(loaded);
      times.next_review.push(median(delays));
    }
  } finally {
    await browser.close();
  }
  return times;
}
