import { once } from "node:events";
import { createServer } from "node:http";
import { text as bodyOf } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { parseJson, stringifyJson } from "../../core/json/text.ts";
import { REFUND_AGENTS } from "../../e2e/support/refund-agents.ts";
import { Keeper } from "../../sdk/adapters/engines/keeper.ts";
import { CONTEXT, useServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { aiSdk } from "./ai-kit.ts";
import { langChainAgent } from "./langgraph-kit.ts";
import { openAiAgents } from "./openai-agents-kit.ts";

// biome-ignore lint/correctness/useHookAtTopLevel: it is not React's, and the whole file shares the server
const api = useServer(anyDatabase);

let sessions = 0;
function reviewing(id = `verdict-${sessions++}`) {
  const review = async () => api.read(`/reviews/${(await api.session(id)).review_id}`);
  const decide = async (action, more?) => api.decided((await review()).review_id, action, more);
  const statusOf = async (action, more?) => (await api.decide((await review()).review_id, action, more)).status;
  return { id, review, decide, statusOf };
}

/** Stands between a run and the server, and gives it entries as the first format stored them. */
async function asFormat1() {
  const proxy = createServer(async (request, response) => {
    const sent = request.method === "POST" ? await bodyOf(request) : undefined;
    const { status, body } = await api.call(request.method, request.url.replace("/api/v1", ""), sent);
    for (const entry of body.items ?? []) {
      delete entry.verdict;
      for (const opening of entry.opens ?? []) delete opening.call;
    }
    response.writeHead(status, { connection: "close" }).end(stringifyJson(body));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void proxy.close());
  await once(proxy, "listening");
  return `http://127.0.0.1:${proxy.address().port}`;
}

test.each(Object.entries(REFUND_AGENTS))("%s: a refund of 900 runs once as 40, or not at all", async (_, start) => {
  const edited = await start(api.url());
  const { review, decide, statusOf } = reviewing(edited.session_id);
  expect((await review()).card.fields).toMatchObject([
    { label: "Order", value: "A-1042" },
    { label: "Amount", value: 900, editable: true, schema: { type: "number" } },
  ]);
  for (const answer of [{ order: "A-1042", amount: "forty" }, false, { type: "reject" }])
    expect(await statusOf("approve", { answer })).toBe(422);
  await decide("approve", { answer: { order: "A-1042", amount: 40 }, note: "ok" });
  await edited.finished;
  expect([edited.invocations, edited.told]).toEqual([[{ order: "A-1042", amount: 40 }], ["Refunded 40"]]);

  const denied = await start(api.url());
  await reviewing(denied.session_id).decide("skip", { note: "Past 30 days" });
  await denied.finished;
  expect([denied.invocations, denied.told]).toEqual([[], ["Past 30 days"]]);
  expect((await api.session(denied.session_id)).step_log.filter(({ status }) => status === "failed")).toEqual([]);
});

describe.each([
  ["the AI SDK", aiSdk(false)],
  ["the AI SDK, streamed", aiSdk(true)],
  ["OpenAI Agents", openAiAgents(false)],
  ["OpenAI Agents, streamed", openAiAgents(true)],
  ["LangChain, per call", langChainAgent("per_call")],
  ["LangChain, batched", langChainAgent("batched")],
])("%s", (title, kit) => {
  const asked = '{"sum":900,"id":12345678901234567000,"rate":0.1}';
  const withSum = (sum) => ({ answer: parseJson(asked.replace("900", sum)) });

  /** Each start and resume builds its agent and its client afresh, as a new process would. */
  async function paused({ turns = [asked], ...more } = {}) {
    const session = reviewing();
    const ran = [];
    const sum = z.number().refine((given) => given !== 13, "is unlucky");
    const schema = z.object({ sum, id: z.number(), rate: z.number() });
    const script = {
      name: "support",
      tools: { refund: { schema, needsApproval: true, execute: (given) => ran.push(given) && "paid", ...more } },
      answer: ({ length }) =>
        turns[length] ? { calls: [{ id: "c", name: "refund", args: turns[length] }] } : { text: "done" },
    };
    const options = { session_id: session.id, holdshort: { url: api.url() } };
    await kit.start(script, options, "Help");
    return {
      ...session,
      ran,
      sums: () => ran.map(({ sum }) => sum),
      resume: (other) => kit.resume(script, { ...options, ...other }),
    };
  }

  test("an edit leaves the other numbers alone, and covers no later call with the same id", async () => {
    const { decide, review, resume, ran } = await paused({ turns: [asked, asked.replace("900", "5000")] });
    await decide("approve", withSum("40"));
    expect(await resume()).toBe("");
    expect((await review()).call.arguments.sum).toBe(5000);
    await decide("skip");
    expect([await resume(), await resume()]).toEqual(["done", "done"]);
    expect(ran).toEqual([{ ...JSON.parse(asked), sum: 40 }]);
  });

  test("a fork has no share in a decision, and a revert to the pause takes it back", async () => {
    const { id, decide, review, resume, sums } = await paused();
    const { seq } = await api.session(id);
    await decide("approve", withSum("40"));
    const fork = await api.must(201, api.post(`/sessions/${id}/fork`, {}));
    await expect(resume({ session_id: fork.session_id })).rejects.toThrow();
    await api.must(200, api.change(id, { revert_to: seq }));
    expect([await resume(), sums(), (await review()).call.arguments.sum]).toEqual(["", [], 900]);
    await decide("approve");
    expect([await resume(), sums()]).toEqual(["done", [900]]);
  });

  test("an edit that would be rounded is refused, and one that the tool refuses is a failed step", async () => {
    const why = /is unlucky/;
    const { id, decide, review, resume, sums, statusOf } = await paused();
    expect(await statusOf("approve", withSum("9007199254740993"))).toBe(422);
    await decide("approve", withSum("13"));
    await resume().catch((error) => expect(error.message).toMatch(why));
    const { step_log } = await api.session(id);
    expect([step_log.find(({ status }) => status === "failed").error.message, sums()]).toEqual([
      expect.stringMatching(why),
      [],
    ]);
    // There the middleware has let go of the call by the time that the tool refuses it.
    if (title === "LangChain, batched") return;
    if ((await review()).kind === "failed_step") await decide("retry").then(() => resume());
    await decide("approve", withSum("14"));
    expect([await resume(), sums()]).toEqual(["done", [14]]);
  });

  test("a decision that was stored without a call or a verdict is carried out", async () => {
    const { decide, resume, sums } = await paused();
    await decide("approve", withSum("40"));
    expect([await resume({ holdshort: { url: await asFormat1() } }), sums()]).toEqual(["done", [40]]);
  });

  if (!title.startsWith("LangChain")) return;
  test("only the allowed decisions are taken", async () => {
    const { review, statusOf } = await paused({ allowedDecisions: ["approve", "reject"] });
    expect((await review()).call.allow).toEqual(["approve", "skip"]);
    for (const more of [withSum("40"), { answer: "paid" }]) expect(await statusOf("approve", more)).toBe(422);
  });
});

test("the AI SDK: a call is shown as it was repaired, and runs as it was shown", async () => {
  const { id, review, decide } = reviewing();
  const ran = [];
  const refund = { schema: z.object({ sum: z.number() }), needsApproval: true, execute: ({ sum }) => ran.push(sum) };
  const calls = [{ id: "c", name: "Refund", args: '{"sum":"nine"}' }];
  const script = {
    name: "support",
    tools: { refund },
    answer: ({ length }) => (length ? { text: "done" } : { calls }),
  };
  const repairingTo = (sum) => ({
    session_id: id,
    holdshort: { url: api.url() },
    experimental_repairToolCall: async ({ toolCall }) => ({ ...toolCall, toolName: "refund", input: `{"sum":${sum}}` }),
  });
  await aiSdk(false).start(script, repairingTo(9), "Help");
  expect((await review()).call).toMatchObject({ name: "refund", arguments: { sum: 9 } });
  await decide("approve");
  expect([await aiSdk(false).resume(script, repairingTo(900)), ran]).toEqual(["done", [9]]);
});

test("a workflow engine's card has the held call's own arguments or result, and its edit is what runs", async () => {
  const { id: session_id, review, decide } = reviewing();
  const keeper = new Keeper({ url: api.url() });
  const note = (item, key, slot) => keeper.note({ session_id, item, write: { key, slot } }, `${session_id} ${key}`);
  await keeper.start({ session_id, user_context: CONTEXT, engine: "temporal", run_id: "r" }, session_id);
  await note({ actor: "price", steps: [{ agent: "price", status: "passed", key: "price" }] }, "price", {
    args: [7],
    result: { total: 900 },
  });
  expect((await review()).preview).toBe("Total 900");
  await decide("approve");
  const gate = { agent: "refund", key: "refund" };
  const { review_id } = await note({ actor: "refund", gate }, "refund", { args: [{ order: "A-1", amount: 900 }] });
  const { preview, card } = await review();
  expect(preview).toBe("Order A-1 · Amount 900");
  await decide("approve", { patch: [{ op: "replace", path: card.fields[1].path, value: 40 }] });
  expect((await keeper.look({ session_id, key: "refund", review_id })).slot.args).toEqual([
    { order: "A-1", amount: 40 },
  ]);
});

test.each([
  [
    { approved: false, reason: "Too late" },
    { kind: "deny", reason: "Too late" },
  ],
  [false, { kind: "deny", reason: null }],
  [{ approved: true }, { kind: "run", arguments: { sum: 900 } }],
  [
    { approved: true, editedArgs: { sum: 40 } },
    { kind: "run", arguments: { sum: 40 } },
  ],
  [{ approved: "no" }, undefined],
  [{ approved: true, sum: 40 }, undefined],
])("AG-UI: resolving a call with %j gives %j", async (payload, verdict) => {
  const id = await api.start();
  const { review_id } = await api.open(id, {
    kind: "question",
    title: "Refund?",
    call: { name: "refund", arguments: { sum: 900 } },
  });
  const resume = [{ interruptId: `${review_id}@${(await api.session(id)).seq}`, status: "resolved", payload }];
  for (const _ of ["once", "again"]) {
    const answer = await fetch(`${api.url()}/api/v1/sessions/${id}/ag-ui`, {
      method: "POST",
      body: JSON.stringify({ resume }),
    });
    await answer.body.cancel();
    expect(answer.status).toBe(verdict ? 200 : 422);
  }
  expect((await api.read(`/reviews/${review_id}`)).decision?.verdict).toEqual(verdict);
});
