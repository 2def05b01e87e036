import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { parseJson } from "../../core/json/text.ts";
import { useServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { aiSdk } from "./ai-kit.ts";
import { openAiAgents } from "./openai-agents-kit.ts";
import { script, sessionOn, set, stalling } from "./tool-calls-kit.ts";

// biome-ignore lint/correctness/useHookAtTopLevel: it is not React's, and the whole file shares the server
const api = useServer(anyDatabase);
const gated = { needsApproval: true };
const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 50 });
const statusOf = async (id) => (await api.session(id)).status;

class Money {
  cents = 150;
  format() {
    return `$${this.cents / 100}`;
  }
}

describe.concurrent.each([
  ["OpenAI Agents SDK", openAiAgents(false), "signal"],
  ["AI SDK", aiSdk(false), "abortSignal"],
])("%s", (_, sdk, signalOption) => {
  const session = () => sessionOn(api, sdk);

  describe("a revert", () => {
    test("keeps a sub-agent's call once, with what it did to the context, and can then repeat it", async () => {
      const { id, start, resume, decide, tool, ran } = session();
      const execute = (_, context) => ran.push("pay") && `receipt ${Object.assign(context, { paid: ran.length }).paid}`;
      const agent = (turns) =>
        script(["ask", "hold"], { ask: { sub: script(turns, { pay: { execute } }) }, hold: tool("hold", gated) });
      await start(agent(["pay"]));
      const afterPaying = (await api.session(id)).step_log[0].seq;
      await decide("retry", { revert_to: afterPaying, effects: "new" });
      await resume(agent(["pay"]));
      expect(ran).toEqual(["pay"]);

      await decide("retry", { revert_to: 0, effects: "same" });
      await resume(agent(["pay"]));
      expect([ran, (await api.session(id)).payload.paid]).toEqual([["pay"], 1]);

      await decide("retry", { revert_to: 0, effects: "new" });
      await resume(agent(["pay"]));
      expect([ran, (await api.session(id)).payload.paid]).toEqual([["pay", "pay"], 2]);
    });

    test("keeps a call for one like it, and not for a second or for a later run", async () => {
      const { start, resume, decide, tool, ran } = session();
      const tools = { pay: tool("pay"), mail: tool("mail"), hold: tool("hold", gated) };
      await start(script(["pay", "mail", "hold"], tools));
      await decide("retry", { revert_to: 0, effects: "same" });
      expect(await resume(script(["pay", "pay"], tools))).toBe("pay 10 | pay 10");
      await start(script(["mail"], tools));
      expect(ran).toEqual(["pay 10", "mail 10", "pay 10", "mail 10"]);
    });

    test("to the middle of a call that ended leaves no doubt", async () => {
      const { id, start, resume, decide, tool, ran } = session();
      const agent = script(["pay", "hold"], { pay: tool("pay"), hold: tool("hold", gated) });
      await start(agent);
      await decide("retry", { revert_to: (await api.session(id)).step_log[0].seq - 1, effects: "same" });
      expect([await resume(agent), ran]).toEqual(["", ["pay 10"]]);
    });

    test("during a call does not make it run twice", async () => {
      const { id, start, resume, ran } = session();
      const { execute, reached, release } = stalling(ran);
      const agent = script(["charge"], { charge: { execute } });
      const first = start(agent);
      await reached;
      await api.must(200, api.change(id, { revert_to: 1 }));
      release();
      await expect(first).rejects.toMatchObject({ code: "stale_epoch" });
      expect([await resume(agent), ran]).toEqual(["charged", ["charge"]]);
    });

    test("during a call, and then a cancel, ends the run for good", async () => {
      const { id, start, ran } = session();
      const { execute, reached, release } = stalling(ran);
      const first = start(script(["charge"], { charge: { execute } }));
      await reached;
      await api.must(200, api.change(id, { revert_to: 1 }));
      await api.must(200, api.post(`/sessions/${id}/cancel`, {}));
      release();
      await expect(first).rejects.toMatchObject({ code: "session_ended" });
    });

    test("crosses a call that a person said had happened", async () => {
      const { start, resume, decide, reviews, tool, ran } = session();
      const { execute, reached } = stalling(ran);
      const agent = script(["charge", "hold"], { charge: { execute }, hold: tool("hold", gated) });
      void start(agent);
      await reached;
      await expect(resume(agent)).rejects.toMatchObject({ code: "session_waiting" });
      await decide("approve", { answer: "It went through" }).then(() => resume(agent));
      const unasked = await api.decide((await reviews())[0].review_id, "retry", { revert_to: 0 });
      expect(unasked.body).toMatchObject({ code: "effects_undecided", effects: [{ name: "charge" }] });
      await decide("retry", { revert_to: 0, effects: "same" }).then(() => resume(agent));
      await decide("approve");
      expect([await resume(agent), ran]).toEqual(["It went through | hold 10", ["charge", "hold 10"]]);
    });
  });

  describe("sub-agents of one name", () => {
    /** A tool that runs each of `subAgents()` to its rest, in that order. */
    function host(subAgents) {
      async function execute() {
        for (const run of subAgents()) await run().catch(() => undefined);
        return "done";
      }
      return script(["all"], { all: { execute } });
    }
    // OpenAI's loop goes on after such a tool, and can only be stopped by a throw.
    const paused = (error) => expect(error.code).toBe("session_waiting");
    const paying = (tool, who, turns = ["pay"]) =>
      sdk.subAgent(script(turns, { look: tool(`look ${who}`), pay: tool(who, gated) }));

    test("keep their own decisions when they come in another order", async () => {
      const { start, resume, decide, tool, ran } = session();
      const people = ["bob", "alice"];
      const agent = host(() => people.reverse().map((who) => () => paying(tool, who)(`Refund ${who}`)));
      await start(agent).catch(paused);
      await decide("skip").then(() => decide("approve"));
      expect([await resume(agent), ran]).toEqual(["done", ["bob 10"]]);
    });

    test("resume from format 1's records, which hold no input", async () => {
      const { id, start, resume, decide, tool, ran } = session();
      const agent = host(() => [() => paying(tool, "alice", ["look", "pay"])("Refund")]);
      const asFormat1 = (url, sent) => fetch(url, { ...sent, body: sent.body?.replace(/@[\w-]{43}#/g, "#") });
      await start(agent, { holdshort: { url: api.url(), fetch: asFormat1 } }).catch(paused);
      expect(JSON.stringify(await api.read(`/sessions/${id}/entries`))).toContain(">planner#0:0");
      await decide("approve");
      expect([await resume(agent), ran]).toEqual(["done", ["look alice 10", "alice 10"]]);
    });

    test("get no yes that was for another input", async () => {
      const { start, resume, decide, reviews, tool, ran } = session();
      const agent = (who) => host(() => [() => paying(tool, who)(who)]);
      await start(agent("alice"))
        .catch(paused)
        .then(() => decide("approve"));
      await resume(agent("bob")).catch(paused);
      expect([ran, (await reviews()).map(({ kind }) => kind)]).toEqual([[], ["question"]]);
    });

    test("do not make their calls again for another input", async () => {
      const { start, resume, decide, reviews, tool, ran } = session();
      const agent = (input) => host(() => [() => paying(tool, "alice", ["look", "pay"])(input)]);
      await start(agent("At noon"))
        .catch(paused)
        .then(() => decide("approve"));
      await expect(resume(agent("At one"))).rejects.toThrow("has another input");
      expect([ran, (await reviews()).map(({ kind }) => kind)]).toEqual([["look alice 10"], ["failed_step"]]);
      await decide("retry");
      expect([await resume(agent("At noon")), ran]).toEqual(["done", ["look alice 10", "alice 10"]]);
    });

    test("and one input can be held only if either can stand in for the other", async () => {
      const [alike, unlike] = [session(), session()];
      const one = paying(alike.tool, "alice");
      const twice = host(() => [one, one].map((run) => () => run("Refund")));
      await alike.start(twice).catch(paused);
      await alike.decide("skip").then(() => alike.decide("approve"));
      expect([await alike.resume(twice), alike.ran]).toEqual(["done", ["alice 10"]]);

      const both = host(() => ["alice", "bob"].map((who) => () => paying(unlike.tool, who)("Refund")));
      await expect(unlike.start(both)).rejects.toThrow("its own name or input");
      expect((await unlike.reviews()).map(({ kind }) => kind)).toEqual(["failed_step"]);
    });
  });

  describe("a call that threw", () => {
    const hangingUp = (ran) => ({
      execute() {
        ran.push("pay");
        throw new Error("Socket hang up");
      },
    });

    test("is an effect, and one whose arguments were refused is none", async () => {
      const { id, start, resume, decide, tool, ran } = session();
      const unfit = tool("unfit", { schema: z.object({ iban: z.string() }) });
      const agent = script(["unfit", "pay", "hold"], { unfit, pay: hangingUp(ran), hold: tool("hold", gated) });
      await start(agent);
      const { body } = await api.change(id, { revert_to: 0 });
      expect(body).toMatchObject({ code: "effects_undecided", effects: [{ name: "pay" }] });
      await decide("retry", { revert_to: 0, effects: "same" }).then(() => resume(agent));
      expect(ran).toEqual(["pay"]);
    });

    test("is not crossed by an edit and retry of a later call of its tool", async () => {
      const { start, resume, decide, ran } = session();
      const { execute, reached } = stalling([]);
      const pay = { execute: (...given) => (ran.length > 0 ? execute(...given) : hangingUp(ran).execute()) };
      const agent = script(["pay", "pay"], { pay });
      void start(agent);
      await reached;
      await expect(resume(agent)).rejects.toMatchObject({ code: "session_waiting" });
      await decide("retry", set("limit", 5));
      expect([await resume(agent), ran]).toEqual([expect.stringContaining("charged again"), ["pay"]]);
    });
  });

  describe("a new message", () => {
    const telling = () => script(["who"], { who: { execute: (_, context) => JSON.stringify(context) } });

    test("sees its own context, or the payload if it has none", async () => {
      const { start } = session();
      await start(telling(), { context: { user: "u", isAdmin: true } });
      expect(JSON.parse(await start(telling()))).toEqual({ user: "u", isAdmin: true });
      expect(await start(telling(), { context: Object.freeze({ user: "u" }) })).toBe('{"user":"u"}');
    });

    test("sees a person's edit once, and is refused whole if its context cannot take that", async () => {
      const { id, start, decide, tool } = session();
      await start(script(["hold"], { hold: tool("hold", gated) }), { context: { isAdmin: true } });
      await decide("approve", set("limit", 5));
      const { seq } = await api.session(id);
      await expect(start(telling(), { context: Object.freeze({}) })).rejects.toThrow("another value for limit");
      expect((await api.session(id)).seq).toBe(seq);
      expect(await start(telling(), { context: {} })).toBe('{"limit":5}');
      expect(await start(telling(), { context: {} })).toBe("{}");
    });

    test("gets no share in a yes that was not carried out, and ends a resume that waited", async () => {
      const { start, resume, decide, reviews, tool, ran } = session();
      const agent = script(["refund"], { refund: tool("refund", gated) });
      await start(agent);
      await decide("approve");
      expect(await start(agent)).toBe("");
      let waits = false;
      const noting = (url, request) => {
        waits ||= String(url).includes("/wait");
        return fetch(url, request);
      };
      const waiting = resume(agent, { holdshort: { url: api.url(), fetch: noting } }).catch((error) => error);
      await until(() => waits);
      expect(await start(script([], {}))).toBe("");
      expect([(await waiting).code, await reviews(), ran]).toEqual(["stale_seq", [], []]);
    });

    test("follows a failure, whose review offers only a retry, and closes it", async () => {
      const { id, start, reviews, tool } = session();
      await expect(start(script([], {}, { beforeAnswer: () => expect.fail("Overloaded") }))).rejects.toThrow("Over");
      expect(await reviews()).toMatchObject([{ actions: ["retry", "reject"] }]);
      expect([await start(script(["a"], { a: tool("a") })), await statusOf(id)]).toEqual(["a 10", "completed"]);
    });

    test("stops the process that has the old run, whose call is asked about until it ends", async () => {
      const { id, start, resume, reviews, tool, ran, log } = session();
      const { execute, reached, release } = stalling(ran);
      const first = start(script(["charge", "mail"], { charge: { execute }, mail: tool("mail") }));
      await reached;
      const next = script(["read"], { read: tool("read") });
      expect(await start(next)).toBe("read 10");
      expect(await start(next)).toBe("read 10");
      expect(await reviews()).toMatchObject([{ agent: "planner/charge", actions: ["approve", "reject"] }]);
      release();
      await expect(first).rejects.toThrow("A new message");
      expect([await statusOf(id), (await log()).at(-1)]).toEqual(["completed", "planner/charge passed"]);
      expect([await resume(next), ran]).toEqual(["read 10", ["charge", "read 10", "read 10"]]);
    });

    test("goes on while a person checks the old run's call", async () => {
      const { id, start, decide, ran } = session();
      const [dead, live] = [stalling([]), stalling(ran)];
      void start(script(["charge"], { charge: { execute: dead.execute } }));
      await dead.reached;
      const second = start(script(["charge"], { charge: { execute: live.execute } }));
      await live.reached;
      await decide("approve");
      live.release();
      expect([await second, await statusOf(id)]).toEqual(["charged", "completed"]);
    });

    test("follows a Stop, which a resume does not", async () => {
      const { id, start, resume, tool, ran } = session();
      const stop = new AbortController();
      const agent = script(["a", "b"], { a: { execute: () => stop.abort() }, b: tool("b") });
      await expect(start(agent, { [signalOption]: stop.signal })).rejects.toMatchObject({ name: "AbortError" });
      expect([await statusOf(id), ran]).toEqual(["cancelled", []]);
      await expect(resume(agent)).rejects.toMatchObject({ code: "session_ended" });
      expect([await start(agent), await statusOf(id)]).toEqual([expect.stringContaining("b 10"), "completed"]);
    });

    test.each([
      ["flagged", "session_waiting", (id) => api.open(id, { kind: "flagged", title: "Wait" })],
      ["cancelled", "session_ended", (id) => api.must(200, api.post(`/sessions/${id}/cancel`, {}))],
      ["rejected", "session_ended", async (id) => api.decided((await api.session(id)).review_id, "reject")],
    ])("is refused by a session that a person %s", async (_, code, act) => {
      const { id, start, tool, ran } = session();
      await start(script([], {}));
      await start(script(["refund"], { refund: tool("refund", gated) }));
      await act(id);
      const before = await api.session(id);
      await expect(start(script(["a"], { a: tool("a") }))).rejects.toMatchObject({ code });
      expect([await api.session(id), ran]).toEqual([before, []]);
    });

    test("reads one entry of a long chat, and stores only what it adds", async () => {
      const { id, start, resume, decide, tool } = session();
      const chat = (length) => Array.from({ length }, (_, n) => ({ role: "user", content: `Message ${n}.` }));
      let read = 0;
      const counting = async (url, request) => {
        const answer = await fetch(url, request);
        if (String(url).includes("/entries")) read += (await answer.clone().json()).items.length;
        return answer;
      };
      for (const length of [2, 3, 4]) await start(script([], {}), {}, chat(length));
      const agent = script(["a"], { a: tool("a", gated) });
      await start(agent, { holdshort: { url: api.url(), fetch: counting } }, chat(5));
      const stored = await api.all(`/sessions/${id}/entries?summaries=none`);
      expect([read, JSON.stringify(stored).match(/Message \d/g).length]).toEqual([1, 5]);
      await decide("approve");
      expect(await resume(agent)).toBe("a 10");
    });
  });

  test("a run that was stopped or finished goes to its end once a person has reopened it", async () => {
    const { id, start, resume, decide, tool } = session();
    const stop = new AbortController();
    const agent = script(["a", "b"], { a: { execute: () => stop.abort() ?? "a" }, b: tool("b") });
    await expect(start(agent, { [signalOption]: stop.signal })).rejects.toMatchObject({ name: "AbortError" });
    await api.open(id, { kind: "flagged", title: "Go on" });
    await decide("retry");
    expect([await resume(agent), await statusOf(id)]).toEqual(["a | b 10", "completed"]);
    await api.open(id, { kind: "flagged", title: "Go on" });
    await decide("retry");
    expect([await resume(agent), await statusOf(id)]).toEqual(["a | b 10", "completed"]);
  });

  test("a run whose time is up has failed, and a retry goes on", async () => {
    const { start, resume, decide, tool } = session();
    const limit = new AbortController();
    const a = { execute: () => limit.abort(new DOMException("Too slow", "TimeoutError")) ?? "a" };
    const agent = script(["a", "b"], { a, b: tool("b") });
    await expect(start(agent, { [signalOption]: limit.signal })).rejects.toThrow("Too slow");
    await decide("retry");
    expect(await resume(agent)).toBe("a | b 10");
  });

  test("a process that is cut off during a call stalls, and a resume then asks about the call at once", async () => {
    const { id, start, resume, reviews, ran } = session();
    const { execute, reached } = stalling(ran);
    const agent = script(["charge"], { charge: { execute } });
    let beats = 0;
    const failing = (url, request) =>
      String(url).includes("/heartbeat") && ++beats > 2 ? new Promise(() => {}) : fetch(url, request);
    void start(agent, { holdshort: { url: api.url(), stalledAfterMs: 200, fetch: failing } });
    await reached;
    await until(async () => beats > 2 && (await api.session(id)).stalled);
    await expect(resume(agent, { inDoubtAfterMs: 600_000 })).rejects.toMatchObject({ code: "session_waiting" });
    expect(await reviews()).toMatchObject([{ error: { type: "UnknownOutcome" } }]);
  });

  describe("values", () => {
    test("a value that is too deep to store fails no run that needs no resume", async () => {
      const { id, start } = session();
      const deep = JSON.parse("[".repeat(300) + "]".repeat(300));
      const execute = (_, context) => Object.assign(context, { added: deep }).given.length && "dug";
      expect(await start(script(["dig"], { dig: { execute } }), { context: { given: deep } })).toBe("dug");
      const { status, payload } = await api.session(id);
      expect([status, payload.added]).toEqual(["completed", { $Unstored: "A value over 190 levels deep" }]);
    });

    test("a review shows the model's long number as the tool will get it", async () => {
      const { start, resume, decide, reviews, tool, ran } = session();
      const calls = [{ id: "c", name: "pay", args: '{"sum":9007199254740993}' }];
      const answer = (results) => (results.length > 0 ? { text: "Done" } : { calls });
      const agent = script([], { pay: tool("pay", gated) }, { answer });
      await start(agent);
      const [{ review_id }] = await reviews();
      const shown = await (await fetch(`${api.url()}/api/v1/reviews/${review_id}`)).text();
      await decide("approve").then(() => resume(agent));
      expect([...new Set(shown.match(/9007\d+/g)), ran]).toEqual(["9007199254740992", ["pay 9007199254740992"]]);
    });

    test("a long integer is not rounded in a session that never said that it cannot take one", async () => {
      const { start, resume, decide, tool, ran } = session();
      const unsaid = (url, { body, ...request }) =>
        fetch(url, { ...request, body: body?.replace(',"cannot":["take_long_answers"]', "") });
      const agent = script(["refund"], { refund: tool("refund", gated) });
      await start(agent, { holdshort: { url: api.url(), fetch: unsaid } });
      await decide("approve", { answer: parseJson('{"sum":9007199254740993}') });
      await expect(resume(agent)).rejects.toThrow("/sum would be rounded");
      expect(ran).toEqual([]);
    });

    function keeping(value) {
      const got = [];
      const put = { execute: (_, { order }) => Object.assign(order, { value }).id };
      const get = { ...gated, execute: (_, { order }) => got.push(order) };
      return { got, put, agent: script(["put", "get"], { put, get }) };
    }

    test("what a tool puts in the context comes back as it was, beside a person's edit", async () => {
      const { id, start, resume, decide } = session();
      const value = { tags: new Set(["a"]), due: new Date(0), by: new Map([[5n, new Uint8Array([7])]]) };
      const { agent, got } = keeping(value);
      await start(agent, { context: { order: { id: 1 } } });
      expect((await api.session(id)).payload.order.value.tags).toEqual({ $Set: ["a"] });
      await decide("approve", set("order/id", 2)).then(() => resume(agent));
      expect(got).toStrictEqual([{ id: 2, value }]);
    });

    test("an instance in the context fails only a resume that is not given it, by its path", async () => {
      const { start, resume, decide, reviews } = session();
      const { agent, got, put } = keeping(new Money());
      expect(await start(script(["put"], { put }), { context: { order: { id: 1 } } })).toBe("1");
      await start(agent, { context: { order: { id: 1 } } });
      await decide("approve", set("order/id", 2));
      await expect(resume(agent)).rejects.toThrow("An instance of Money at /order/value");
      expect([await reviews(), got]).toMatchObject([[{ kind: "failed_step" }], []]);
      await decide("retry").then(() => resume(agent, { context: { order: { value: new Money() } } }));
      expect([got[0].id, got[0].value.format()]).toEqual([2, "$1.5"]);
    });

    test.each([
      ["holds what JSON would lose", () => ({ headers: new Headers() }), /Headers at \/headers/],
      ["is too large to send", () => "x".repeat(17 * 2 ** 20), /16 MB/],
    ])("a result that %s fails only a replay, and its call does not run again", async (_, make, why) => {
      const { start, resume, decide, reviews, tool, ran } = session();
      const big = { execute: () => ran.push("big") && make() };
      const agent = script(["big", "hold"], { big, hold: tool("hold", gated) });
      const { answer } = agent;
      agent.answer = (results) => answer(results.map((result) => String(result).slice(0, 20)));
      await start(agent);
      await decide("approve");
      await expect(resume(agent)).rejects.toThrow(why);
      expect(await reviews()).toMatchObject([{ agent: "planner/big" }]);
      await decide("approve", { answer: "Fine" });
      expect([await resume(agent), ran]).toEqual(["Fine | hold 10", ["big", "hold 10"]]);
    });
  });
});
