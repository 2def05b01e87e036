import { spawnProcess } from "../../test/support/process.ts";
import { missingPython, pythonAt } from "../../test/support/python.ts";
import { divided, type Figure, typical } from "../figures.ts";
import type { Rig } from "../rig.ts";
import { bytesIn } from "./long-session.ts";

const [FEW, MANY] = [200, 2000];

interface Cost {
  seconds: number;
  bytes: number;
}

async function runGraph(steps: number, ...url: string[]): Promise<Cost> {
  const args = ["bench/contenders/python_saver.py", String(steps), ...url];
  const env = { PYTHONPATH: "python/src", LANGSMITH_TRACING: "false" };
  const { code, stdout, stderr } = await spawnProcess(pythonAt("3.12"), args, { env }).finished;
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

function growth(id: string, saver: string, few: Cost[], many: Cost[], must?: Figure["must"]): Figure[] {
  const of = (costs: Cost[], key: keyof Cost): number[] => costs.map((cost) => cost[key]);
  const rate = (costs: Cost[], steps: number): string =>
    typical(
      costs.map(({ seconds }) => steps / seconds),
      "steps/s",
    );
  const size = (costs: Cost[]): string =>
    typical(
      costs.map(({ bytes }) => bytes / 1e6),
      "MB",
    );
  const figure = (what: string, key: keyof Cost, detail: string): Figure => ({
    id: `${id}_${what}`,
    title: `${what} for 2,000 growing steps of a Python graph against 200, with ${saver}`,
    ratios: divided(of(many, key), of(few, key)),
    detail,
    must,
  });
  return [
    figure("time", "seconds", `${rate(many, MANY)} against ${rate(few, FEW)}`),
    figure("storage", "bytes", `${size(many)} against ${size(few)}`),
  ];
}

export async function python(rig: Rig): Promise<Figure[]> {
  const missing = missingPython();
  if (missing) {
    console.error(missing);
    return [];
  }
  const { server, databaseUrl, settle, stop } = await rig.install();
  async function saved(steps: number): Promise<Cost> {
    const before = await bytesIn(databaseUrl);
    const { seconds } = await runGraph(steps, server.url);
    await settle();
    return { seconds, bytes: (await bytesIn(databaseUrl)) - before };
  }
  await saved(MANY / 2);
  const [few, many]: [Cost[], Cost[]] = [[], []];
  while (many.length < (rig.quick ? 3 : rig.rounds)) {
    few.push(await saved(FEW));
    many.push(await saved(MANY));
  }
  await stop();
  // It takes gigabytes, and so has one round.
  const inMemory = growth("python_memory", "InMemorySaver", [await runGraph(FEW)], [await runGraph(MANY)]);
  return [...growth("python", "our saver", few, many, { atMost: 12 }), ...inMemory];
}
