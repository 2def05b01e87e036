import { randomBytes, randomInt, randomUUID } from "node:crypto";
import { milliseconds } from "./figures.ts";

export interface Workload {
  sessions: number;
  /** For each session. */
  steps: number;
  /** Each step adds a message of 1 KB. Otherwise it replaces a text of 2 KB. */
  growing?: boolean;
  /** Random characters instead of words, so that Postgres cannot compress them. */
  random?: boolean;
}

export interface Timing {
  steps: number;
  elapsedMs: number;
  ids: string[];
}

const WORDS = Array.from({ length: 2000 }, () =>
  String.fromCharCode(...Array.from({ length: randomInt(2, 10) }, () => randomInt(97, 123))),
);

function prose(bytes: number): string {
  const words = Array.from(
    { length: bytes / 4 },
    () => WORDS[Math.floor(WORDS.length * Math.random() * Math.random())],
  );
  return words.join(" ").padEnd(bytes).slice(0, bytes);
}

export function textsFor({ steps, growing, random }: Workload): string[] {
  const bytes = growing ? 1024 : 2048;
  return Array.from({ length: steps }, () => (random ? randomBytes(bytes * 0.75).toString("base64") : prose(bytes)));
}

/**
 * Times `session` for all the workload's sessions at once. Then `stored` must find, for each, every step and the last
 * text: a contender that skips a write fails the run.
 */
export async function timeSessions(
  workload: Workload,
  session: (id: string, texts: string[]) => Promise<unknown>,
  stored: (id: string) => Promise<{ steps: number; last: unknown }>,
): Promise<Timing> {
  const texts = textsFor(workload);
  const ids = Array.from({ length: workload.sessions }, () => randomUUID());
  const elapsedMs = await milliseconds(() => Promise.all(ids.map((id) => session(id, texts))));
  for (const id of ids) {
    const { steps, last } = await stored(id);
    if (steps !== texts.length) throw new Error(`${steps} of ${texts.length} steps are stored for ${id}`);
    if (last !== texts.at(-1)) throw new Error(`The last step of ${id} is not stored as it was sent`);
  }
  return { steps: ids.length * texts.length, elapsedMs, ids };
}
