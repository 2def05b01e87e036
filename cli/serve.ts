import { setFlagsFromString } from "node:v8";
import { Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_DATA_DIR, databaseLocation } from "./location.ts";

interface ServeOptions {
  port: number;
  host: string;
  data: string;
  memory?: boolean;
  endWithInput?: boolean;
  auth?: boolean;
  demo?: boolean;
  dashboard: boolean;
  dev?: boolean;
}

export function serveCommand(): Command {
  return new Command("serve")
    .description("run the API and the dashboard, on DATABASE_URL or else on the embedded database")
    .option("--port <port>", "0 takes any free port", parsePort, 4100)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--data <dir>", "the embedded database's folder", DEFAULT_DATA_DIR)
    .addOption(new Option("--memory", "keep everything in memory, for tests").conflicts("data"))
    .option("--end-with-input", "stop when standard input closes, as it does when a parent process dies")
    .option("--auth", "require sign-in, even on loopback with no accounts")
    .option("--demo", "add the demo's sessions and run its worker")
    .option("--no-dashboard", "serve the API alone")
    .addOption(new Option("--dev", "serve the dashboard from source").hideHelp())
    .action(serve);
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("It must be a number from 0 to 65535.");
  return Number(text);
}

async function serve(options: ServeOptions): Promise<void> {
  // On a machine with memory to spare, V8 lets garbage grow to three times the live heap before it collects.
  setFlagsFromString("--heap-growing-percent=50");
  // Loaded here so that the other commands start without the server's dependencies.
  const [{ startServer }, { demoStatus, startDemo }, { createDemo }, { firstAdminLink, hasAdmin }] = await Promise.all([
    import("../server/start.ts"),
    import("../server/demo/demo.ts"),
    import("./demo/index.ts"),
    import("../server/access/sign-in/links.ts"),
  ]);
  const location = options.memory ? ({ memory: true } as const) : databaseLocation(options.data);
  const mode = options.dev ? "development" : "production";
  const { port, host } = options;
  const server = await startServer({
    location,
    port,
    host,
    auth: options.auth,
    dashboard: options.dashboard ? mode : undefined,
    demo: createDemo,
  });
  const stop = () => void server.close().then(() => process.exit(0));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, stop);
  if (options.endWithInput) process.stdin.once("end", stop).resume();

  if (options.demo) await startDemo(server.runtime);
  console.log(`Holdshort is at ${server.url}`);
  const elsewhere = options.memory ? "memory, and is lost when it stops" : "the database at DATABASE_URL";
  console.log(`Its data is in ${"dataDir" in location ? location.dataDir : elsewhere}`);
  const needsAdmin = server.runtime.access.required && !(await hasAdmin(server.runtime.database.prisma));
  if (needsAdmin && !options.dashboard) {
    // The first admin's link opens a page of the dashboard, so it would lead nowhere.
    const where = "dataDir" in location ? ` --data ${JSON.stringify(location.dataDir)}` : "";
    console.log(`Requests need a key. Make one with: holdshort keys create --role admin${where}`);
    console.log("To create the first admin's account, start once without --no-dashboard.");
  } else if (needsAdmin) {
    const { url } = await firstAdminLink(server.runtime);
    console.log(`Create the first admin at ${url} (it works once, for a day)`);
  } else if (options.dashboard && (await demoStatus(server.runtime)).empty) {
    console.log("There are no sessions yet. Open the address to try the demo, or start again with --demo.");
  }
}
