import { type Browser, chromium, type Page } from "@playwright/test";
import { createClient } from "../sdk/index.ts";
import { findChromium } from "../test/support/programs.ts";
import { alternate } from "./figures.ts";

const PRESSES = 8;
/** A person looks at a review before moving on. */
const LOOK_MS = 400;

export interface QueueTimes {
  first_load: number[];
  next_review: number[];
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium() });
}

/** With an empty cache. */
export function newPage(browser: Browser): Promise<Page> {
  return browser.newPage({ viewport: { width: 1440, height: 900 } });
}

/** By the page's own clock: when the first frame was drawn in which `condition`, an expression, holds. */
export function drawnAt(page: Page, condition: string): Promise<number> {
  return page.evaluate(`new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("Never on screen: " + ${JSON.stringify(condition)})), 60000);
    const look = () => (${condition}) ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  })`);
}

/** Milliseconds from a key to the frame in which `condition` holds. */
export async function timeKey(page: Page, key: string, condition: string): Promise<number> {
  await page.evaluate("onkeydown ??= (event) => { window.pressedAt = event.timeStamp }; 0");
  const drawn = drawnAt(page, condition);
  await page.keyboard.press(key);
  return (await drawn) - (await page.evaluate<number>("window.pressedAt"));
}

/** This session's evidence is on screen, with rows in its step log and its state. */
export function showsEvidence(sessionId: string | null): string {
  const parts = [`[aria-label="Copy ${sessionId}"]`, "[data-seq]", '[data-rows][aria-label^="State"] [data-index]'];
  return parts.map((part) => `document.querySelector('[aria-label="Evidence"] ${part}')`).join(" && ");
}

async function visitQueue(browser: Browser, url: string): Promise<{ firstLoad: number; nextReview: number }> {
  const { items } = await createClient({ url }).reviews.list({ status: "open", limit: PRESSES + 1 });
  const [first = null, ...following] = items.map(({ session_id }) => session_id);
  const page = await newPage(browser);
  await page.goto(`${url}/reviews`, { waitUntil: "commit" });
  const firstLoad = await drawnAt(page, showsEvidence(first));
  let waited = 0;
  for (const sessionId of following) {
    await page.waitForTimeout(LOOK_MS);
    waited += await timeKey(page, "j", showsEvidence(sessionId));
  }
  await page.close();
  return { firstLoad, nextReview: waited / following.length };
}

/** Milliseconds in each round, for two servers that take turns in one browser. */
export async function timeQueues(rounds: number, one: string, other: string): Promise<[QueueTimes, QueueTimes]> {
  const browser = await launchBrowser();
  const presses = { one: [] as number[], other: [] as number[] };
  const visit = (url: string, into: number[]) => async (warmingUp: boolean) => {
    const { firstLoad, nextReview } = await visitQueue(browser, url);
    if (!warmingUp) into.push(nextReview);
    return firstLoad;
  };
  try {
    const loads = await alternate(rounds, { one: visit(one, presses.one), other: visit(other, presses.other) });
    return [
      { first_load: loads.one, next_review: presses.one },
      { first_load: loads.other, next_review: presses.other },
    ];
  } finally {
    await browser.close();
  }
}
