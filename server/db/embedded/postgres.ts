import { closeSync, existsSync, fsyncSync, openSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Extension, PGlite } from "@electric-sql/pglite";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";

type Stop = (reason: string) => never;

/** The part of Emscripten's bridge to Node's file system that syncing needs. */
interface NodeFs {
  realPath(node: unknown): string;
  stream_ops: { fsync?(stream: { nfd?: number; node: unknown }): number };
}

// `-F` turns syncing off, and the default method, fdatasync, does nothing under Emscripten.
const DURABLE_START = [...PGlite.defaultStartParams.filter((flag) => flag !== "-F"), "-c", "wal_sync_method=fsync"];

export async function startPostgres(directory: string | undefined, stop: Stop): Promise<PGlite> {
  const onStderr = (line: string): boolean => {
    const fatal = /^(?:\d{4}-\S+ \S+ \S+ \[\d+\] )?(?:PANIC|FATAL): +(.*)/.exec(line);
    return fatal ? stop(fatal[1] ?? line) : false;
  };
  // Without this the log would quote failed statements, and users' text could pass for a fatal error.
  const quiet = ["-c", "log_min_messages=fatal"];
  if (directory === undefined) {
    return PGlite.create({ extensions: { pg_trgm }, startParams: [...PGlite.defaultStartParams, ...quiet], onStderr });
  }
  if (!existsSync(directory)) await createDirectory(directory);
  // PGlite would take such a folder for a new one, and write over what is left in it.
  if (!existsSync(join(directory, "PG_VERSION"))) stop(`${directory} has lost its PG_VERSION file`);
  return PGlite.create({
    dataDir: directory,
    extensions: { pg_trgm, fsync: realFsync(stop) },
    startParams: [...DURABLE_START, ...quiet],
    onStderr,
  });
}

/** Builds under another name, so that a creation cut short leaves nothing that looks like a database. */
async function createDirectory(directory: string): Promise<void> {
  const unfinished = `${directory}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  await (await PGlite.create({ dataDir: unfinished })).close();
  for (const path of readdirSync(unfinished, { recursive: true, encoding: "utf8" })) syncPath(join(unfinished, path));
  syncPath(unfinished);
  renameSync(unfinished, directory);
  syncPath(dirname(directory));
}

/** An extension only because that is the hook which runs before Postgres starts and replays its log. */
function realFsync(stop: Stop): Extension {
  const install = (module: unknown): void => {
    const { NODEFS } = module as { NODEFS: NodeFs };
    NODEFS.stream_ops.fsync = (stream): number => {
      try {
        if (stream.nfd === undefined) syncPath(NODEFS.realPath(stream.node));
        else fsyncSync(stream.nfd);
        return 0;
      } catch (error) {
        // After a failed sync the kernel may have dropped the pages; only replaying the log is safe.
        return stop((error as Error).message);
      }
    };
  };
  return {
    name: "fsync",
    setup: async (_postgres, options) => ({
      emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), install] },
    }),
  };
}

function syncPath(path: string): void {
  // Windows syncs only what is open for writing, and no folders.
  const windows = process.platform === "win32";
  if (windows && statSync(path).isDirectory()) return;
  const descriptor = openSync(path, windows ? "r+" : "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
