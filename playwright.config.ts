import { defineConfig } from "@playwright/test";
import { findChromium } from "./test/support/programs.ts";

export default defineConfig({
  testDir: "e2e",
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    browserName: "chromium",
    viewport: { width: 1440, height: 900 },
    screenshot: "only-on-failure",
    // Without a path, Playwright uses the browser that it installed itself.
    launchOptions: { executablePath: findChromium() },
  },
});
