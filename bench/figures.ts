export interface Figure {
  /** Its key in the JSON output. */
  id: string;
  title: string;
  /** The ratio in each round. */
  ratios: number[];
  /** What was divided, in its own units. */
  detail: string;
  must?: { atLeast: number } | { atMost: number };
}

export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? Number.NaN;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

/** Three significant digits, which is more than any of these measures repeats to. */
export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

export function typical(values: number[], unit: string): string {
  return `${rounded(median(values)).toLocaleString("en-US", { maximumFractionDigits: 3 })} ${unit}`;
}

/** Round by round, so that a slow spell of the machine falls on both sides of a ratio. */
export function divided(above: number[], below: number[]): number[] {
  return above.map((value, round) => value / (below[round] ?? Number.NaN));
}

export function holds({ ratios, must }: Figure): boolean {
  return !must || ("atLeast" in must ? median(ratios) >= must.atLeast : median(ratios) <= must.atMost);
}

/** Runs each in turn, once to warm up and then `rounds` times, starting each round with another. */
export async function alternate<Name extends string>(
  rounds: number,
  runs: Record<Name, (warmingUp: boolean) => Promise<number>>,
): Promise<Record<Name, number[]>> {
  const names = Object.keys(runs) as Name[];
  const results = Object.fromEntries(names.map((name) => [name, [] as number[]])) as Record<Name, number[]>;
  for (let round = 0; round <= rounds; round++) {
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)]) {
      const result = await runs[name](round === 0);
      if (round > 0) results[name].push(result);
    }
  }
  return results;
}

export async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}
