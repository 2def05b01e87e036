import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { HoldshortError } from "../../sdk/index.ts";
import { messages } from "./inputs.ts";
import { all, each, fresh, type Kit, sdk, setUp, until } from "./kit.ts";
import { table } from "./table.ts";

/** Sessions that wait at a gate. */
async function gated(kit: Kit, count: number, four_eyes?: true) {
  const pipeline = fresh();
  const stages = [{ name: "refund", hold: { at: "before" as const, title: "Refund {/amount}" } }];
  await kit.client.pipelines.register(pipeline, "1", { stages, four_eyes });
  await each(count, (amount) => kit.start({ pipeline, pipeline_version: "1", payload: { amount, said: messages(4) } }));
  return all(kit.client.reviews.list({ pipeline, status: "open" }));
}

const MENDED = { action: "retry" as const, patch: [{ op: "add" as const, path: "/timeout_s", value: 60 }] };

export const reviews = table({
  setUp,
  rows: [
    {
      feature: "gates",
      via: "SDK",
      usual: [10, "approvals"],
      async prepare(size, kit) {
        const waiting = await gated(kit, size);
        const { reviews } = kit.client;
        return async () => {
          for (const { review_id } of waiting)
            assert.equal(
              (await reviews.decide(await reviews.get(review_id), { action: "approve" })).session?.status,
              "running",
            );
        };
      },
    },
    {
      feature: "questions",
      via: "SDK",
      usual: [8, "questions of one session"],
      async prepare(size, kit) {
        const id = await kit.start();
        const { sessions, reviews } = kit.client;
        return async () => {
          for (const data of messages(size)) {
            const asked = await sessions.ask(id, { title: "Send this?", data });
            assert.equal((await reviews.decide(asked, { action: "approve", answer: "yes" })).review.status, "decided");
          }
        };
      },
    },
    {
      feature: "open questions",
      via: "REST",
      usual: [20, "asked at once"],
      async prepare(size, kit) {
        const id = fresh();
        const questions = messages(size).map((data, index) => ({ key: `call-${index}`, title: "Send this?", data }));
        const body = {
          user_context: { user_id: "u-1", originating_task: "ask" },
          items: [{ actor: "a", record: {}, questions }],
        };
        return async () =>
          assert.equal(
            (await kit.rest<{ opened: unknown[] }>("POST", `/sessions/${id}/records`, body)).opened.length,
            size,
          );
      },
    },
    {
      feature: "four eyes",
      via: "SDK",
      usual: [5, "approvals"],
      async prepare(size, kit) {
        const waiting = await gated(kit, size, true);
        const second = sdk.createClient({ url: kit.url, actor: "second" });
        return async () => {
          for (const { review_id, session_id } of waiting) {
            const first = await kit.client.reviews.get(review_id);
            await assert.rejects(
              kit.client.reviews.decide(first, { action: "approve" }),
              (error: HoldshortError) => error.code === "second_person_needed",
            );
            const [approval] = (await second.audit.firstApprovals(session_id ?? "")).items;
            assert.equal(approval && (await second.audit.approveAsSecond(approval)).status, "running");
          }
        };
      },
    },
    {
      feature: "claims and comments",
      via: "SDK",
      usual: [8, "reviews"],
      async prepare(size, kit) {
        const { cause } = await kit.failures(size);
        const { reviews, comments } = kit.client;
        return async () => {
          for (let taken = 0; taken < size; taken++) {
            const review = await reviews.claimNext({ cause });
            assert.ok(review);
            await comments.add({ review_id: review.review_id }, "Ich frage bei der Fluglinie nach.");
            assert.equal((await comments.list({ review_id: review.review_id })).items.length, 1);
          }
        };
      },
    },
    {
      feature: "marks",
      via: "SDK",
      usual: [8, "steps"],
      async prepare(size, kit) {
        const { chats } = await kit.failures(size);
        const { marks } = kit.client;
        return async () => {
          for (const { session_id, seq } of chats) {
            await marks.add(session_id, { seq, label: "falsches Datum", note: "Der Flug geht erst am Montag." });
            assert.equal((await marks.list({ session_id })).items.length, 1);
          }
        };
      },
    },
    {
      feature: "triage",
      via: "SDK",
      usual: [30, "reviews"],
      repeats: true,
      async prepare(size, kit) {
        const review_ids = (await kit.failures(size)).chats.map(({ review_id }) => review_id);
        return async () => {
          for (const priority of ["urgent", "normal"] as const)
            assert.equal((await kit.client.reviews.triage({ review_ids, priority })).changed, size);
        };
      },
    },
    {
      feature: "previewing a fix",
      via: "SDK",
      usual: [30, "sessions"],
      repeats: true,
      async prepare(size, kit) {
        const { cause } = await kit.failures(size);
        return async () => {
          const { results } = await kit.client.fixes.create({ cause, ...MENDED, dry_run: true });
          assert.equal(results.filter(({ outcome }) => outcome === "would_apply").length, size);
        };
      },
    },
    {
      feature: "applying a fix",
      via: "SDK",
      usual: [30, "sessions"],
      async prepare(size, kit) {
        const { cause } = await kit.failures(size);
        return async () => {
          const fix = await kit.client.fixes.create({ cause, ...MENDED });
          await until(async () => (await kit.client.fixes.get(fix)).counts.applied === size);
        };
      },
    },
    {
      feature: "undoing a fix by reverts",
      via: "SDK",
      usual: [15, "sessions"],
      async prepare(size, kit) {
        const { cause, chats } = await kit.failures(size);
        const fix = await kit.client.fixes.create({ cause, ...MENDED });
        await until(async () => (await kit.client.fixes.get(fix)).counts.applied === size);
        return async () => {
          for (const { session_id, seq } of chats) {
            const { payload } = await kit.client.sessions.change(session_id, { expected_seq: seq + 2, revert_to: seq });
            assert.ok(!("timeout_s" in payload));
          }
        };
      },
    },
  ],
});

export const notifications = table({
  async setUp(site) {
    const kit = await setUp(site);
    const heard = { count: 0 };
    const receiver = createServer((request, response) => {
      heard.count += 1;
      request.resume().on("end", () => response.end());
    });
    await once(receiver.listen(0, "127.0.0.1"), "listening");
    const target = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`;
    await kit.client.notifications.setAllowedTargets(["127.0.0.1"]);
    await kit.client.notifications.create({ kind: "webhook", name: "bench", target, events: ["review.opened"] });
    return { kit, heard, receiver };
  },
  tearDown: async ({ receiver }) => receiver.close(),
  rows: [
    {
      feature: "notifications",
      via: "webhook",
      usual: [30, "failures"],
      prepare:
        (size, { kit, heard }) =>
        async () => {
          heard.count = 0;
          await kit.failures(size);
          await until(() => heard.count === size);
        },
    },
  ],
});
