import type { TestProject } from "vitest/node";
import { openTestPostgres, type TestPostgres } from "./test-postgres.ts";

declare module "vitest" {
  interface ProvidedContext {
    postgres: TestPostgres | undefined;
  }
}

export default async function setUp(project: TestProject) {
  const opened = await openTestPostgres();
  project.provide("postgres", opened?.postgres);
  return opened?.close;
}
