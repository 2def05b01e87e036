import { deepStrictEqual } from "node:assert";
import { parseJson } from "../../../core/json/text.ts";
import { batchOf, chat, type Sketch, says, spanOf } from "../../support/spans.ts";
import type { Site, Story } from "./site.ts";

const needs = (key: string) => ({ type: "object", required: [key] });

export const PIPELINES = {
  "leads/versions/1": { stages: [{ name: "extract" }, { name: "score", input: needs("firm") }] },
  "leads/versions/2": {
    stages: [{ name: "extract" }, { name: "score", input: { type: "object", required: ["company", "region"] } }],
    migrate: { from: "1", patch: [{ op: "move", from: "/firm", path: "/company" }] },
  },
  "research/versions/1": {
    stages: [
      { name: "look", parallel: [{ name: "news" }, { name: "crm" }] },
      { name: "send", hold: "before" },
    ],
    reducers: { notes: "append" },
    sensitive: ["/payload/card"],
  },
  "refund/versions/1": {
    stages: [
      { name: "quote", hold: "after" },
      { name: "pay", hold: { at: "before", on_deny: "$end" } },
    ],
  },
  "refund/versions/2": {
    stages: [
      { name: "price", hold: "after" },
      { name: "pay", hold: { at: "before", title: "Refund {/sum}" } },
    ],
    migrate: { from: "1", stages: { quote: "price" }, patch: [{ op: "move", from: "/amount", path: "/sum" }] },
  },
};

const LEADS = { pipeline: "leads", pipeline_version: "1" };
const REFUND = { pipeline: "refund", pipeline_version: "1", payload: { amount: 0 } };
const AWKWARD = '{"z":12345678901234567890123,"a":2.0,"text":"\\u0000 \\ud800 é \' \\\\ ✈","__proto__":{"x":1}}';

const done = (site: Site, id: string) => site.step(id, "close", { done: true });

/** It waits, since a session that a background job has locked is passed over for that moment. */
async function lease(site: Site) {
  const request = { worker: "worker-1", pipeline: "leads", versions: ["1"], stages: ["extract"], wait_ms: 10_000 };
  return (await site.agent("POST", "/leases", request)).items[0];
}

async function extracted(site: Site, id: string, output: object) {
  await site.start(id, LEADS);
  await site.pass(id, "extract", output);
}

async function researched(site: Site, id: string, sizes: number[]) {
  await site.start(id, { pipeline: "research", payload: { card: "made-up card" } });
  await site.pass(id, "crm", { notes: ["crm"], size: sizes[0] });
  await site.pass(id, "news", { notes: ["news"], size: sizes[1] });
}

/** One run of a traced conversation: a model's span under a root, which may have ended in error. */
function sendTrace(site: Site, id: string, digit: string, asked: object[], error?: string) {
  const spans: Sketch[] = [
    { id: "chat", parent: "root", at: [1, 2], attributes: chat(asked, says("assistant", "Hi")) },
    { id: "root", at: [0, 3], attributes: { "gen_ai.operation.name": "invoke_agent" }, error },
  ];
  const sent = spans.map((span) => spanOf(digit.repeat(32), span));
  return site.agent("POST", "/traces", batchOf(sent, { "session.id": id }));
}

/** Finishes with a decision, and then a passed step of that stage, or the last step of a session without a pipeline. */
const decideThen = (action: string, more: object, stage?: string) => async (site: Site, id: string) => {
  await site.decide(id, action, more);
  await (stage ? site.pass(id, stage) : done(site, id));
};

const add = (path: string, value: unknown) => ({ patch: [{ op: "add", path, value }] });

const repeatable = (site: Site, id: string) =>
  site.agent(
    "POST",
    `/sessions/${id}/steps`,
    { agent: "draft", status: "passed", output: { body: "Hello" }, hold: true },
    { headers: { "idempotency-key": "draft-1" } },
  );

