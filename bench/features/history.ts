import assert from "node:assert/strict";
import type { Session } from "../../core/protocol/session.ts";
import { all, type Kit, setUp } from "./kit.ts";
import { type Row, table } from "./table.ts";

type Chat = Awaited<ReturnType<Kit["chat"]>>;

/** A row on one long conversation whose last step has failed. */
function onChat(
  [feature, via]: [string, string],
  repeats: boolean,
  work: (kit: Kit, chat: Chat, size: number) => Promise<void>,
): Row<Kit> {
  return {
    feature,
    via,
    usual: [200, "messages"],
    repeats,
    async prepare(size, kit) {
      const chat = await kit.chat(size, { failure: "No seats are left" });
      return () => work(kit, chat, size);
    },
  };
}

function lengthOf({ payload }: { payload: object }): number {
  return (payload as { messages: unknown[] }).messages.length;
}

const AS_A_BROWSER = { "sec-fetch-site": "same-origin" };

/** Reading and repairing one long session. */
export const history = table({
  setUp,
  rows: [
    onChat(["edit", "SDK"], false, async ({ client }, { session_id, seq }, size) => {
      const patch = [{ op: "remove" as const, path: "/messages/0" }];
      assert.equal(lengthOf(await client.sessions.change(session_id, { expected_seq: seq, patch })), size - 1);
    }),
    onChat(["revert", "SDK"], false, async ({ client }, { session_id, seq }, size) => {
      const reverted = await client.sessions.change(session_id, { expected_seq: seq, revert_to: size / 2 });
      assert.equal(lengthOf(reverted), size / 2);
    }),
    onChat(["fork", "SDK"], true, async ({ client }, { session_id }, size) => {
      assert.equal(lengthOf(await client.sessions.fork(session_id, { at: size / 2 })), size / 2);
    }),
    onChat(["opening a review", "SDK"], true, async ({ client }, { review_id }, size) => {
      assert.equal((await client.reviews.get(review_id)).session?.step_log.length, size + 1);
    }),
    onChat(["blame", "SDK"], true, async ({ client }, { session_id }) => {
      assert.match(JSON.stringify(await client.sessions.blame(session_id, "/payload/messages")), /assistant/);
    }),
    onChat(["diff", "SDK"], true, async ({ client }, { session_id }, size) => {
      assert.ok((await client.sessions.diff(session_id, { from: size / 2, to: size })).length > 0);
    }),
    onChat(["timeline", "SDK"], true, async ({ client }, { session_id, seq }) => {
      const entries = await all(client.sessions.entries(session_id, { limit: 200 }));
      assert.deepEqual([entries.length, entries.at(-1)?.summary], [seq + 1, "No seats are left"]);
    }),
    onChat(["download", "REST"], true, async (kit, { session_id, seq }) => {
      assert.equal(
        (await kit.rest<{ entries: unknown[] }>("GET", `/sessions/${session_id}/export`)).entries.length,
        seq + 1,
      );
    }),
    onChat(["a masked read", "REST"], true, async (kit, { session_id }, size) => {
      assert.equal(lengthOf(await kit.rest<Session>("GET", `/sessions/${session_id}`, undefined, AS_A_BROWSER)), size);
    }),
    onChat(["verifying a session", "SDK"], true, async ({ client }, { session_id, seq }) => {
      const [{ entries, faults } = {}] = (await client.audit.verify({ session_id })).items;
      assert.deepEqual([entries, faults], [seq + 1, []]);
    }),
    {
      feature: "restoring a field",
      via: "SDK",
      usual: [200, "messages"],
      async prepare(size, kit) {
        const { sessions, reviews } = kit.client;
        const { session_id } = await kit.chat(size);
        await sessions.step(session_id, {
          agent: "trim",
          status: "passed",
          patch: [{ op: "remove", path: "/messages" }],
        });
        const { review_id, seq } = await sessions.step(session_id, { agent: "book", status: "failed" });
        return async () => {
          const decision = { action: "retry" as const, restore: ["/messages"], expected_seq: seq };
          assert.equal(lengthOf((await reviews.decide(review_id ?? "", decision)).session ?? { payload: {} }), size);
        };
      },
    },
  ],
});
