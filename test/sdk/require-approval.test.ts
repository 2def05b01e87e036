import { describe, expect, test, vi } from "vitest";
import { parseJson } from "../../core/json/text.ts";
import { requireApproval, z } from "../../sdk/index.ts";
import { openStalls } from "../../server/reviews/deadlines.ts";
import { expectProblem, logOf, oneServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { useGuardedServer } from "../support/keys.ts";

let made = 0;
const never = () => new Promise(() => undefined);

oneServer("requireApproval", (api) => {
  /** A tool in a pipeline of its own. Each `wrap` stands for another process. */
  function tool(options = {}, body = (args) => `refunded ${args?.sum}`) {
    const [pipeline, fn] = [`tool-${made++}`, vi.fn(body)];
    const wrap = (more = {}) => requireApproval(fn, { name: "refund", url: api.url(), pipeline, ...options, ...more });
    const open = async () => (await api.read(`/reviews?status=open&pipeline=${pipeline}`)).items;
    const asked = (count = 1) =>
      vi.waitUntil(() => open().then((all) => all.length === count && all), { timeout: 20_000, interval: 10 });
    return {
      fn,
      wrap,
      call: wrap(),
      open,
      asked,
      decide: async (action, more?) => api.decided((await asked())[0].review_id, action, more),
      session: async () => api.session((await api.read(`/sessions?pipeline=${pipeline}`)).items[0].session_id),
    };
  }

  test("an unedited call gets its own arguments and this, and the status is true at each point", async () => {
    const routing = { team: ({ sum }) => `up to ${sum}`, priority: "low" };
    const { call, fn, asked, decide, session } = tool(routing, async () => (await session()).status);
    const [args, context, self] = [{ sum: 90, at: new Date(0), tags: new Set(["a"]) }, new Map(), {}];
    const result = call.call(self, args, context);
    expect(await asked()).toMatchObject([{ team: "up to 90", priority: "low" }]);
    await decide("approve");
    expect(await result).toBe("running");
    expect([fn.mock.calls[0][0] === args, fn.mock.calls[0][1] === context, fn.mock.contexts[0] === self]).toEqual([
      true,
      true,
      true,
    ]);
    expect([(await session()).status, logOf(await session())]).toEqual(["completed", ["refund passed"]]);
  });

  test("each call without a key asks anew, and a no or an answer takes the result's place", async () => {
    const { call, fn, decide } = tool();
    const told = [];
    for (const [action, more] of [
      ["approve"],
      ["skip", { note: "Too much" }],
      ["approve", { answer: "Paid by hand" }],
    ]) {
      const [result, session] = await Promise.all([call({ sum: 90 }), decide(action, more)]);
      told.push(result, session.status);
    }
    expect(told).toEqual([
      "refunded 90",
      "running",
      expect.stringMatching(/refused.*Too much/),
      "completed",
      "Paid by hand",
      "completed",
    ]);
    const rejected = expect(call({ sum: 90 })).rejects.toMatchObject({
      code: "session_ended",
      message: expect.stringContaining("Fraud"),
    });
    await Promise.all([rejected, decide("reject", { note: "Fraud" })]);
    expect(fn).toHaveBeenCalledTimes(1);
  });

  test("an edit keeps each value's type, and what it leaves alone", async () => {
    const { call, fn, asked } = tool();
    const url = new URL("https://example.com/a");
    const result = call({
      id: 5n,
      at: new Date(0),
      tags: new Set([1n]),
      bytes: new Uint8Array([1]),
      url,
      sum: 2 ** 60,
    });
    const [{ review_id }] = await asked();
    const shown = (await api.read(`/reviews/${review_id}`)).call.arguments;
    const edit = {
      id: parseJson("9007199254740993"),
      at: "2026-03-04T09:30:00Z",
      tags: [1, 2],
      bytes: "hex:00ff",
      added: ["x"],
    };
    await api.decided(review_id, "approve", { answer: { ...shown, ...edit } });
    await result;
    expect(fn.mock.calls).toStrictEqual([
      [
        {
          id: 9007199254740993n,
          at: new Date(edit.at),
          tags: new Set([1n, 2n]),
          bytes: new Uint8Array([0, 255]),
          url,
          sum: 2 ** 60,
          added: ["x"],
        },
      ],
    ]);
  });

  test.each([
    [{ to: "Acme" }, { to: "[masked:0123456789ab]" }, "/to is masked for this key"],
    [{ at: new Date(0) }, { at: "soon" }, "/at must be a date"],
    [{ id: 1n, sum: 1 }, parseJson('{"id": 1, "sum": 9007199254740993}'), "/sum would be rounded"],
    [{ url: new URL("https://example.com") }, { url: "https://example.org" }, "/url is an instance of URL"],
    [
      { sum: 2 },
      { sum: 3 },
      "/sum must be even",
      z.object({ sum: z.number().refine((sum) => sum % 2 === 0, "must be even") }),
    ],
  ])(
    "an edit that its type or schema cannot take is asked about again, and is no effect: %#",
    async (args, answer, fault, parameters = undefined) => {
      const { call, fn, asked, decide } = tool({ parameters });
      const result = call(args);
      await decide("approve", { answer });
      const [{ title, session_id }] = await asked();
      expect(title).toContain(fault);
      const { items } = await api.read(`/sessions/${session_id}/entries`);
      expect([items.flatMap(({ effects }) => effects ?? []), fn.mock.calls]).toEqual([[], []]);
      await Promise.all([result, decide("approve")]);
      expect(fn.mock.calls).toEqual([[args]]);
    },
  );

  test("a refused edit can be mended, and counts for nothing once its call is withdrawn", async () => {
    const parameters = z.object({ sum: z.number().refine((sum) => sum % 2 === 0) });
    const { call, asked, decide, session } = tool({ parameters, signal: (_args, stop) => stop?.signal });
    const stop = new AbortController();
    const stopped = expect(call({ sum: 2 }, stop)).rejects.toThrow("aborted");
    await decide("approve", { answer: { sum: 3 } });
    await asked();
    stop.abort();
    await stopped;
    expect((await session()).status).toBe("completed");
    const result = call({ sum: 2 });
    for (const sum of [3, 5, 4]) await decide("approve", { answer: { sum } });
    expect(await result).toBe("refunded 4");
  });

  test.each([
    [z.object({ sum: z.number() }), {}, "do not fit: /sum is required"],
    [{ properties: { sum: { type: "number" } } }, { sum: "5,000" }, "do not fit: /sum must be"],
    [z.object({ sum: z.number().refine((sum) => sum > 0, "must be owed") }), { sum: -500 }, "/sum must be owed"],
    [undefined, { sum: { valueOf: 0, toString: 0 } }, "cannot be judged: Cannot convert"],
  ])("a call that cannot be judged is held, and says why: %#", async (parameters, args, why) => {
    const { call, asked, decide } = tool({ parameters, when: ({ sum }) => sum > 100 }, (given) => given);
    await call({ sum: 5 });
    const result = call(args);
    expect((await asked())[0].title).toContain(why);
    await decide("approve");
    expect(await result).toBe(args);
  });

  test("a result outlasts an outage without holding up its caller", async () => {
    let isDown = true;
    const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
    const proxy = async (url, init) =>
      isDown && String(url).endsWith("/result") ? new Response("", { status: 502 }) : fetch(url, init);
    const { call, session } = tool({ when: () => false, fetch: proxy, retryForMs: 0 });
    expect([await call({ sum: 1 }), (await session()).status]).toEqual(["refunded 1", "running"]);
    expect(warn).toHaveBeenCalledWith(expect.stringMatching(/go on trying.*502.*proxy.*running\.$/));
    warn.mockRestore();
    isDown = false;
    await vi.waitUntil(async () => logOf(await session())[0] === "refund passed", { timeout: 20_000 });
  });

  test("a generator is followed to its end, its failure or its caller's stop", async () => {
    const { session, decide } = tool();
    const options = { name: "refund", url: api.url(), pipeline: `tool-${made - 1}`, session_id: "streams" };
    const call = requireApproval(
      async function* ({ id }) {
        yield logOf(await session()).length;
        if (id === "fails") throw new Error("The bank timed out");
        yield "paid";
      },
      { ...options, key: ({ id }) => id, when: ({ id }) => id === "held" },
    );
    const partsOf = async (id) => {
      const parts = [];
      for await (const part of call({ id })) if (parts.push(part) && id === "stops") break;
      return parts;
    };
    expect([await partsOf("ends"), await partsOf("ends"), await partsOf("stops")]).toEqual([
      [0, "paid"],
      ["paid"],
      [1],
    ]);
    await expect(partsOf("fails")).rejects.toThrow("timed out");
    expect((await Promise.all([partsOf("held"), decide("skip")]))[0]).toEqual([expect.stringContaining("refused")]);
    expect(logOf(await session())).toEqual(["refund passed", "refund failed", "refund failed"]);
    await expect(tool({ when: () => false }, () => call({})).call({})).rejects.toThrow("async function* itself");
    expect(() => requireApproval(function* () {}, options)).toThrow("async function* itself");
  });

  test("what was approved runs, though the caller changes its object meanwhile; a Map is refused at once", async () => {
    const { call, asked, decide } = tool();
    const args = { sum: 90 };
    const result = call(args);
    await asked();
    args.sum = 9000;
    await decide("approve");
    expect(await result).toBe("refunded 90");
    await expect(call({ order: { lines: new Map() } })).rejects.toThrow("An instance of Map at /order/lines");
  });

  test.each([z.number().max(100), { type: "number", maximum: 100 }])(
    "a lone value is edited within its schema",
    async (parameters) => {
      const { call, asked, decide } = tool({ parameters }, (sum) => sum);
      const result = call(90);
      expectProblem(
        await api.decide((await asked())[0].review_id, "approve", { answer: { value: 101 } }),
        422,
        "contract_violation",
      );
      await decide("approve", { answer: { value: 40 } });
      expect(await result).toBe(40);
    },
  );

  test.each([
    [({ sum }, { limit }) => sum > limit, { sum: 5 }, { sum: 500 }],
    [async ({ order }) => order.large, { order: { large: false } }, {}],
    [({ large }) => large, { large: false }, {}],
    [{ properties: { sum: { minimum: 100 } } }, { sum: 5 }, { sum: "500" }],
    [z.object({ sum: z.number().min(100) }), { sum: 5 }, {}],
  ])("when lets a clear no pass, and holds the rest: %#", async (when, passing, held) => {
    const { call, fn, decide } = tool({ when });
    await call(passing, { limit: 100 });
    await Promise.all([call(held, { limit: 100 }), decide("skip")]);
    expect(fn.mock.calls.map(([args]) => args)).toEqual([passing]);
  });

  test("a key runs once, for callers at once and later, and its yes covers no other arguments", async () => {
    const result = { id: 5n, at: new Date(0), tags: new Set(["a"]), none: null };
    const { wrap, fn, decide } = tool({ key: (_args, { id }) => id, when: ({ sum }) => sum > 50 }, () => result);
    const call = (sum) => wrap()({ sum }, { id: "call-1" });
    const [results] = await Promise.all([Promise.all([call(90), call(90), call(90)]), decide("approve")]);
    expect([...results, await call(90)]).toStrictEqual(Array(4).fill(result));
    const [other] = await Promise.all([call(5), decide("skip")]);
    expect([other, await call(5), fn.mock.calls.length]).toEqual([expect.stringContaining("refused"), other, 1]);
  });

  test.each([null, undefined, 0])("a repeat gets the result %s", async (result) => {
    const { call, fn } = tool({ key: "k", when: () => false }, () => result);
    expect([await call(), await call(), fn.mock.calls]).toStrictEqual([result, result, [[]]]);
  });

  test("a result that cannot be kept reaches its caller, and a repeat says so", async () => {
    const result = { receipt: new (class Receipt {})() };
    const { call, fn } = tool({ key: "k", when: () => false }, () => result);
    expect(await call({})).toBe(result);
    await expect(call({})).rejects.toThrow("An instance of Receipt at /receipt");
    expect(fn).toHaveBeenCalledTimes(1);
  });

  test.each([
    ["approve", { answer: "Found in the ledger" }, "Found in the ledger", 1],
    ["retry", {}, "refunded 40", 2],
    ["skip", {}, expect.stringMatching(/refused.*earlier try/), 1],
  ])("a start without a result asks a person, who may %s", async (action, more, told, runs) => {
    const { call, wrap, fn, asked, decide, session } = tool({ key: "k" });
    fn.mockImplementationOnce(never);
    void call({ sum: 90 });
    await decide("approve", { answer: { sum: 40 } });
    await expect.poll(() => fn.mock.calls.length).toBe(1);
    const repeat = wrap({ inDoubtAfterMs: 0 })({ sum: 90 });
    expect(await asked()).toMatchObject([
      { kind: "stalled", title: expect.stringContaining("may or may not have run") },
    ]);
    expect((await api.read(`/reviews/${(await session()).review_id}`)).suggestions).toEqual([]);
    await decide(action, more);
    expect([await repeat, fn.mock.calls.length, (await session()).status]).toEqual([told, runs, "completed"]);
  });

  test("a slow run's result closes the doubt about it", async () => {
    let finish: (result: string) => void;
    const { call, fn, asked, open } = tool(
      { key: "k", when: () => false, inDoubtAfterMs: 0 },
      () => new Promise((resolve) => (finish = resolve)),
    );
    const both = Promise.all([call({}), call({})]);
    await asked();
    await expect.poll(() => finish).toBeDefined();
    finish("late");
    expect([await both, fn.mock.calls.length, await open()]).toEqual([["late", "late"], 1, []]);
  });

  test("a throw is logged and rethrown, and only a person runs that key again", async () => {
    const { call, fn, decide, session } = tool({ key: "k", when: () => false });
    const error = new RangeError("The bank timed out");
    fn.mockRejectedValueOnce(error);
    await expect(call({ sum: 90 })).rejects.toBe(error);
    expect(await session()).toMatchObject({
      status: "completed",
      step_log: [{ status: "failed", error: { message: error.message } }],
    });
    expect((await Promise.all([call({ sum: 90 }), decide("retry")]))[0]).toBe("refunded 90");
  });

  test("a call that nobody comes back for gets a review after ten minutes, which ends if they do", async () => {
    const stop = new AbortController();
    const { call, wrap, asked, decide, session } = tool({ key: "k" });
    const abandoned = expect(wrap({ signal: stop.signal })({ sum: 90 })).rejects.toThrow("aborted");
    await asked();
    stop.abort();
    await abandoned;
    expect((await decide("approve")).status).toBe("running");
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 601_000 });
    await openStalls(api.runtime(), 0).finally(() => vi.useRealTimers());
    expect(await asked()).toMatchObject([
      { kind: "stalled", title: expect.stringContaining("no process has come back") },
    ]);
    expect([await call({ sum: 90 }), (await session()).status]).toEqual(["refunded 90", "completed"]);
  });

  test("a call without a key is withdrawn when its wait is aborted", async () => {
    const stop = new AbortController();
    const { call, asked, open, session } = tool({ signal: (_args, { signal }) => signal });
    const stopped = expect(call({}, stop)).rejects.toThrow("aborted");
    await asked();
    stop.abort();
    await stopped;
    expect([await open(), (await session()).status]).toEqual([[], "completed"]);
  });

  test("calls share a session, which a flag pauses and a later call reopens", async () => {
    const { call, fn, asked, decide, session } = tool({ session_id: "chat-1", title: ({ sum }) => `Refund ${sum}?` });
    const results = Promise.all([call({ sum: 1 }), call({ sum: 2 })]);
    const [one, two] = (await asked(2)).toSorted((a, b) => a.title.localeCompare(b.title));
    const flag = await api.open("chat-1", { kind: "flagged", title: "Wait" });
    await api.decided(one.review_id, "approve");
    await api.decided(two.review_id, "skip");
    expect(
      await api.must(
        200,
        api.post("/calls", { session_id: "chat-1", key: "k", when: false, call: { name: "x", arguments: {} } }),
      ),
    ).toMatchObject({ status: "waiting", review_id: flag.review_id });
    expect(fn).not.toHaveBeenCalled();
    await decide("approve");
    expect([(await results)[0], (await session()).status]).toEqual(["refunded 1", "completed"]);
    expect((await Promise.all([call({ sum: 3 }), decide("approve")]))[1].status).toBe("running");
    expect(logOf(await session())).toEqual(["refund passed", "refund passed"]);
  });

  test("in a session with stages, a call is an effect and no step", async () => {
    const pipeline = await api.pipeline({ stages: [{ name: "pay" }] });
    const session_id = await api.start({ pipeline });
    await tool({ pipeline, session_id, when: () => false }).call({ sum: 1 });
    expect(await api.session(session_id)).toMatchObject({ status: "running", next: ["pay"], step_log: [] });
    expectProblem(await api.change(session_id, { revert_to: 0 }), 409, "effects_undecided");
  });
});

describe("requireApproval with sign-in", () => {
  const server = useGuardedServer(anyDatabase);
  const args = { password: "hunter2hunter2" };

  test("a person's key runs the caller's own secret, and gives no mask for a result", async () => {
    const { key: apiKey } = await server.holder("operator");
    const call = requireApproval((given) => given, {
      name: "login",
      url: server.url(),
      apiKey,
      key: "k",
      when: () => false,
    });
    expect(await call(args)).toBe(args);
    await expect(call(args)).rejects.toThrow("use an agent's key");
  });

  test.each([args.password, 'hunter2 "é" '.repeat(40), 48151623])(
    "the reason for a hold shows no secret: %#",
    async (password) => {
      const [agent, viewer] = [await server.holder("agent"), await server.holder("viewer")];
      const call = {
        name: "login",
        arguments: { password },
        parameters: { properties: { password: { type: "boolean", enum: [true] } } },
      };
      const { review_id } = (await agent.post("/calls", { key: `k${made++}`, when: false, call })).body;
      const { title } = await viewer.read(`/reviews/${review_id}`);
      expect(title).toContain("/password");
      expect(title).not.toMatch(/hunter2|48151623/);
    },
  );
});
