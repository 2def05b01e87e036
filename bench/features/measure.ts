import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createDatabase, startCluster } from "../../test/support/postgres-cluster.ts";
import { killRemainingProcesses } from "../../test/support/process.ts";
import { alternate, divided, type Figure, median, typical } from "../figures.ts";
import { serve } from "../rig.ts";
import { DATABASES, type DatabaseKind, type Row, type Site, type Table, type Timed } from "./table.ts";
import { TABLES } from "./tables.ts";

export interface Choice {
  /** Keeps the rows whose id holds one of these. */
  rows?: string[];
  database?: DatabaseKind;
  rounds: number;
}

const MUST = { atMost: 12 };

interface Side {
  site: Site;
  tools: unknown;
}

function idOf({ feature, via }: Row<unknown>, database: DatabaseKind): string {
  return `${feature} ${via} ${database}`.toLowerCase().replace(/\W+/g, "_");
}

/** A search answers once all is indexed, so what came before it costs nothing afterwards. */
async function settle({ server }: Site): Promise<void> {
  await (await fetch(`${server.url}/api/v1/sessions?q=nothing-has-this`)).text();
}

function timerOf(row: Row<unknown>, size: number, { site, tools }: Side): () => Promise<number> {
  let timed: Timed | undefined;
  return async () => {
    if (!timed || !row.repeats) timed = await row.prepare(size, tools);
    await settle(site);
    const began = performance.now();
    const own = await timed();
    const took = typeof own === "number" ? own : performance.now() - began;
    await settle(site);
    return took;
  };
}

async function measureRow(row: Row<unknown>, database: DatabaseKind, [few, many]: [Side, Side], rounds: number) {
  const [size, of] = row.usual;
  const [usual, tenfold] = [timerOf(row, size, few), timerOf(row, size * 10, many)];
  // On a server that both sizes share, the smaller one warms it up for both.
  const times = await alternate(rounds, {
    usual,
    tenfold: async (warmingUp) => (warmingUp && few === many && !row.repeats ? 0 : tenfold()),
  });
  return {
    id: idOf(row, database),
    title: `${row.feature} (${row.via}, ${database}), ${(size * 10).toLocaleString("en-US")} ${of} against ${size.toLocaleString("en-US")}`,
    ratios: divided(times.tenfold, times.usual),
    detail: `${typical(times.tenfold, "ms")} against ${typical(times.usual, "ms")}`,
    must: MUST,
  } satisfies Figure;
}

async function measureTable(table: Table, database: DatabaseKind, postgresUrl: string, choice: Choice) {
  const rows = table.rows.filter(
    (row) =>
      (row.only ?? database) === database && (choice.rows?.some((part) => idOf(row, database).includes(part)) ?? true),
  );
  if (rows.length === 0) return [];
  const undo: (() => unknown)[] = [];
  const open = async (scale: 1 | 10): Promise<Side> => {
    const folder = mkdtempSync(join(tmpdir(), "holdshort-bench-"));
    undo.push(() => rmSync(folder, { recursive: true, force: true }));
    const args = table.serve ?? ["--no-dashboard"];
    const location =
      database === "postgres" ? { url: (await createDatabase(postgresUrl)).url } : { dataDir: join(folder, "data") };
    const server = await (location.dataDir === undefined
      ? serve(args, { DATABASE_URL: location.url })
      : serve([...args, "--data", location.dataDir]));
    const site = { server, location, folder };
    undo.push(() => site.server.kill());
    const tools = await table.setUp(site, scale);
    undo.push(() => table.tearDown?.(tools));
    return { site, tools };
  };
  try {
    const few = await open(1);
    const many = table.apart ? await open(10) : few;
    const figures: Figure[] = [];
    for (const row of rows) {
      try {
        const figure = await measureRow(row, database, [few, many], choice.rounds);
        console.error(`${figure.id}: ${figure.detail}`);
        figures.push(figure);
      } catch (error) {
        console.error(`${idOf(row, database)} failed:`, error);
        figures.push({
          id: idOf(row, database),
          title: idOf(row, database),
          ratios: [Infinity],
          detail: "failed",
          must: MUST,
        });
        process.exitCode = 1;
      }
    }
    return figures;
  } finally {
    for (const step of undo.toReversed()) await step();
  }
}

/** Each feature at ten times its usual size against that size, worst first. */
export async function features(choice: Choice): Promise<Figure[]> {
  const postgres = await startCluster({ fsync: "on", synchronous_commit: "on", max_connections: "200" });
  const figures: Figure[] = [];
  try {
    for (const database of choice.database ? [choice.database] : DATABASES)
      for (const table of TABLES) figures.push(...(await measureTable(table, database, postgres.url, choice)));
  } finally {
    await killRemainingProcesses();
    await postgres.stop();
  }
  if (figures.length === 0) throw new Error(`No row's id holds ${choice.rows?.join(" or ")}`);
  return figures.toSorted((a, b) => median(b.ratios) - median(a.ratios));
}
