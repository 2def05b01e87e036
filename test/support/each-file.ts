import { afterAll } from "vitest";
import { removeFreshDatabases } from "./databases.ts";
import { killRemainingProcesses } from "./process.ts";

// Registered before the test file's own hooks, so it runs after them.
afterAll(async () => {
  await killRemainingProcesses();
  await removeFreshDatabases();
});
