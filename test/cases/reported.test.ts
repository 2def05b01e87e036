// Failures that users of other systems have reported, each tried here as it happened there.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { AIMessage } from "@langchain/core/messages";
import { Annotation, END, interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { describe, expect, test } from "vitest";
import { HoldshortSaver, resumeGraph } from "../../sdk/adapters/langgraph.ts";
import { CONTEXT, expectProblem, logOf, useServer } from "../support/api.ts";
import { anyDatabase, emptyFolder } from "../support/databases.ts";
import { spawnScript } from "../support/process.ts";
import { countingGraph } from "./counting-graph.ts";

describe("reported failures", () => {
  const api = useServer(anyDatabase);
  const saver = () => new HoldshortSaver({ url: api.url() });

  async function pausedThread(thread_id) {
    const file = join(emptyFolder(), "lines");
    const config = { configurable: { thread_id } };
    await countingGraph(api.url(), file).invoke({}, config);
    const { review_id } = await api.session(thread_id);
    return { file, config, review_id, lines: () => readFileSync(file, "utf8").trim().split("\n") };
  }

  test("U+0000 in a graph's state and metadata is read, listed and searched", async () => {
    const page = "ab\0cd";
    const graph = () =>
      new StateGraph(Annotation.Root({ page: Annotation }))
        .addNode("read", () => ({ page }))
        .addEdge(START, "read")
        .compile({ checkpointer: saver() });
    const config = { configurable: { thread_id: "nul" } };
    await graph().invoke({ page }, { ...config, metadata: { user_context: { page } } });
    expect((await graph().getState(config)).values).toEqual({ page });
    const { checkpoint, metadata } = await saver().getTuple(config);
    await saver().put(
      config,
      { ...checkpoint, id: `${checkpoint.id}-copy` },
      { ...metadata, page } as typeof metadata,
      { page: 9 },
    );

    const found = [];
    for await (const tuple of saver().list(config, { filter: { page } })) found.push(tuple);
    expect(found).toMatchObject([{ metadata: { page }, checkpoint: { channel_values: { page } } }]);
    expect((await api.session("nul")).payload).toEqual({ page });
    for (const query of ["", "q=ab%00cd"])
      expect((await api.read(`/sessions?${query}`)).items).toMatchObject([
        { session_id: "nul", user_context: { page } },
      ]);
  });

  test("guarantee 5: of two approvals one wins; two new processes resume, and neither a child's finished task nor a later node runs twice", async () => {
    const { file, review_id, lines } = await pausedThread("twice");
    const resumers = [1, 2].map(() => spawnScript("test/cases/resume-counting.ts", [api.url(), file, "twice"]));
    await Promise.all(resumers.map((resumer) => resumer.waitForOutput(/ready/)));
    const approval = { action: "approve", expected_seq: (await api.session("twice")).seq };
    const replies = await Promise.all([1, 2].map(() => api.post(`/reviews/${review_id}/decision`, approval)));
    expect(replies.map(({ status, body }) => body.code ?? status).sort()).toEqual([200, "already_decided"]);

    for (const { finished } of resumers)
      expect(await finished).toMatchObject({ code: 0, stdout: 'ready\n{"counter":1}\n' });
    expect(lines()).toEqual(["task", "count", "after"]);
  });

  test("a resumer that has gone silent is taken over, and runs no further node when it wakes", async () => {
    const { file, config, review_id, lines } = await pausedThread("silent");
    await api.decided(review_id, "approve");
    let wake: () => void;
    const stall = () =>
      new Promise<void>((resolve) => {
        wake = resolve;
      });
    const deaf = (url, request) =>
      url.endsWith("/heartbeat") ? Promise.reject(new Error("Lost")) : fetch(url, request);
    const stalled = resumeGraph(countingGraph(api.url(), file, stall, { fetch: deaf, stalledAfterMs: 500 }), config);
    await expect.poll(lines).toContain("count");
    expect(await resumeGraph(countingGraph(api.url(), file), config, { takeOverAfterMs: 100 })).toEqual({ counter: 1 });
    const finished = await api.session("silent");
    wake();
    await expect(stalled).rejects.toMatchObject({ code: "lease_lost" });
    expect(lines()).toEqual(["task", "count", "count", "after"]);
    expect(await api.session("silent")).toEqual(finished);
  });

  test("guarantee 11: a graph that appends 2 KB a step and pauses every 20 stores twice as much at 80 steps as at 40", async () => {
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("say", ({ messages: { length } }) => {
        if (length > 0 && length % 20 === 0) interrupt("More?");
        return { messages: [new AIMessage(`${length}`.padEnd(2048, "x"))] };
      })
      .addEdge(START, "say")
      .addConditionalEdges("say", ({ messages }) => (messages.length > 80 ? END : "say"))
      .compile({ checkpointer: saver() });
    const config = { configurable: { thread_id: "long" } };
    const sql = `SELECT ((SELECT sum(octet_length(body)) FROM entries WHERE session_id = 'long')
      + (SELECT coalesce(sum(octet_length(state)), 0) FROM snapshots WHERE session_id = 'long'))::integer AS bytes`;
    const stored = {};
    for (let state = await graph.invoke({ messages: [] }, config); ; state = await resumeGraph(graph, config)) {
      stored[state.messages.length] = (await api.runtime().database.pool.query(sql)).rows[0].bytes;
      if (state.messages.length === 80) break;
      const { review_id, seq } = await api.session("long");
      await api.must(200, api.post(`/reviews/${review_id}/decision`, { action: "approve", expected_seq: seq }));
    }
    expect(stored[40]).toBeGreaterThan(40 * 2048);
    expect(stored[80] / stored[40]).toBeLessThan(2.3);
  });

  test("a session's id and context follow a handoff, and what the next agent writes is in that session", async () => {
    const user_context = { ...CONTEXT, tenant: "t9" };
    await api.start({ session_id: "s1", user_context });
    await api.pass("s1", "planner", { topic: "printers" });
    const received = await api.must(200, api.post("/handoffs?to=researcher", { session_id: "s1" }));
    expect(received).toMatchObject({ session_id: "s1", user_context, payload: { topic: "printers" } });
    await api.pass(received.session_id, "researcher", { pick: 3 });
    const session = await api.session("s1");
    expect(session).toMatchObject({ user_context, payload: { topic: "printers", pick: 3 } });
    expect(logOf(session)).toEqual(["planner passed", "researcher passed"]);
  });

  test("guarantee 8: a worker that stalls on step 4 through a revert to step 2 is refused, even once step 4 is due again", async () => {
    const pipeline = await api.pipeline({ stages: ["one", "two", "three", "four"].map((name) => ({ name })) });
    const id = await api.start({ pipeline });
    const take = async (worker) =>
      (await api.must(200, api.post("/leases", { worker, pipeline, versions: ["1"], wait_ms: 30_000 }))).items[0];
    const send = ({ stage, lease_id }, by) => api.step(id, stage, { lease_id, output: { [stage]: by } });
    for (let n = 0; n < 3; n += 1) await api.must(201, send(await take("A"), "A"));
    const stalled = await take("A");
    await api.must(200, api.change(id, { revert_to: (await api.session(id)).step_log[1].seq }));
    await api.must(201, send(await take("B"), "B"));
    const last = await take("B");
    expect([stalled.stage, last.stage]).toEqual(["four", "four"]);

    const before = await api.session(id);
    expectProblem(await send(stalled, "A"), 409, "lease_lost");
    expect(await api.session(id)).toEqual(before);
    await api.must(201, send(last, "B"));
    expect((await api.session(id)).payload).toEqual({ one: "A", two: "A", three: "B", four: "B" });
  });
});
