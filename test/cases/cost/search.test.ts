import { afterAll, beforeAll, expect, test } from "vitest";
import { forgetRemovedRows } from "../../../server/search/blocks.ts";
import { catchUp } from "../../../server/search/indexing.ts";
import { bitsOf } from "../../../server/search/signature.ts";
import { startServer } from "../../../server/start.ts";
import { apiAt, expectProblem } from "../../support/api.ts";
import { costOf } from "../../support/cost.ts";
import { eachDatabase } from "../../support/databases.ts";

const WORDS = "the of a flight refund was not to be and booked for seat in may we your is on that".split(" ");

function sentence(seed: number, words = 200): string {
  let state = seed + 1;
  const next = () => {
    state = (state * 48_271) % 2_147_483_647;
    return WORDS[state % WORDS.length];
  };
  return `${Array.from({ length: words }, next).join(" ")} (${seed})`;
}

const chat = (count: number) => Array.from({ length: count }, (_, n) => ({ role: "user", content: sentence(n) }));

eachDatabase("search", (fresh) => {
  let server: Awaited<ReturnType<typeof startServer>>;
  let location: Awaited<ReturnType<typeof fresh>>;
  beforeAll(async () => {
    location = await fresh();
    server = await startServer({ location, port: 0, forCommand: true });
  });
  afterAll(() => server.close());
  const api = apiAt(() => server.url);
  const sql = async (text, values?) => (await server.runtime.database.pool.query(text, values)).rows;
  const found = async (q, list = "sessions?", limit = 200) =>
    (await api.all(`/${list}q=${encodeURIComponent(q)}&limit=${limit}`)).map((item) => item.session_id);
  const patch = (id, ...operations) => api.pass(id, "a", undefined, { patch: operations });

  test("sessions that were started a moment ago are all found, by searches that share the work", async () => {
    // More than are listed for one term, so the list is walked.
    for (let batch = 0; batch < 20; batch += 1)
      await Promise.all(Array.from({ length: 50 }, (_, n) => api.start({ payload: { tag: `wombat-${batch}-${n}` } })));
    const { result, statements } = await costOf(() =>
      Promise.all([found("wombat"), found("WOMBAT-19-4"), found("bat-0-")]),
    );
    expect(result.map((ids) => [ids.length, new Set(ids).size])).toEqual([
      [1000, 1000],
      [11, 11],
      [50, 50],
    ]);
    expect(statements.filter((text) => text.includes("INSERT INTO session_search"))).toHaveLength(10);
    expect(await found("qualify wombat-7-33")).toHaveLength(1);
  });

  test("any text of a long transcript is found, and text that has left it is not", async () => {
    const messages = [...chat(400), { role: "tool", content: "Your Zeppelin leaves at noon" }];
    const odd = {
      注文: "東京都の天気は晴れ",
      amount: 90_210.5,
      note: "100%_sure\\",
      image: `${btoa(sentence(7).slice(0, 600))}hidden9 tail9`,
    };
    const id = await api.start({ payload: { messages, city: "Oslo", odd } });
    const phrases = ["zeppelin LEAVES at", "ppeli", "oslo zeppelin", '"leaves at" oslo', sentence(399).slice(-400)];
    for (const q of [...phrases, "天気", "注文", "晴", "210.5", "%_sure\\", odd.image.slice(40, 90), "tail9", "amount"])
      expect(await found(q), q).toEqual([id]);
    for (const q of ["oslo dirigible", '"zeppelin at"', "1%sure", "z_ppelin", "hidden9"])
      expect(await found(q), q).toEqual([]);

    await patch(id, { op: "remove", path: "/messages/400" }, { op: "replace", path: "/city", value: "Bergen" });
    expect([await found("zeppelin"), await found("oslo"), await found("bergen (399)")]).toEqual([[], [], [id]]);

    const hints = `SELECT FROM search_blocks WHERE ${bitsOf("your zeppelin leaves at noon")
      .map((bit) => `get_bit(signature, ${bit}) = 1`)
      .join(" AND ")}`;
    expect(await sql(hints)).toHaveLength(1);
    while (await forgetRemovedRows(server.runtime.database.pool));
    expect(await sql(hints)).toEqual([]);
    for (const n of [0, 130, 260, 399]) expect(await found(`"${sentence(n).slice(-60)}"`)).toEqual([id]);
  });

  test("a phrase is found wherever it lies in one very long value", async () => {
    const text = Array.from({ length: 150 }, (_, n) => sentence(1000 + n)).join(" ");
    const id = await api.start({ payload: { text } });
    for (const at of [14_700, 15_600, 15_999, 30_700, text.length - 498])
      expect(await found(`"${text.slice(at, at + 498)}"`), `${at}`).toEqual([id]);
  });

  test("a change to a long session writes only the text around it, also after a restart", async () => {
    const id = await api.start({ payload: { turn: 0, messages: chat(1500) } });
    const written = async (work) => {
      const [{ last }] = await sql("SELECT coalesce(max(row_id), 0) AS last FROM session_search");
      await work();
      await catchUp(server.runtime);
      return (await sql("SELECT sum(length(text))::integer AS n FROM session_search WHERE row_id > $1", [last]))[0].n;
    };
    expect(await written(() => {})).toBeGreaterThan(1_200_000);
    for (const operation of [
      { op: "add", path: "/messages/-", value: { role: "user", content: "one more" } },
      { op: "remove", path: "/messages/0" },
      { op: "replace", path: "/turn", value: 1 },
    ]) {
      const characters = await written(async () => {
        await patch(id, operation);
        server.runtime.heads.forget(id);
      });
      expect(characters, operation.op).toBeGreaterThan(0);
      expect(characters, operation.op).toBeLessThan(60_000);
    }
    await patch(id, { op: "add", path: "/early", value: "they said hunter2-xyzzy" });
    expect(await found("hunter2-xyzzy")).toEqual([id]);
    await patch(id, { op: "add", path: "/messages/700/password", value: "hunter2-xyzzy" });
    expect([await found("hunter2-xyzzy"), await found("said (1499)")]).toEqual([[], [id]]);
  });

  test("an exact id is first, and is listed once", async () => {
    const others = ["run-45", "run-46", "run-47", "run-48", "run-49"];
    const reviews = [];
    for (const session_id of ["run-4", ...others]) {
      await api.start({ session_id, payload: { about: reviews[0] ?? "" } });
      await api.must(
        200,
        api.put(`/sessions/${session_id}/external-ids/crm`, { external_id: `Deal/${session_id.slice(4)}` }),
      );
      reviews.push((await api.fail(session_id, "a")).review_id);
    }
    for (const limit of [1, 5, 6]) {
      for (const q of ["run-4", "RUN-4", "Deal/4", "dEAL/4", reviews[0]]) {
        expect(await found(q, "sessions?", limit), q).toEqual(["run-4", ...others.toReversed()]);
        expect(await found(q, "reviews?status=open&", limit), q).toEqual(["run-4", ...others]);
      }
    }
    await api.decided(reviews[0], "reject");
    await api.decided(reviews[1], "reject");
    expect(await found("run-4", "reviews?status=decided&")).toEqual(["run-4", "run-45"]);
    expect(await found("run-4", "sessions?status=waiting&")).toEqual(others.slice(1).toReversed());
    expectProblem(await api.get("/sessions?q=run&cursor=WzMsIiJd"), 400, "invalid_cursor");
  });

  test("a phrase comes before its scattered words, and the queue finds words of a review and of its session", async () => {
    const phrase = await api.start({ payload: { text: "the koala is asleep" } });
    const scattered = await api.start({ payload: { animal: "koala", state: "is not asleep" } });
    await api.fail(scattered, "a", "eucalyptus ran out");
    await api.fail(phrase, "a");
    for (const list of ["sessions?", "reviews?"]) {
      expect(await found("koala is asleep", list, 1)).toEqual([phrase, scattered]);
      expect(await found('"koala is asleep"', list)).toEqual([phrase]);
    }
    expect(await found("koala eucalyptus", "reviews?")).toEqual([scattered]);
    const { review } = await api.must(200, api.post("/claims", { q: "asleep eucalyptus" }));
    expect(review.session_id).toBe(scattered);
  });

  test("both lists fold a search as they fold their text, and a review that was stored unfolded is still found", async () => {
    const id = await api.start({ payload: { street: "Hauptstraße\n12", first: "left", second: "right" } });
    await api.fail(id, "a", "ΟΔΟΣΤΡΩΜΑ İzmir gave\r\n  up");
    for (const q of ["HAUPTSTRAẞE", '"hauptstrasse 12"']) expect(await found(q), q).toEqual([id]);
    for (const q of ["ΟΔΟΣ", "izmir straße", '"gave up"']) expect(await found(q, "reviews?"), q).toEqual([id]);
    for (const q of ['"left second"', '"left\nsecond"']) expect(await found(q), q).toEqual([]);

    await sql("UPDATE reviews SET search = $2 WHERE session_id = $1", [id, "Größe ΚΩΣΤΑΣ\nİzmir".toLowerCase()]);
    for (const q of ["Größe", "ΚΩΣΤΑΣ", '"ΚΩΣΤΑΣ\nİzmir"']) expect(await found(q, "reviews?"), q).toEqual([id]);
  });

  test("two replicas that index one session at once leave exactly its newest text", async () => {
    const other = "url" in location ? await startServer({ location, port: 0, forCommand: true }) : server;
    const id = await api.start({ payload: { word: "none", messages: chat(40) } });
    for (const word of ["echidna", "quoll", "bilby"]) {
      const early = catchUp(other.runtime);
      await api.pass(id, "a", { word });
      const [there, here] = await Promise.all([apiAt(() => other.url).read(`/sessions?q=${word}`), found(word), early]);
      expect([there.items.map((item) => item.session_id), here]).toEqual([[id], [id]]);
    }
    expect([await found("echidna"), await found("quoll")]).toEqual([[], []]);
    if (other !== server) await other.close();
  });

  test("a search ends while writes go on, and finds what was written before it", async () => {
    const id = await api.start();
    let isWriting = true;
    const writers = Array.from({ length: 3 }, async () => {
      while (isWriting) await api.pass(await api.start(), "a", { busy: true });
    });
    for (const word of ["aardvark", "pangolin", "numbat"]) {
      await api.pass(id, "a", { word });
      expect(await found(word)).toEqual([id]);
    }
    isWriting = false;
    await Promise.all(writers);
  });
});
