import { expect, test } from "vitest";
import { catchUp } from "../../../server/search/indexing.ts";
import { CONTEXT, eachServer } from "../../support/api.ts";

const FAILURE = { agent: "a", status: "failed", error: { message: "it \0 broke \ud800" } };

eachServer("the queue's rows", (api) => {
  const reviewOf = async (id) => (await api.read(`/reviews?session_id=${id}`)).items[0];
  async function failed(session_id, more = {}) {
    await api.fail(await api.start({ session_id, user_context: { ...CONTEXT, ...more } }), "a", FAILURE.error.message);
  }
  const imported = (session_id, more = {}) =>
    api.must(201, api.post("/imports", { session: { session_id, user_context: CONTEXT }, steps: [FAILURE], ...more }));

  test("live work comes before imported and traced history, in pages and in claims", async () => {
    await imported("envelope");
    await failed("traced", { source: "trace", odd: "\0\\u0000\ud800" });
    await failed("from-a-spreadsheet", { source: "import", inner: { source: "trace" } });
    // These two also start their session and fail it in one request.
    const engine = { user_context: CONTEXT, items: [{ actor: "a", record: {}, steps: [{ ...FAILURE, key: "k" }] }] };
    await api.must(201, api.post("/sessions/engine/records", engine));
    await api.post("/handoffs", { session_id: "handoff", user_context: CONTEXT, payload: {}, step_log: [FAILURE] });
    await imported("carried-on", { steps: [{ agent: "a", status: "passed" }] });
    await api.fail("carried-on", "b");
    await api.post("/triage", { review_ids: [(await reviewOf("traced")).review_id], priority: "urgent" });

    const [live, history] = [
      ["from-a-spreadsheet", "engine", "handoff", "carried-on"],
      ["traced", "envelope"],
    ];
    const sessions = async (query) =>
      (await api.all(`/reviews?status=open&limit=1${query}`)).map((one) => one.session_id);
    expect(await sessions("")).toEqual([...live, ...history]);
    expect(await sessions("&section=history")).toEqual(history);
    expect(await sessions("&priority=normal")).toEqual([...live, "envelope"]);
    for (const session_id of [...live, ...history]) {
      const section = live.includes(session_id) ? "live" : "history";
      expect((await api.post("/claims", {})).body.review).toMatchObject({ session_id, section });
    }
  });

  test("a row says what its run was about, masked before it is cut, and again after a new rule", async () => {
    const password = "correct horse\nbattery staple";
    const opening = `${"Please let me in. ".repeat(10)}I typed`;
    const payload = { password, messages: [{ role: "user", content: `${opening} ${password} twice` }] };
    const id = await api.start({ payload, user_context: { ...CONTEXT, user_id: "locked-out" } });
    await api.fail(id, "a");
    await catchUp(api.runtime());
    const abouts = async () => [
      (await reviewOf(id)).about,
      (await api.read("/sessions?user_id=locked-out")).items[0].about,
    ];
    expect(await abouts()).toEqual(Array(2).fill(`${opening} [masked] twi…`));
    await api.must(200, api.put("/settings/masking", { paths: ["/payload/messages/*/content"], keys: [] }));
    expect(await abouts()).toEqual(["[masked]", "[masked]"]);
  });
});
