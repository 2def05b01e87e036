import type { Page } from "@playwright/test";
import { expect } from "./fixtures.ts";
import { dialog, evidence } from "./reviews.ts";

export const PHONE = { width: 390, height: 664 };

export const card = (page: Page) => evidence(page).getByRole("region", { name: "Card" });
export const input = (page: Page, name: string) => card(page).getByRole("textbox", { name, exact: true });

export async function openCard(page: Page, reviewId: string | null) {
  await page.goto(`/reviews/${reviewId}`);
  await expect(card(page).getByRole("button", { name: "Deny" })).toBeVisible();
}

/** Presses each key with no pause, as a practised operator would. */
export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function confirm(page: Page) {
  await expect(dialog(page)).toBeVisible();
  await press(page, "Enter");
  await expect(dialog(page)).toBeHidden();
}
