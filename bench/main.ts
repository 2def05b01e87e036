import { writeFileSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { Command, Option } from "commander";
import { features } from "./features/measure.ts";
import { DATABASES, type DatabaseKind } from "./features/table.ts";
import type { Figure } from "./figures.ts";
import { dashboard } from "./measures/dashboard.ts";
import { disk, flatness, reading } from "./measures/long-session.ts";
import { memory } from "./measures/memory.ts";
import { python } from "./measures/python.ts";
import { queue } from "./measures/queue.ts";
import { rules } from "./measures/rules.ts";
import { search } from "./measures/search.ts";
import { growing, saver, setups, steps, worker } from "./measures/throughput.ts";
import { waiting, waking } from "./measures/waking.ts";
import { HEADING, toChart, toJson, toLine } from "./report.ts";
import { withRig } from "./rig.ts";

const QUICK = { steps, worker, growing, saver, disk, search, reading, waking, rules };
const ALL = { ...QUICK, flatness, queue, memory, setups, waiting, python };
type Name = keyof typeof ALL;

const {
  quick = false,
  json,
  only,
  chart,
  rows,
  database,
  against,
} = new Command("npm run bench --")
  .description("Measures Holdshort beside DBOS and LangGraph, on a Postgres that it starts")
  .option("--quick", "shorter runs of the comparisons with peers and disk only")
  .option("--json", "print only the ratios")
  .addOption(new Option("--only <measures...>").choices([...Object.keys(ALL), "features", "dashboard"]))
  .option("--against <release>", "also time the dashboard against a built checkout, or a git revision")
  .option("--rows <parts...>", "of the features, only the rows whose id holds one of these")
  .addOption(new Option("--database <kind>", "of the features, only this database").choices(DATABASES))
  .option("--chart <file>", "also draw the comparisons as SVG")
  .parse()
  .opts<{
    quick?: boolean;
    json?: boolean;
    only?: (Name | "features" | "dashboard")[];
    against?: string;
    chart?: string;
    rows?: string[];
    database?: DatabaseKind;
  }>();

const say = (line: string): void => (json ? undefined : console.log(line));
say(
  `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}\n\n${HEADING}`,
);

const figures: Figure[] = [];
function report(measured: Figure[]): void {
  for (const figure of measured) say(toLine(figure));
  figures.push(...measured);
}
const names =
  only?.filter((name) => name !== "features" && name !== "dashboard") ?? (Object.keys(quick ? QUICK : ALL) as Name[]);
const compares = only?.includes("dashboard") ?? against !== undefined;
if (names.length > 0 || compares) {
  await withRig(quick, async (rig) => {
    for (const name of names) report(await ALL[name](rig));
    if (compares) report(await dashboard(rig, against));
  });
}
if (only?.includes("features") ?? !quick) report(await features({ rows, database, rounds: quick ? 1 : 3 }));
if (chart) writeFileSync(chart, toChart(figures));
if (json) console.log(toJson(figures.toSorted((a, b) => Number(!a.must) - Number(!b.must))));
