import { existsSync } from "node:fs";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { join } from "node:path";
import { packageRoot } from "../package-root.ts";
import { StartupError } from "../startup-error.ts";

export type DashboardMode = "production" | "development";

export interface Dashboard {
  mode: DashboardMode;
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  close(): Promise<void>;
}

/** Next serves the pages and nothing else: all data goes through tRPC, so no server code is in its bundle. */
export async function openDashboard(mode: DashboardMode, httpServer: Server): Promise<Dashboard> {
  const dir = packageRoot();
  if (mode === "production" && !existsSync(join(dir, process.env.HOLDSHORT_NEXT_DIR ?? ".next", "BUILD_ID"))) {
    throw new StartupError("The dashboard has not been built. Run `npm run build`, or serve with --no-dashboard.");
  }
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  const { default: next } = await import("next");
  const app = next({ dir, dev: mode === "development", httpServer, quiet: mode === "production" });
  await app.prepare();
  return { mode, handle: app.getRequestHandler(), close: () => app.close() };
}
