import { type Figure, median, typical } from "../figures.ts";
import type { Rig } from "../rig.ts";

const ROUND = { sessions: 100, steps: 100 };
const STEPS_A_ROUND = ROUND.sessions * ROUND.steps;

async function residentMegabytes(url: string): Promise<number> {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  return Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)?.[1]) / 1e6;
}

export async function memory(rig: Rig): Promise<Figure[]> {
  const { agents, server, stop } = await rig.install();
  const sizes: number[] = [];
  while (sizes.length * STEPS_A_ROUND < 1_000_000) {
    await agents.call("steps", [server.url], ROUND);
    sizes.push(await residentMegabytes(server.url));
  }
  await stop();
  // The collector makes one reading jump about, so each side is the five readings around its point.
  const early = sizes.slice(7, 12);
  const late = sizes.slice(-5);
  return [
    {
      id: "memory",
      title: "server memory after 1,000,000 steps against after 100,000",
      ratios: late.map((size) => size / median(early)),
      detail: `${typical(late, "MB")} against ${typical(early, "MB")}; highest ${typical([Math.max(...sizes)], "MB")}`,
      must: { atMost: 1.2 },
    },
  ];
}
