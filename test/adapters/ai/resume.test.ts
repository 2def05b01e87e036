import { describe, expect, test } from "vitest";
import { z } from "zod";
import { oneServer } from "../../support/api.ts";
import { all, call, modelOf, newSession, say, VERSIONS } from "./versions.ts";

const inputSchema = z.object({ sum: z.number().optional() });

oneServer("The AI SDK's runs that pause or fail", (api) => {
  describe.each(VERSIONS)("version $major", (version) => {
    const { ai, holdshort } = version;
    const echo = (name) => ai.tool({ inputSchema, execute: ({ sum = "" }) => `${name} ${sum}`.trim() });

    /** The model makes each turn's calls, and then repeats their results. `refund` needs approval. */
    function program(turns, tools = { find: echo("found"), refund: echo("paid") }) {
      const next = (results) => turns.flatMap((turn) => turn.map(() => turn))[results.length];
      const model = modelOf(version, (results) => next(results) ?? [say(results.join(" | "))]);
      return { model, ...version.withApproval(tools, ["refund"]), stopWhen: ai.stepCountIs(9), onError() {} };
    }

    describe.each([
      ["generateText", holdshort.generateText, holdshort.resumeText],
      ["streamText", holdshort.streamText, holdshort.resumeStream],
    ])("%s", (_, start, resume) => {
      test("an output that does not fit is a failed step, and a retry asks the model afresh", async () => {
        const { options, reviews, decide, status } = newSession(api);
        const answers = ['{"total": "many"}', '{"total": 3}'];
        const output = ai.Output.object({ schema: z.object({ total: z.number() }) });
        const settings = { model: modelOf(version, () => [say(answers.shift())]), output, ...options };
        await expect(start({ ...settings, prompt: "Count" }).then((one) => one.output)).rejects.toThrow(
          "did not match",
        );
        expect(await reviews()).toMatchObject([{ kind: "failed_step", error: { type: "AI_NoObjectGeneratedError" } }]);
        await decide("retry");
        expect([await (await resume(settings)).output, await status()]).toEqual([{ total: 3 }, "completed"]);
      });

      test("callbacks report each step and call once, over a pause", async () => {
        const { options, decide } = newSession(api);
        const seen = [];
        const find = { ...echo("found"), onInputAvailable: () => void seen.push("input") };
        const settings = {
          ...program([[call("find")], [call("refund")]], { find, refund: echo("paid") }),
          ...options,
          onStepFinish: ({ response }) => void seen.push(response.id),
          experimental_onToolCallFinish: ({ toolCall }) => void seen.push(toolCall.toolName),
        };
        await (await start({ ...settings, prompt: "Help" })).text;
        await decide("approve");
        const steps = await (await resume(settings)).steps;
        expect(seen).toEqual(["input", "find", "response-0", "response-1", "refund", "response-2"]);
        expect(steps.map(({ response }) => response.id)).toEqual(["response-0", "response-1", "response-2"]);
      });

      test("toModelOutput is not given an instance's JSON in its place on a replay", async () => {
        const { options, decide, reviews } = newSession(api);
        class Money {
          cents = 150;
        }
        const given = [];
        const toModelOutput = ({ output }) => ({ type: "text", value: `${given.push(output instanceof Money)}` });
        const find = ai.tool({ inputSchema, execute: () => new Money(), toModelOutput });
        const settings = { ...program([[call("find")], [call("refund")]], { find, refund: echo("paid") }), ...options };
        await (await start({ ...settings, prompt: "Help" })).text;
        await decide("approve");
        await Promise.allSettled([(async () => (await resume(settings)).text)()]);
        expect(new Set(given)).toEqual(new Set([true]));
        expect(await reviews()).toMatchObject([
          { kind: "failed_step", error: { message: expect.stringContaining("An instance of Money") } },
        ]);
      });

      test("a context that prepareStep replaces is stored, and takes a person's edit", async () => {
        const { id, options, decide } = newSession(api);
        const prepareStep = ({ [version.context]: now }) => ({ [version.context]: { ...now, steps: now.steps + 1 } });
        const settings = { ...program([[call("find")], [call("refund")]]), ...options, prepareStep };
        await (await start({ ...settings, prompt: "Help", [version.context]: { steps: 0, unit: "USD" } })).text;
        expect((await api.session(id)).payload).toEqual({ steps: 2, unit: "USD" });
        await decide("approve", { patch: [{ op: "replace", path: "/unit", value: "EUR" }] });
        expect((await (await resume(settings)).steps).at(-1)[version.context]).toEqual({ steps: 3, unit: "EUR" });
      });

      test("a call that the program would run is denied, and only an approved one is handed to it", async () => {
        const [a, b] = [10, 20].map((sum) => call("refund", { sum }, `c${sum}`));
        const [alone, both] = [newSession(api), newSession(api)];
        const settingsOf = (calls, { options }) => ({
          ...program([calls], { refund: ai.tool({ inputSchema }) }),
          ...options,
        });
        await (await start({ ...settingsOf([a], alone), prompt: "Help" })).text;
        await alone.decide("skip", { note: "Too much" });
        expect(await (await resume(settingsOf([a], alone))).text).toBe("Too much");

        await (await start({ ...settingsOf([a, b], both), prompt: "Help" })).text;
        await both.decide("skip");
        await both.decide("approve", { answer: { sum: 15 } });
        expect(await (await resume(settingsOf([a, b], both))).toolCalls).toMatchObject([{ input: { sum: 15 } }]);
      });

      test("a review shows a call as it was repaired, and that is what runs", async () => {
        const { options, decide, reviews } = newSession(api);
        let repairs = 0;
        const experimental_repairToolCall = async ({ toolCall }) => ({ ...toolCall, input: `{"sum":${++repairs}}` });
        const settings = { ...program([[call("refund", { sum: "one" })]]), ...options, experimental_repairToolCall };
        await (await start({ ...settings, prompt: "Help" })).text;
        expect(await reviews()).toMatchObject([{ call: { arguments: { sum: 1 } } }]);
        await decide("approve");
        expect(await (await resume(settings)).text).toBe("paid 1");
      });

      if (version.major === 7)
        test("what toolApproval settles asks nobody, and a denial stays one", async () => {
          const { options, decide, reviews } = newSession(api);
          const settings = (small) => ({
            ...program([[call("refund", { sum: 1 }, "a")], [call("find")], [call("refund", { sum: 90 }, "b")]]),
            ...options,
            toolApproval: ({ toolCall: { input } }) => ({ 1: small, 90: "user-approval" })[input.sum] ?? "approved",
          });
          await (await start({ ...settings({ type: "denied", reason: "Too small" }), prompt: "Help" })).text;
          expect(await reviews()).toMatchObject([{ call: { arguments: { sum: 90 } } }]);
          await decide("approve");
          expect(await (await resume(settings("approved"))).text).toBe(" | found | paid 90");
        });
    });

    test("an agent is resumed with its instructions and options, and keeps sessions' contexts apart", async () => {
      const { options, decide, reviews } = newSession(api);
      const { model, ...settings } = program([[call("refund", { sum: 5 })]]);
      const shared = { unit: "USD" };
      const prepareCall = ({ options, ...call }) => ({
        ...call,
        instructions: `Serve ${options.tier}: ${call.prompt}`,
      });
      const agent = new ai.ToolLoopAgent({ ...settings, model, id: "billing", prepareCall, [version.context]: shared });
      await holdshort.wrapAgent(agent, options).generate({ prompt: "Help", options: { tier: "gold" } });
      expect(await reviews()).toMatchObject([{ agent: "billing" }]);
      await decide("approve", { patch: [{ op: "replace", path: "/unit", value: "EUR" }] });
      const { text, steps } = await holdshort.wrapAgent(agent, options).resumeText({ options: { tier: "gold" } });
      expect([text, model.asked.at(-1).prompt[0].content]).toEqual(["paid 5", "Serve gold: Help"]);
      expect([steps.at(-1)[version.context], shared]).toEqual([{ unit: "EUR" }, { unit: "USD" }]);
    });

    test("an agent inside a tool pauses its parent, and a yielding parent is entered again", async () => {
      const { options, decide, reviews } = newSession(api);
      const clerk = holdshort.wrapAgent(new ai.ToolLoopAgent({ ...program([[call("refund")]]), id: "clerk" }));
      async function* execute() {
        yield "asking";
        yield (await clerk.generate({ prompt: "Pay" })).text;
      }
      const settings = {
        ...program([[call("delegate")]], { delegate: ai.tool({ inputSchema, execute }) }),
        ...options,
      };
      await (await holdshort.streamText({ ...settings, prompt: "Help" })).text;
      expect(await reviews()).toMatchObject([{ agent: "clerk" }]);
      await decide("approve");
      const parts = await all((await holdshort.resumeStream(settings)).fullStream);
      expect(parts.flatMap(({ output }) => output ?? [])).toEqual(["asking", "paid", "paid"]);
    });

    test("messages that answer one call also take up a sub-agent that paused beside it", async () => {
      const { options, decide, reviews, status } = newSession(api, { userMayApprove: true });
      const inner = program([[call("refund", { sum: 1 }, "inner")]]);
      const execute = async () => (await holdshort.generateText({ ...inner, prompt: "Pay" })).text;
      const tools = { delegate: ai.tool({ inputSchema, execute }), refund: echo("paid") };
      const settings = { ...program([[call("delegate"), call("refund", { sum: 2 })]], tools), ...options };
      const messages = [{ role: "user", content: "Help" }];
      const { response, content } = await holdshort.generateText({ ...settings, messages });
      const { approvalId } = content.find(({ type }) => type === "tool-approval-request");
      const yes = { role: "tool", content: [{ type: "tool-approval-response", approvalId, approved: true }] };
      const goOn = () => holdshort.streamText({ ...settings, messages: [...messages, ...response.messages, yes] });
      expect((await all((await goOn()).toUIMessageStream())).at(-1).errorText).toContain("A reviewer has to decide");
      expect(await reviews()).toMatchObject([{ call: { arguments: { sum: 1 } } }]);
      await decide("approve");
      expect([(await (await goOn()).text).split(" | ").sort(), await status()]).toEqual([
        ["paid 1", "paid 2"],
        "completed",
      ]);
    });

    test("a call that the provider would run once it is approved fails the run, and a yes is not passed on", async () => {
      const { options, reviews } = newSession(api, { userMayApprove: true });
      const remote = { ...call("remote"), providerExecuted: true, dynamic: true };
      const request = { type: "tool-approval-request", approvalId: "a", toolCallId: "remote" };
      const settings = { model: modelOf(version, () => [remote, request]), ...options };
      await expect(holdshort.generateText({ ...settings, prompt: "Help" })).rejects.toThrow("run by the provider");
      const yes = { type: "tool-approval-response", approvalId: "a", approved: true, providerExecuted: true };
      const messages = [
        { role: "assistant", content: [remote, request] },
        { role: "tool", content: [yes] },
      ];
      await expect(holdshort.generateText({ ...settings, messages })).rejects.toThrow("has not asked about");
      expect([await reviews(), settings.model.asked.length]).toMatchObject([[{ kind: "failed_step" }], 1]);
    });

    if (version.major === 7)
      test("a stream that is retried does not fail the run", async () => {
        const { options, status } = newSession(api);
        const error = Object.assign(new Error("Overloaded"), { responseHeaders: { "retry-after-ms": "0" } });
        const answers = [[say("Half"), { type: "error", error }], [say("Whole")]];
        const inner = modelOf(version, () => answers.shift());
        const doStream = async (params) => ({
          ...(await inner.doStream(params)),
          response: { headers: error.responseHeaders },
        });
        const settings = { model: { ...inner, doStream }, streamRetries: 1, onError() {}, ...options };
        expect([await (await holdshort.streamText({ ...settings, prompt: "Help" })).text, await status()]).toEqual([
          "Whole",
          "completed",
        ]);
      });
  });

  test("a run that version 6 left waiting, with a file in it, is resumed by version 7", async () => {
    const { options, decide } = newSession(api);
    const file = { type: "file", mediaType: "image/png", data: new Uint8Array([1, 2]) };
    const settingsOf = (version) => ({
      model: modelOf(version, (results) => (results.length === 0 ? [file, call("refund")] : [say(results.join())])),
      ...version.withApproval({ refund: version.ai.tool({ inputSchema, execute: () => "paid" }) }, ["refund"]),
      stopWhen: version.ai.stepCountIs(9),
      ...options,
    });
    await VERSIONS[0].holdshort.generateText({ ...settingsOf(VERSIONS[0]), prompt: "Help" });
    await decide("approve");
    const { text, files } = await VERSIONS[1].holdshort.resumeText(settingsOf(VERSIONS[1]));
    expect([text, files[0].uint8Array]).toEqual(["paid", file.data]);
  });
});
