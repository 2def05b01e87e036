// Given a database's location, it serves that with the built dashboard. Given `false`, it stops serving.
import { createServer } from "node:http";
import { createDemo } from "../../cli/demo/index.ts";
import type { DatabaseLocation } from "../../server/db/database.ts";
import { openDashboard } from "../../server/http/dashboard.ts";
import { type RunningServer, startServer } from "../../server/start.ts";

const opening = openDashboard("production", createServer());
let server: RunningServer | undefined;

process.on("disconnect", () => process.exit());
process.on("message", async (location: DatabaseLocation | false) => {
  await server?.close();
  const dashboard = { ...(await opening), close: async () => {} };
  server = location ? await startServer({ location, port: 0, dashboard, demo: createDemo }) : undefined;
  process.send(server?.url ?? "");
});
