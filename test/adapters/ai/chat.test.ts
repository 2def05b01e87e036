import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { oneServer } from "../../support/api.ts";
import { call, modelOf, newSession, say, VERSIONS } from "./versions.ts";

/** The class behind `useChat`, talking to a route that serves an agent. That route validates every message. */
function chatOf(api, version, more = {}, turns = [[call("refund", { sum: 90 })]]) {
  const { ai, holdshort } = version;
  const session = newSession(api, more);
  const paid = [];
  const model = modelOf(version, (results, { prompt }) => {
    control.beforeAnswer?.();
    if (prompt.findLast(({ role }) => role === "user").content[0].text !== "Refund me") return [say("Anything else?")];
    return turns.flatMap((turn) => turn.map(() => turn))[results.length] ?? [say(results.join(" | "))];
  });
  const inputSchema = z.object({ sum: z.number().refine((sum) => sum !== 13), unit: z.string().default("EUR") });
  const refund = ai.tool({ inputSchema, execute: ({ sum, unit }) => paid.push(sum) && `paid ${sum} ${unit}` });
  const settings = { model, ...version.withApproval({ refund }, ["refund"]), onError() {} };
  const agent = (options = session.options) =>
    holdshort.wrapAgent(new ai.ToolLoopAgent({ ...settings, experimental_toolApprovalSecret: "secret" }), options);
  async function route(_, { body }) {
    const uiMessages = JSON.parse(control.tamper?.(body) ?? body).messages;
    const onError = (error) => error.message ?? error;
    return ai.createAgentUIStreamResponse({ agent: agent(control.options), uiMessages, onError });
  }
  const state = {
    status: "ready",
    messages: [],
    pushMessage: (message) => state.messages.push(message),
    popMessage: () => state.messages.pop(),
    replaceMessage: (index, message) => state.messages.splice(index, 1, structuredClone(message)),
    snapshot: (value) => structuredClone(value),
  };
  let requests = 0;
  const chat = new (class extends ai.AbstractChat {})({
    state,
    transport: new ai.DefaultChatTransport({ fetch: route }),
    sendAutomaticallyWhen: ai.lastAssistantMessageIsCompleteWithApprovalResponses,
    onFinish: () => void requests++,
  });
  const calls = () => chat.lastMessage.parts.filter(ai.isToolUIPart);
  const control = {
    ...session,
    options: undefined,
    chat,
    paid,
    model,
    agent,
    calls,
    ask: () => chat.sendMessage({ text: "Refund me" }),
    said: () => chat.lastMessage.parts.flatMap(({ text }) => text ?? []).join(),
    /** Presses a button on each call that asks, after which the chat sends by itself. */
    async answer(...answers) {
      const before = requests;
      for (const [index, { approval }] of calls()
        .filter(({ state }) => state === "approval-requested")
        .entries())
        await chat.addToolApprovalResponse({
          id: approval.id,
          approved: answers[index],
          reason: answers[index] ? undefined : "Not now",
        });
      await vi.waitUntil(() => requests > before, { timeout: 30_000, interval: 5 });
    },
    /** What the model is told of calls when the user writes again. */
    async toldNext() {
      await chat.sendMessage({ text: "Thanks" });
      expect([chat.error, control.said(), await session.status()]).toEqual([undefined, "Anything else?", "completed"]);
      const results = model.asked.at(-1).prompt.flatMap(({ role, content }) => (role === "tool" ? content : []));
      return results.map(({ output }) => output.value ?? output.reason);
    },
  };
  return control;
}

