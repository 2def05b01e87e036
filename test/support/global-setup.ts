import type { TestProject } from "vitest/node";
import { startCluster } from "./postgres-cluster.ts";
import { findPostgres } from "./programs.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** A server on which tests may create databases; empty when there is none. */
    postgresUrl: string;
  }
}

export default async function setUp(project: TestProject) {
  if (process.env.TEST_DATABASE_URL || !findPostgres()) {
    project.provide("postgresUrl", process.env.TEST_DATABASE_URL ?? "");
    return;
  }
  // An odd time zone, so that any code which assumes UTC fails.
  const cluster = await startCluster({ fsync: "off", max_connections: "200", timezone: "Asia/Kathmandu" });
  project.provide("postgresUrl", cluster.url);
  return cluster.stop;
}
