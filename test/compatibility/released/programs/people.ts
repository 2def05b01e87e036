// Copied beside the manual's programs, and compiled with them.
import { setTimeout as sleep } from "node:timers/promises";
import { type Client, createClient, type Review, type Session, type Worker } from "holdshort";

type Named = { session_id: string };
type Decision = Parameters<Client["reviews"]["decide"]>[1];

export const user_context = { user_id: "u-7", originating_task: "qualify_lead" };

export async function ended({ session_id }: Named): Promise<Session> {
  const client = createClient();
  for (const until = Date.now() + 30_000; ; await sleep(20)) {
    const session = await client.sessions.get(session_id);
    if (session.status === "completed") return session;
    if (Date.now() > until) throw new Error(`The session did not complete: ${JSON.stringify(session)}`);
  }
}

export async function runOnce<Input>(
  pipeline: { start(input: Input, options: { user_context: typeof user_context }): Promise<Named>; work(): Worker },
  input: Input,
): Promise<Session["payload"]> {
  const session = await pipeline.start(input, { user_context });
  const worker = pipeline.work();
  return (await ended(session).finally(() => worker.stop())).payload;
}

/** Stands in for an operator while `work` runs. */
export async function deciding<Result>(
  decide: (review: Review) => Decision,
  work: () => Promise<Result>,
  client = createClient(),
): Promise<Result> {
  let working = true;
  async function operate(): Promise<void> {
    for (; working; await sleep(20)) {
      for await (const { review_id } of client.reviews.list({ status: "open" })) {
        const review = await client.reviews.get(review_id);
        await client.reviews.decide(review, decide(review));
      }
    }
  }
  const worked = work().finally(() => {
    working = false;
  });
  return (await Promise.all([worked, operate()]))[0];
}
