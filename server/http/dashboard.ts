import { existsSync } from "node:fs";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { join } from "node:path";
import { packageRoot } from "../package-root.ts";
import { StartupError } from "../startup-error.ts";
import { sendCompressed } from "./static-files.ts";

export type DashboardMode = "production" | "development";

export interface Dashboard {
  mode: DashboardMode;
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  close(): Promise<void>;
}

/** Next serves the pages and nothing else: all data goes through tRPC, so no server code is in its bundle. */
export async function openDashboard(mode: DashboardMode, httpServer: Server): Promise<Dashboard> {
  const dir = packageRoot();
  const built = join(dir, process.env.HOLDSHORT_NEXT_DIR ?? ".next");
  if (mode === "production" && !existsSync(join(built, "BUILD_ID"))) {
    throw new StartupError("The dashboard has not been built. Run `npm run build`, or serve with --no-dashboard.");
  }
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  const { default: next } = await import("next");
  const app = next({ dir, dev: mode === "development", httpServer, quiet: mode === "production" });
  await app.prepare();
  const render = app.getRequestHandler();
  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (mode === "development" || !(await sendCompressed(built, request, response))) await render(request, response);
  }
  return { mode, handle, close: () => app.close() };
}
