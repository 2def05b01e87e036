import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { COMMAND_LINE, leaveLocalAdmin, removeLocalAdmin } from "./access/keys/local.ts";
import type { DatabaseLocation } from "./db/database.ts";
import { type Demo, demoIdentity, demoStatus } from "./demo/demo.ts";
import { Admission } from "./http/admission.ts";
import { type Dashboard, type DashboardMode, openDashboard } from "./http/dashboard.ts";
import { isLoopback } from "./http/origin.ts";
import { handleRequest, type Site } from "./http/site.ts";
import { getCallbackSecret } from "./notifications/callback-secret.ts";
import { appRouter, routes } from "./operations.ts";
import { createRuntime, type Runtime } from "./runtime.ts";
import { readSettings, type Settings } from "./settings.ts";
import { StartupError } from "./startup-error.ts";

/** For the links that a command makes, since its own server ends with it. */
const USUAL_URL = "http://127.0.0.1:4100";
const DRAIN_MS = 10_000;
/** A request that has not arrived whole by then gives up its place. */
const ARRIVAL_MS = 120_000;

export interface ServerOptions {
  location: DatabaseLocation;
  /** 0 takes any free port. */
  port: number;
  host?: string;
  /** Require sign-in even on loopback with no accounts. */
  auth?: boolean;
  /** Next can be opened only once in a process, so servers that follow each other must share a dashboard. */
  dashboard?: DashboardMode | Dashboard;
  /** Default: from the environment. */
  settings?: Settings;
  demo?: (url: () => string, apiKey: () => string) => Demo;
  /** It serves one command of this process: it runs no background jobs, and other commands are not told of it. */
  forCommand?: boolean;
}

export interface RunningServer {
  url: string;
  runtime: Runtime;
  /** Finishes the requests under way, then closes the database. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host = "127.0.0.1", settings = readSettings(process.env) } = options;
  let url = "";
  let demoKey = "";
  const runtime = await createRuntime(
    options.location,
    settings,
    options.demo?.(
      () => url,
      () => demoKey,
    ),
    !options.forCommand,
  );
  if (runtime.demo) demoKey = runtime.keys.mint(demoIdentity(runtime.demo));
  const dataDir = "dataDir" in options.location ? options.location.dataDir : undefined;
  if (dataDir) removeLocalAdmin(dataDir);
  const site: Site = {
    runtime,
    routes,
    router: appRouter,
    address: { host, publicUrl: settings.publicUrl, allowedHosts: settings.allowedHosts },
    admission: new Admission(settings.capacity),
    dashboard: undefined,
  };
  // Longer than the idle time of common proxies and clients, so that it is they who close an idle connection.
  const http = createServer(
    { keepAliveTimeout: 65_000, requestTimeout: ARRIVAL_MS },
    (request, response) => void handleRequest(site, request, response),
  );

  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    if (dataDir && !closing) removeLocalAdmin(dataDir);
    closing ??= shutDown(http, site);
    return closing;
  };
  try {
    if (options.auth || !isLoopback(host)) runtime.access.require();
    await runtime.access.refresh();
    // Made now, so that reading it never writes.
    if (!options.forCommand) await getCallbackSecret(runtime);
    const { dashboard } = options;
    site.dashboard = typeof dashboard === "string" ? await openDashboard(dashboard, http) : dashboard;
    url = await listen(http, host, options.port);
    runtime.access.url = settings.publicUrl?.origin ?? (options.forCommand ? USUAL_URL : url);
    if (dataDir && !options.forCommand) leaveLocalAdmin(dataDir, { url, apiKey: runtime.keys.mint(COMMAND_LINE) });
    if ((await demoStatus(runtime)).active) await runtime.demo?.resume();
  } catch (error) {
    await close();
    throw error;
  }
  return { url, runtime, close };
}

async function listen(http: Server, host: string, port: number): Promise<string> {
  try {
    await once(http.listen({ host, port, backlog: 4096 }), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new StartupError(`Port ${port} on ${host} is in use. Stop what is using it, or pass another --port.`);
    throw new StartupError(`Cannot listen on ${host}, port ${port}: ${message}. Check --host and --port.`);
  }
  const reachableAt = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  return `http://${isIPv6(reachableAt) ? `[${reachableAt}]` : reachableAt}:${(http.address() as AddressInfo).port}`;
}

async function shutDown(http: Server, { runtime, dashboard }: Site): Promise<void> {
  runtime.log.debug("stopping");
  await runtime.demo?.stop();
  runtime.beginStopping();
  const drained = new Promise((resolve) => http.close(resolve));
  const sweep = setInterval(() => http.closeIdleConnections(), 20);
  const cutOff = setTimeout(() => http.closeAllConnections(), DRAIN_MS);
  await drained;
  clearInterval(sweep);
  clearTimeout(cutOff);
  await dashboard?.close();
  await runtime.close();
  runtime.log.debug("stopped");
}