export const SESSIONS: Record<string, Story> = {
  failed: {
    async begin(site, id) {
      await site.start(id, LEADS);
      await site.agent("DELETE", `/leases/${(await lease(site)).lease_id}`);
      const { lease_id, effect_key } = await lease(site);
      await site.agent("POST", `/sessions/${id}/effects`, { agent: "extract", name: "email", ref: "m-1", lease_id });
      await site.fail(id, "extract", "The CRM is down", { lease_id });
      await site.agent("PUT", `/sessions/${id}/external-ids/crm`, { external_id: "lead-9" });
      await site.admin("POST", `/sessions/${id}/comments`, { text: "Retry once the CRM is back" });
      await site.admin("POST", `/sessions/${id}/marks`, { seq: (await site.session(id)).seq, note: "It was down" });
      return effect_key;
    },
    async finish(site, id, effectKey) {
      await site.decide(id, "retry");
      const { lease_id, effect_key, effects } = await lease(site);
      deepStrictEqual([effect_key, effects.map(({ ref }) => ref)], [effectKey, ["m-1"]]);
      await site.step(id, "extract", { lease_id, output: { firm: "Acme" } });
      await site.pass(id, "score");
    },
    payload: { firm: "Acme" },
  },
  "broken-handoff": {
    begin: (site, id) => extracted(site, id, { name: "Acme" }),
    finish: decideThen("approve", add("/firm", "Acme"), "score"),
    payload: { name: "Acme", firm: "Acme" },
  },
  stalled: {
    async begin(site, id) {
      await extracted(site, id, { firm: "Acme" });
      await site.fail(id, "score", "No answer in time", { timed_out: true });
    },
    finish: (site, id) => site.decide(id, "skip"),
    payload: { firm: "Acme" },
  },
  migrating: {
    async begin(site, id) {
      await extracted(site, id, { firm: "Acme" });
      await site.admin("POST", `/sessions/${id}/migrate`, { to: "2" }, { refusal: "contract_violation" });
    },
    finish: decideThen("approve", add("/region", "north"), "score"),
    payload: { company: "Acme", region: "north" },
  },
  migrated: {
    async begin(site, id) {
      await extracted(site, id, { firm: "Acme", region: "south" });
      await site.admin("POST", `/sessions/${id}/migrate`, { to: "2" });
      await site.pass(id, "score");
    },
  },
  gate: {
    begin: (site, id) => researched(site, id, [5, 5]),
    finish: decideThen("approve", {}, "send"),
    payload: { card: "made-up card", notes: ["news", "crm"], size: 5 },
  },
  conflict: {
    begin: (site, id) => researched(site, id, [5, 9]),
    async finish(site, id) {
      await site.decide(id, "approve", { pick: { "/size": "news" } });
      await decideThen("approve", {}, "send")(site, id);
    },
    payload: { notes: ["news", "crm"], size: 9 },
  },
  held: {
    begin: async (site, id) => site.start(id).then(() => repeatable(site, id)),
    async finish(site, id, firstAnswer) {
      const { seq, review_id } = await repeatable(site, id);
      deepStrictEqual([seq, review_id], [firstAnswer.seq, firstAnswer.review_id]);
      await decideThen("approve", {})(site, id);
    },
    payload: { body: "Hello" },
  },
  question: {
    async begin(site, id) {
      await site.start(id, { payload: parseJson(AWKWARD) });
      const question = { kind: "question", title: "How many?", agent: "plan", response_schema: { type: "integer" } };
      await site.agent("POST", `/sessions/${id}/reviews`, question);
    },
    finish: decideThen("approve", { answer: 3 }),
    payload: parseJson(AWKWARD) as object,
  },
  // It overwrites enough for a snapshot, and its decision reverts to before that.
  flagged: {
    async begin(site, id) {
      await site.start(id, { payload: { page: "first" } });
      for (const letter of "abcdefghi") await site.pass(id, "fetch", { page: letter.repeat(8000) });
      await site.pass(id, "trim", { page: "short" });
      await site.admin("POST", `/sessions/${id}/changes`, { expected_seq: 10, ...add("/tone", "warm") });
      await site.admin("POST", `/sessions/${id}/changes`, { expected_seq: 11, revert_to: 10 });
      await site.admin("POST", `/sessions/${id}/reviews`, { kind: "flagged", title: "The page looks wrong" });
    },
    finish: decideThen("retry", { revert_to: 0 }),
    payload: { page: "first" },
  },
  delegated: {
    async begin(site, id) {
      await site.start(id, { payload: { order: 7 } });
      const task = { paths: ["/order"], agent: "writer", into: "reply", target: "Mail", intent: "Confirm the order" };
      const criteria = [{ kind: "tick", text: "The tone is right" }];
      const { delegation_id } = await site.agent("POST", `/sessions/${id}/delegations`, { ...task, criteria });
      await site.agent("POST", `/delegations/${delegation_id}/artifact`, { artifact: "It is on its way" });
    },
    finish: decideThen("approve", { ticks: ["c1"] }),
    payload: { order: 7, reply: "It is on its way" },
  },
  proposed: {
    async begin(site, id) {
      await site.start(id);
      await site.agent("POST", `/sessions/${id}/proposals`, { agent: "editor", output: { title: "Spring" } });
    },
    finish: decideThen("approve", {}),
    payload: { title: "Spring" },
  },
  // It waits for an object that lost its session's id.
  "handed-off": {
    async begin(site, id) {
      await site.start(id, { payload: { firm: "Acme" } });
      await site.agent("POST", "/handoffs?to=score", { session_id: id, payload: { size: 5 } });
      const lost = { payload: { score: 8 } };
      return (await site.agent("POST", "/handoffs?to=send", lost, { refusal: "broken_handoff" })).review_id;
    },
    async finish(site, id, reviewId) {
      await site.admin("POST", `/reviews/${reviewId}/attach`, { session_id: id, agent: "score" });
      await done(site, id);
    },
    payload: { firm: "Acme", size: 5, score: 8 },
  },
  fixed: {
    async begin(site, id) {
      await site.start(id);
      const { review_id } = await site.fail(id, "mail", "The mailbox is full");
      const fix = { cause: (await site.admin("GET", `/reviews/${review_id}`)).cause, action: "skip" };
      await site.admin("POST", "/fixes", fix);
      await site.admin("POST", "/saved-fixes", { ...fix, name: "Skip full mailboxes" });
      await done(site, id);
    },
  },
  rejected: {
    async begin(site, id) {
      await site.start(id);
      await site.step(id, "quote", { output: { total: 120 }, hold: true });
      await site.decide(id, "approve");
      await site.fail(id, "pay", "The card was declined");
      await site.decide(id, "retry");
      await site.fail(id, "pay", "The card was declined");
      await site.decide(id, "reject", { note: "Not a customer" });
    },
  },
  // These six begin with format 2.
  called: {
    async begin(site, id) {
      await site.start(id);
      const call = { name: "refund", arguments: { sum: 900 }, allow: ["edit", "skip"] };
      await site.agent("POST", `/sessions/${id}/reviews`, { kind: "question", title: "Refund?", call });
    },
    async finish(site, id) {
      const { review } = await site.decide(id, "approve", { answer: { sum: 40 } });
      deepStrictEqual(review.decision.verdict, { kind: "run", arguments: { sum: 40 } });
      await done(site, id);
    },
    payload: {},
  },
  "held-again": {
    async begin(site, id) {
      await site.start(id, REFUND);
      await site.agent("POST", `/sessions/${id}/effects`, { agent: "quote", name: "reserve" });
      await site.pass(id, "quote", { amount: 900 });
      await site.decide(id, "reject");
      await site.admin("POST", `/sessions/${id}/changes`, { expected_seq: 3, revert_to: 2, effects: "same" });
      await site.admin("POST", `/sessions/${id}/migrate`, { to: "2" });
    },
    async finish(site, id) {
      const { effects } = await site.admin("GET", `/reviews/${(await site.session(id)).review_id}`);
      deepStrictEqual(
        effects.map(({ name }) => name),
        ["reserve"],
      );
      await site.decide(id, "skip");
      await decideThen("approve", {}, "pay")(site, id);
    },
    payload: { sum: 0 },
  },
  "forked-while-held": {
    begin: (site, id) => site.admin("POST", "/sessions/held-again/fork", { at: 2, session_id: id }).then(() => {}),
    async finish(site, id) {
      await site.decide(id, "approve");
      await site.decide(id, "skip");
    },
    payload: { amount: 900 },
  },
  lapsed: {
    async begin(site, id) {
      await site.start(id, REFUND);
      await site.pass(id, "quote", { amount: 120 });
      await site.decide(id, "approve");
      const { session } = await site.decide(id, "approve");
      await site.admin("POST", `/sessions/${id}/changes`, { expected_seq: session.seq, ...add("/amount", 900) });
    },
    finish: decideThen("approve", {}, "pay"),
    payload: { amount: 900 },
  },
  "over-budget": {
    async begin(site, id) {
      await site.start(id, { budget: { tokens: 100 } });
      const { seq } = await site.step(id, "think", { usage: { input_tokens: 90, output_tokens: 30 } });
      await site.admin("POST", `/sessions/${id}/marks`, { seq, label: "loop", note: "It asks itself" });
    },
    async finish(site, id) {
      await site.decide(id, "approve");
      await done(site, id);
    },
    payload: {},
  },
  traced: {
    begin: (site, id) => sendTrace(site, id, "1", [says("user", "Hello")], "Out of turns").then(() => {}),
    async finish(site, id) {
      await site.decide(id, "reject");
      await sendTrace(site, id, "2", [says("user", "Hello"), says("assistant", "Hi"), says("user", "Again")]);
      deepStrictEqual((await site.session(id)).usage.total_tokens, 24);
    },
    payload: { messages: ["user", "assistant", "user", "assistant"].map((role) => ({ role })) },
  },
  ruled: {
    async begin(site, id) {
      const match = { call: "credit" };
      const when = { properties: { sum: { type: "number", minimum: 0, maximum: 50 } } };
      const rules = [
        { name: "small", match, when, then: { action: "approve", spot_check: 1 } },
        { name: "large", match, then: { team: "finance", priority: "urgent", escalate_to: "leads" } },
      ];
      await site.admin("PUT", "/settings/rules", { rules });
      await site.start(id);
      for (const sum of [40, 900]) {
        const call = { name: "credit", arguments: { sum } };
        await site.agent("POST", `/sessions/${id}/reviews`, { kind: "question", title: "Credit?", call });
      }
    },
    async finish(site, id) {
      const { items } = await site.admin("GET", `/spot-checks?session_id=${id}`);
      deepStrictEqual([items.length, items[0].rule], [1, "small"]);
      await site.decide(id, "approve");
      await done(site, id);
    },
    payload: {},
  },
  cancelled: {
    async begin(site, id) {
      await site.admin("POST", "/sessions/rejected/fork", { at: 0, session_id: id });
      await site.admin("POST", `/sessions/${id}/cancel`, {});
    },
  },
};
