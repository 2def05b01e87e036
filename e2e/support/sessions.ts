import type { APIRequestContext, Page } from "@playwright/test";
import { seriousFindings } from "./accessibility.ts";
import { expect } from "./fixtures.ts";

export const sessionPath = (id: string) => `/sessions/${encodeURIComponent(id)}`;

/** A body given as text is sent as it is, so that its numbers keep their spelling. */
export async function post(request: APIRequestContext, path: string, body: object | string) {
  const data = Buffer.from(typeof body === "string" ? body : JSON.stringify(body));
  const response = await request.post(`/api/v1${path}`, { data, headers: { "content-type": "application/json" } });
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

export async function get(request: APIRequestContext, path: string) {
  return (await request.get(`/api/v1${path}`)).json();
}

/** Selects the first occurrence of some text with the editor's own search, and types over it. */
export async function replaceInEditor(page: Page, before: string, after: string) {
  await page.getByRole("tab", { name: "JSON" }).click();
  await page.getByRole("textbox", { name: "Payload" }).press("ControlOrMeta+f");
  const find = page.getByRole("textbox", { name: "Find" });
  await find.clear();
  await find.pressSequentially(before);
  await find.press("Enter");
  await page.locator(".cm-search").getByRole("button", { name: "close" }).click();
  await page.keyboard.insertText(after);
}

export async function expectAccessible(page: Page) {
  expect(await seriousFindings(page)).toEqual([]);
}
