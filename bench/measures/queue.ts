import { type Client, createClient } from "../../sdk/index.ts";
import { queryOnce } from "../../test/support/postgres-cluster.ts";
import { timeQueues } from "../browser.ts";
import { alternate, divided, type Figure, median, milliseconds, typical } from "../figures.ts";
import type { Installation, Rig } from "../rig.ts";
import { seedQueue } from "../seed-queue.ts";

const READS_A_ROUND = 30;

interface Target {
  session_id: string;
  review_id: string;
}

/** Each says whether it found what it should. */
const READS: Record<string, [title: string, read: (client: Client, target: Target) => Promise<boolean>]> = {
  queue_page: [
    "a page of the queue",
    async ({ reviews }) => (await reviews.list({ status: "open" })).items.length === 50,
  ],
  queue_causes: ["the causes", async ({ causes }) => (await causes.list()).items.length === 20],
  queue_search: [
    "searching the queue by id",
    async ({ reviews }, { session_id }) =>
      (await reviews.list({ status: "open", q: session_id })).items[0]?.session_id === session_id,
  ],
  session_search: [
    "searching sessions by id",
    async ({ sessions }, { session_id }) =>
      (await sessions.list({ q: session_id })).items[0]?.session_id === session_id,
  ],
  queue_review: [
    "one review, not read before",
    async ({ reviews }, { review_id }) => (await reviews.get(review_id)).session?.step_log.length === 9,
  ],
};

/** Gives the median time of a round of reads, each of another session. */
async function readerOf(
  { server, databaseUrl }: Installation,
  read: (typeof READS)[string][1],
): Promise<() => Promise<number>> {
  const client = createClient({ url: server.url });
  const sql =
    "SELECT session_id, review_id FROM reviews WHERE session_id NOT LIKE 'original-%' ORDER BY random() LIMIT 500";
  const targets: Target[] = await queryOnce(databaseUrl, sql);
  return async () => {
    const times: number[] = [];
    for (const target of targets.splice(0, READS_A_ROUND)) {
      times.push(
        await milliseconds(async () => {
          if (!(await read(client, target))) throw new Error(`A read of ${target.session_id} gave the wrong answer`);
        }),
      );
    }
    return median(times);
  };
}

export async function queue(rig: Rig): Promise<Figure[]> {
  const [small, large] = [await rig.install(), await rig.install()];
  await seedQueue(small, 1000);
  await seedQueue(large, 100_000);
  const figures: Figure[] = [];
  for (const [id, [title, read]] of Object.entries(READS)) {
    const times = await alternate(rig.rounds, {
      small: await readerOf(small, read),
      large: await readerOf(large, read),
    });
    figures.push({
      id,
      title: `${title}, at 100,000 open reviews against 1,000`,
      ratios: divided(times.large, times.small),
      detail: `${typical(times.large, "ms")} against ${typical(times.small, "ms")}`,
      must: { atMost: 2 },
    });
  }
  const [few, many] = await timeQueues(rig.rounds, small.server.url, large.server.url);
  await Promise.all([small.stop(), large.stop()]);
  const titles = {
    first_load: "the queue's first load in a browser",
    next_review: "from j to the next review's evidence",
  };
  for (const id of ["first_load", "next_review"] as const) {
    const detail = `${typical(many[id], "ms")} against ${typical(few[id], "ms")}`;
    figures.push({
      id: `queue_${id}`,
      title: `${titles[id]}, at 100,000 against 1,000`,
      ratios: divided(many[id], few[id]),
      detail,
    });
  }
  return figures;
}