oneServer("A chat's answers to the AI SDK's approvals", (api) => {
  describe.each(VERSIONS)("version $major", (version) => {
    const mayApprove = { userMayApprove: true };

    async function asked(more?, turns?) {
      const one = chatOf(api, version, more, turns);
      await one.ask();
      return one;
    }

    test("a no withdraws the review, and the model is told", async () => {
      const { answer, reviews, said, paid, calls, toldNext } = await asked();
      const [{ review_id }] = await reviews();
      await answer(false);
      expect([said(), paid, calls()[0].state]).toEqual(["Not now", [], "output-denied"]);
      expect((await api.read(`/reviews/${review_id}`)).decision).toMatchObject({
        action: "skip",
        actor: "the session's user",
      });
      expect(await toldNext()).toEqual(["Not now"]);
    });

    test("a yes that may pass is the user's decision, and pays once however often it is sent", async () => {
      const { answer, reviews, said, paid, chat, model, toldNext } = await asked(mayApprove);
      const [{ review_id }] = await reviews();
      const sent = structuredClone(chat.messages);
      for (const _ of [1, 2]) {
        chat.messages = structuredClone(sent);
        await answer(true);
        expect([said(), paid, model.asked.length]).toEqual(["paid 90 EUR", [90], 2]);
      }
      const { decision } = await api.read(`/reviews/${review_id}`);
      expect(decision).toMatchObject({ action: "approve", actor: "the session's user", note: "Approved by user u-7" });
      expect(await toldNext()).toEqual(["paid 90 EUR"]);
    });

    test.each([
      ["by default", {}, () => {}, "A reviewer has to decide first"],
      [
        "for a call over the program's limit",
        { userMayApprove: ({ input }) => input.sum < 50 },
        () => {},
        "A reviewer",
      ],
      [
        "for other arguments",
        mayApprove,
        (one) => (one.tamper = (body) => body.replaceAll('"sum":90', '"sum":9')),
        "not the call",
      ],
      [
        "from another user",
        mayApprove,
        (one, own) => (one.options = { ...own, user_context: { user_id: "u-8" } }),
        "Only the user",
      ],
      [
        "where only the second request allows it",
        {},
        (one, own) => (one.options = { ...own, ...mayApprove }),
        "A reviewer",
      ],
      [
        "under four eyes",
        { ...mayApprove, pipeline: "two" },
        () => api.put("/pipelines/two/versions/9", { four_eyes: true }),
        "two people",
      ],
      ["with a new id", mayApprove, (one, own) => (one.options = { ...own, session_id: "new" }), "has not asked about"],
    ])("a yes runs nothing %s, and the chat is told why", async (_, more, change, why) => {
      const one = await asked(more);
      await change(one, { ...newSession(api, more).options, session_id: one.id });
      await one.answer(true);
      expect(one.chat.error.message).toContain(why);
      expect([one.paid, one.model.asked.length, (await one.reviews()).length]).toEqual([[], 1, 1]);
    });

    test.each([
      ["an edit, after a yes", true, ["approve", { answer: { sum: 40 } }], "paid 40 EUR", [40]],
      ["a denial, after a yes", true, ["skip", { note: "Too much" }], "Too much", []],
      ["an answer, after a yes", true, ["approve", { answer: "By hand" }], "By hand", []],
      ["an edit, after a no", false, ["approve", { answer: { sum: 40 } }], "paid 40 EUR", [40], {}],
      ["unless a user who may approve says no", false, ["approve"], "Not now", []],
    ])(
      "what the dashboard decided first is what runs: %s",
      async (_, approved, decision, result, sums, more = mayApprove) => {
        const { answer, decide, said, paid, calls, chat, toldNext } = await asked(more);
        await decide(...decision);
        const sent = structuredClone(chat.messages);
        for (const _ of [1, 2]) {
          chat.messages = structuredClone(sent);
          await answer(approved);
          const { input, output, errorText } = calls().at(-1);
          expect([said(), output ?? errorText ?? calls().at(-1).approval.reason, input.sum, paid]).toEqual([
            result,
            result,
            sums[0] ?? 90,
            sums,
          ]);
        }
        expect((await toldNext()).at(-1)).toBe(result);
      },
    );

    test("a yes that had to wait goes on once a reviewer has decided, though a resume got there first", async () => {
      const turns = [[call("refund", { sum: 10 }, "a"), call("refund", { sum: 20 }, "b")]];
      const { answer, decide, reviews, said, paid, chat, agent, model } = await asked({}, turns);
      await answer(false, true);
      expect(await reviews()).toMatchObject([{ call: { arguments: { sum: 20 } } }]);
      await decide("approve");
      expect((await agent().resumeText()).text).toBe("Not now | paid 20 EUR");
      await chat.sendMessage();
      expect([chat.error, said(), paid, model.asked.length]).toEqual([undefined, "Not now | paid 20 EUR", [20], 2]);
    });

    test("each of two calls in turn is asked about once, though ids repeat and a reply is lost", async () => {
      const turns = [10, 20].map((sum) => [call("refund", { sum })]);
      const { answer, calls, chat, paid, reviews, status } = await asked(mayApprove, turns);
      const sent = structuredClone(chat.messages);
      async function answerFirst() {
        chat.messages = structuredClone(sent);
        await answer(true);
      }
      await answerFirst();
      const open = await reviews();
      await answerFirst();
      expect([chat.error, paid, open.length, await reviews()]).toEqual([undefined, [10], 1, open]);
      await answer(true);
      expect(calls().map(({ output }) => output)).toEqual(["paid 10 EUR", "paid 20 EUR"]);
      await answerFirst();
      expect([chat.error.message, paid, await status()]).toEqual([
        expect.stringContaining("gone on"),
        [10, 20],
        "completed",
      ]);
    });

    test("a yes that is sent three times at once pays once", async () => {
      const { chat, agent, paid, status } = await asked(mayApprove);
      const messages = await version.ai.convertToModelMessages(chat.messages);
      const { approvalId } = messages.at(-1).content.at(-1);
      messages.push({ role: "tool", content: [{ type: "tool-approval-response", approvalId, approved: true }] });
      const ends = await Promise.allSettled([1, 2, 3].map(() => agent().generate({ messages })));
      expect(
        ends.map(({ value, reason }) => value?.text ?? reason.code).filter((end) => end !== "stale_seq"),
      ).toContain("paid 90 EUR");
      expect([paid, await status()]).toEqual([[90], "completed"]);
    });

    test.each(["the chat", "a resume"])("a model that fails after the call is tried again by %s", async (who) => {
      const one = await asked(mayApprove);
      one.beforeAnswer = () => expect.fail("Overloaded");
      await one.answer(true);
      expect([one.chat.error.message, (await one.reviews())[0].kind]).toEqual(["Overloaded", "failed_step"]);
      one.beforeAnswer = undefined;
      if (who === "the chat") await one.chat.sendMessage();
      else await one.decide("retry");
      expect(who === "the chat" ? one.said() : (await one.agent().resumeText()).text).toBe("paid 90 EUR");
      expect([one.paid, await one.status()]).toEqual([[90], "completed"]);
    });

    test("an edit that the tool refuses is asked about again", async () => {
      const { answer, decide, reviews, chat, paid } = await asked();
      await decide("approve", { answer: { sum: 13 } });
      await answer(true);
      await decide("retry");
      await chat.sendMessage();
      expect([await reviews(), paid]).toMatchObject([[{ title: "Allow refund?" }], []]);
    });

    test.each([
      ["waits", false, "The call did not run, because a new message came first."],
      ["has run elsewhere", true, "paid 90 EUR"],
    ])("after a new message, the model is told the truth of a call that %s", async (_, isResumed, told) => {
      const { answer, decide, agent, toldNext, paid } = await asked();
      await answer(true);
      if (isResumed) await decide("approve").then(() => agent().resumeText());
      expect([await toldNext(), await toldNext(), paid.length]).toEqual([[told], [told], Number(isResumed)]);
    });

    test("a new message runs though the call before it got no answer, and withdraws its review", async () => {
      const { toldNext, paid } = await asked();
      await toldNext();
      expect(paid).toEqual([]);
    });

    test("the model learns of a call that ran though its card got no answer, with every later message", async () => {
      const { decide, agent, toldNext, paid } = await asked();
      await decide("approve", { answer: { sum: 40 } }).then(() => agent().resumeText());
      expect([await toldNext(), await toldNext(), paid]).toEqual([["paid 40 EUR"], ["paid 40 EUR"], [40]]);
    });

    test("an agent's nested context is each session's own, and one without a context goes on with the payload", async () => {
      const { ai, holdshort, context } = version;
      const own = { cart: { items: [] } };
      const prepareStep = (step) => void step[context].cart.items.push("x");
      const settings = { model: modelOf(version, () => [say("Done")]), prepareStep };
      const prepareCall = (base) => ({ ...base, [context]: { ...base[context] } });
      const [one, two] = [newSession(api), newSession(api)];
      const run = ({ options }, more) =>
        holdshort.wrapAgent(new ai.ToolLoopAgent({ ...settings, ...more }), options).generate({ prompt: "Add" });
      await run(one, { [context]: own });
      await run(two, { [context]: own, prepareCall });
      await run(two, {});
      const carts = [(await api.session(one.id)).payload.cart, (await api.session(two.id)).payload.cart, own.cart];
      expect(carts.map(({ items }) => items.length)).toEqual([1, 2, 0]);
    });

    test("an edit takes the place of the chat's own arguments, where its approval has no copy of them", async () => {
      const { answer, decide, calls, toldNext } = await asked({}, [[call("refund", { sum: 90, unit: "USD" })]]);
      await decide("approve", { answer: { sum: 40, unit: "USD" } });
      await answer(true);
      expect(calls()).toMatchObject([{ input: { sum: 40 }, output: "paid 40 USD" }]);
      expect(await toldNext()).toEqual(["paid 40 USD"]);
    });

    test("a program that pushes the answer itself gets what the SDK alone would give it", async () => {
      async function converse(sdk, options?) {
        const refund = version.ai.tool({ inputSchema: z.object({}), execute: () => "paid" });
        const model = modelOf(version, (results) => (results.length === 0 ? [call("refund")] : [say(results.join())]));
        const settings = { model, ...version.withApproval({ refund }, ["refund"]), ...options };
        const added = (result) => result.responseMessages ?? result.response.messages;
        const messages = [{ role: "user", content: "Refund me" }];
        const first = await sdk.generateText({ ...settings, messages });
        const answer = { type: "tool-approval-response", approvalId: first.content.at(-1).approvalId, approved: true };
        messages.push(...added(first), { role: "tool", content: [answer] });
        return [added(await sdk.generateText({ ...settings, messages })), model.asked.at(-1).prompt];
      }
      const session = newSession(api, mayApprove);
      expect(await converse(version.holdshort, session.options)).toEqual(await converse(version.ai));
      expect(await session.status()).toBe("completed");
    });
  });
});
