import { expect, onTestFinished, test } from "vitest";
import { startHoldshort } from "../../cli/testing.ts";
import { pipeline, z } from "../../sdk/index.ts";

test("a script decides a pipeline's reviews in order, leaves the rest open, and reports a decision that is refused", async () => {
  const patch = [{ op: "replace", path: "/card", value: "new" }] as const;
  const holdshort = await startHoldshort({
    decide: [{ action: "retry", patch }, undefined, { action: "retry", revert_to: 99 }],
  });
  const orders = pipeline("orders", { url: holdshort.url, input: z.object({ card: z.string() }) }).stage("charge", {
    run: ({ card }) => (card === "expired" ? Promise.reject(new Error("Declined")) : { paid: true }),
  });
  const worker = orders.work();
  onTestFinished(() => worker.stop().then(holdshort.close));
  const run = async () =>
    holdshort.settled(
      await orders.start({ card: "expired" }, { user_context: { user_id: "u-7", originating_task: "pay" } }),
    );

  expect(await run()).toMatchObject({ status: "completed", payload: { card: "new", paid: true } });
  expect(holdshort.reviews.map((review) => review.title)).toEqual(["charge failed: Declined"]);
  expect((await run()).status).toBe("waiting");
  await expect(run()).rejects.toThrow("/revert_to must be a checkpoint");
});
