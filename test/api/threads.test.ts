import { expect, test } from "vitest";
import { walkThread } from "../../server/threads/using.ts";
import { CONTEXT, expectProblem, oneServer } from "../support/api.ts";

const checkpoint = (id, parent, ...channels) => ({
  ...{ op: "checkpoint", ns: "", id, parent, checkpoint: { v: 4 }, metadata: {}, channels },
  new_versions: channels.map(({ channel }) => channel),
});
const first = checkpoint("a", undefined, { channel: "notes", value: ["one"] });
const append = { channel: "notes", patch: [{ op: "add", path: "/-", value: "two" }] };

oneServer("The routes of a LangGraph thread", (api) => {
  const save = (id, saves, headers?) =>
    api.call("POST", `/threads/${id}/saves`, { user_context: CONTEXT, saves }, headers);
  const values = async (id) => (await api.read(`/threads/${id}/checkpoint`)).found.values;

  test("a save that is sent again adds nothing, the first one too", async () => {
    for (const [key, saves] of [
      ["one", [first]],
      ["two", [checkpoint("b", "a", append)]],
    ]) {
      const { body } = await save("again", saves, { "idempotency-key": key });
      expect((await save("again", saves, { "idempotency-key": key })).body).toEqual(body);
    }
    expect([await values("again"), (await api.session("again")).seq]).toEqual([{ notes: ["one", "two"] }, 2]);
  });

  test("a patch without its base is refused, with all that came with it", async () => {
    await save("unfit", [first]);
    const misfit = { channel: "notes", patch: [{ op: "remove", path: "/7" }] };
    for (const bad of [checkpoint("c", "gone", append), checkpoint("c", "b", misfit)])
      expectProblem(await save("unfit", [checkpoint("b", "a", append), bad]), 422, "invalid_request", ["/saves"]);
    expect(await values("unfit")).toEqual({ notes: ["one"] });
  });

  test("a patch is against its parent, though another run has saved an older checkpoint since", async () => {
    const other = checkpoint("b", "a", { channel: "notes", value: ["other"] });
    await save("raced", [first, checkpoint("c", "a", append), other]);
    expect((await api.read("/threads/raced/checkpoint")).found.unedited).toEqual({ notes: ["one", "two"] });
    await save("raced", [checkpoint("d", "c", append)]);
    expect(await values("raced")).toEqual({ notes: ["one", "two", "two"] });
  });

  test("a long walk through the history keeps no save waiting", async () => {
    await save("walked", [first]);
    let end = () => {};
    const walk = walkThread(api.runtime(), "walked", () => new Promise<void>((resolve) => (end = resolve)));
    await api.must(201, save("walked", [checkpoint("b", "a", append)]));
    end();
    await walk;
    expect(await values("walked")).toEqual({ notes: ["one", "two"] });
  });

  test("a checkpoint that is its own parent has a history that ends", async () => {
    await save("loop", [checkpoint("a", "a")]);
    expect(await api.read("/threads/loop/deltas?channel=notes")).toEqual({ writes: [] });
  });

  test("records that only look like a thread's are refused as such", async () => {
    const items = [{ actor: "x", record: { langgraph: [{ op: "writes" }] } }];
    await api.must(201, api.post("/sessions/odd/records", { user_context: CONTEXT, items }));
    expectProblem(await api.get("/threads/odd/checkpoint"), 409, "illegal_transition");
  });

  test("pages hold each checkpoint once, where subgraphs share an id", async () => {
    await save("paged", [first, ...["x", "y"].map((ns) => ({ ...first, ns })), checkpoint("b", "a", append)]);
    const all = await api.all("/threads/paged/checkpoints?graphs=all&limit=1");
    expect(all.map(({ id, ns }) => id + ns)).toEqual(["b", "a", "ax", "ay"]);
  });
});
