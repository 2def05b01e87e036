import { beforeAll, expect, test, vi } from "vitest";
import { removeExpired } from "../../../server/archive/retention.ts";
import { SYSTEM } from "../../../server/caller.ts";
import { setMaskingRules } from "../../../server/masking/writes.ts";
import { createRuntime } from "../../../server/runtime.ts";
import { readSettings } from "../../../server/settings.ts";
import { startServer } from "../../../server/start.ts";
import { apiAt, eachServer, useServer } from "../../support/api.ts";
import { describeWithPostgres, freshServerDatabase } from "../../support/databases.ts";
import { at, calls, until } from "../../support/receivers.ts";

const LISTS = ["causes", "insights", "fixes", "saved-fixes", "audit", "audit/export?format=csv", "reviews?status=open"];

async function textAt(api, path: string, headers = {}): Promise<string> {
  const response = await fetch(`${api.url()}/api/v1/${path}`, { headers });
  expect(response.status, path).toBe(200);
  return response.text();
}

/** Which lists show this text, and which searches find it. They are asked as a program, for which no read is masked. */
async function showing(api, text: string): Promise<string[]> {
  const shown = [];
  for (const path of LISTS) if ((await textAt(api, path)).includes(text)) shown.push(path);
  for (const path of ["reviews", "sessions"])
    if ((await api.read(`/${path}?q=${text}`)).items.length > 0) shown.push(`${path}?q`);
  return shown;
}
const asPerson = (api, path) => textAt(api, path, { "sec-fetch-site": "none" });
const maskKeys = (api, ...keys) => api.must(200, api.put("/settings/masking", { paths: [], keys }));

async function declined(api, payload, more = {}) {
  const id = await api.start({ payload, ...more });
  const { review_id } = await api.fail(id, "charge", `Account ${Object.values(payload)[0]} was declined`);
  return { id, ...(await api.read(`/reviews/${review_id}`)) };
}

eachServer("text that is stored apart from its session", (api) => {
  const sql = async (text, values?) => (await api.runtime().database.pool.query(text, values)).rows;
  const save = (name, cause, more = {}) =>
    api.must(201, api.post("/saved-fixes", { name, cause, action: "retry", ...more }));

  test("a new rule masks it everywhere before it answers, and a saved fix goes on matching", async () => {
    await api.put("/settings/allowed-targets", { allowed: ["127.0.0.1"] });
    const slack = {
      kind: "slack",
      name: "chat",
      target: at("/stored"),
      events: ["review.opened"],
      gather_seconds: 3600,
    };
    const { destination_id } = await api.must(201, api.post("/destinations", slack));
    const [fixed, open] = [await declined(api, { account: "55501234" }), await declined(api, { account: "55501234" })];
    const { cause } = open;
    await api.post("/fixes", { cause, review_ids: [fixed.review_id], action: "retry", note: "Reopened 55501234" });
    await api.post(`/sessions/${open.id}/reveal`, { path: "/payload/account", reason: "They read out 55501234" });
    const { saved_fix_id } = await save("Retry 55501234", cause, { note: "As for 55501234" });
    const spare = await save("Once for 55501234", cause);
    await api.call("DELETE", `/saved-fixes/${spare.saved_fix_id}`);
    await api.post(`/reviews/${open.review_id}/claim`, {});
    await api.must(200, api.put(`/saved-fixes/${saved_fix_id}/automatic`, { daily_cap: 5 }));
    expect(await showing(api, "55501234")).toEqual([...LISTS, "reviews?q", "sessions?q"]);

    await maskKeys(api, "account");
    expect(await showing(api, "55501234")).toEqual([]);
    expect((await api.read("/causes")).items).toMatchObject([
      { cause, title: expect.stringContaining("Account [masked] was"), count: 1 },
    ]);
    expect((await api.read("/saved-fixes")).items).toMatchObject([{ cause, name: "Retry [masked]", daily_cap: 5 }]);

    await api.put(`/destinations/${destination_id}`, { gather_seconds: 0 });
    const sent = () =>
      calls
        .filter(({ path }) => path === "/stored")
        .map(({ body }) => body)
        .join();
    await until(() => expect(sent()).toContain("Account [masked] was"));
    expect(sent()).not.toContain("55501234");
    await api.call("DELETE", `/destinations/${destination_id}`);

    const later = await declined(api, { account: "77709876" });
    await until(async () => expect((await api.session(later.id)).decision?.actor).toBe("fix: Retry [masked]"));
    await api.call("DELETE", `/saved-fixes/${saved_fix_id}`);
  });

  test("what is written under a rule is masked as it is stored", async () => {
    await maskKeys(api, "policy");
    const pipeline = await api.pipeline({ four_eyes: true, stages: [{ name: "charge" }] });
    const { id, review_id, cause } = await declined(api, { policy: "66604321" }, { pipeline });
    const as = (actor) => ({ "holdshort-actor": actor });
    const edit = { patch: [{ op: "replace", path: "/policy", value: "66604321-b" }], note: "It is 66604321-b" };
    const approval = async () =>
      `/sessions/${id}/approvals/${(await api.decide(review_id, "retry", edit, as("one"))).body.approval_id}`;
    await api.must(200, api.post(`${await approval()}/dismiss`, { note: "Not 66604321-b" }, as("two")));
    await api.must(200, api.post(await approval(), { note: "Was 66604321" }, as("two")));
    await api.post(`/sessions/${id}/reveal`, { path: "/payload/policy", reason: "Is it 66604321?" });
    await api.open(id, { kind: "flagged", title: "Check 66604321" });
    await save("For 66604321", cause, { note: "66604321" });

    const kept = (await api.must(422, api.post("/handoffs", { policy: "66604321" }))).review_id;
    await api.must(201, api.post(`/reviews/${kept}/comments`, { text: "Whose is 66604321?" }));
    await api.decided(kept, "reject", { note: "66604321 is closed" });
    const apart = await sql(`SELECT why AS text FROM audit_events UNION ALL SELECT text FROM comments
      UNION ALL SELECT name || repair FROM saved_fixes UNION ALL SELECT decision FROM reviews WHERE session_id IS NULL`);
    expect(apart.filter(({ text }) => text?.includes("66604321"))).toEqual([]);
    const reasons = (await api.read(`/audit?session_id=${id}`)).items.map(({ why }) => why);
    expect(reasons).toEqual(
      expect.arrayContaining(["It is [masked]", "Not [masked]", "Was [masked]", "Is it [masked]?", "Check [masked]"]),
    );
  });

  test("a new rule masks comments, decisions and changes that wait for a second person", async () => {
    const pipeline = await api.pipeline({ four_eyes: true, stages: [{ name: "charge" }] });
    const [{ id, review_id }, ended] = [
      await declined(api, { tin: "3301" }, { pipeline }),
      await declined(api, { tin: "33019999" }),
    ];
    await api.decided(ended.review_id, "reject", { note: "33019999 is closed" });
    await api.post(`/reviews/${ended.review_id}/comments`, { text: "Whose is 33019999?" });
    await api.decide(review_id, "retry", {
      patch: [{ op: "add", path: "/tin", value: "33019999" }],
      note: "It is 33019999",
    });
    const paths = [
      `sessions/${id}/approvals`,
      `audit?session_id=${id}`,
      "reviews",
      `reviews/${ended.review_id}/comments`,
    ];
    for (const path of paths) expect(await asPerson(api, path), path).toContain("33019999");
    await maskKeys(api, "tin");
    for (const path of paths) expect(await asPerson(api, path), path).not.toContain("33019999");
  });

  test("a version's new sensitive path masks its older sessions, and kept handoffs", async () => {
    const stages = [{ name: "charge" }];
    const pipeline = await api.pipeline({ stages });
    await declined(api, { loan: "88801111" }, { pipeline });
    const kept = (await api.must(422, api.post("/handoffs", { loan: "88801111" }))).review_id;
    await api.post(`/reviews/${kept}/comments`, { text: "Loan 88801111" });
    await api.decided(kept, "reject", { note: "No 88801111" });
    expect(await showing(api, "88801111")).toEqual(expect.arrayContaining(["causes", "audit", "reviews?q"]));
    await api.must(201, api.put(`/pipelines/${pipeline}/versions/2`, { stages, sensitive: ["/payload/loan"] }));
    expect(await showing(api, "88801111")).toEqual([]);
    expect((await api.read(`/reviews/${kept}/comments`)).items).toMatchObject([{ text: "Loan [masked]" }]);
  });

  test("masking a word joins causes and taking it back parts them, and their saved fixes and counts follow", async () => {
    const pipeline = await api.pipeline({ stages: [{ name: "charge" }] });
    const reviews = [];
    for (const holder of ["Lovelace", "Hamilton"]) reviews.push(await declined(api, { holder }, { pipeline }));
    for (const { review_id } of reviews) await api.post(`/reviews/${review_id}/claim`, {});
    const { saved_fix_id } = await save("Ask Lovelace", reviews[0].cause);
    await save("Ask Hamilton", reviews[1].cause, { action: "skip" });
    await api.put(`/saved-fixes/${saved_fix_id}/automatic`, { daily_cap: 5 });
    const causes = async () => (await api.read(`/causes?pipeline=${pipeline}`)).items;

    await maskKeys(api, "holder");
    const [joined, ...others] = await causes();
    expect([joined, others]).toMatchObject([{ count: 2, saved_fixes: 2 }, []]);
    expect((await declined(api, { holder: "Goldberg" }, { pipeline })).cause).toBe(joined.cause);
    const saved = (await api.read(`/saved-fixes?cause=${joined.cause}`)).items;
    expect(saved).toMatchObject(Array(2).fill({ name: expect.stringMatching(/^Ask \[masked]/), daily_cap: null }));
    expect((await api.read(`/fixes/${saved_fix_id}`)).reason).toContain("Masking has changed");

    await maskKeys(api);
    expect(await causes()).toMatchObject(
      Array(3).fill({ count: 1, saved_fixes: 2, title: expect.not.stringContaining("[masked]") }),
    );
  });

  test("a note stays masked once retention has removed its session, even of a value that came after it", async () => {
    await maskKeys(api, "iban");
    const { id, review_id } = await declined(api, { iban: "XX00-1111" });
    await api.decided(review_id, "retry", { note: "XX00-1111 is closed, try XX00-2222" });
    await api.pass(id, "charge", { iban: "XX00-2222" });
    await api.post(`/sessions/${id}/cancel`, {});
    await sql("UPDATE sessions SET updated_at = now() - interval '31 days' WHERE session_id = $1", [id]);
    await api.put("/settings/retention", { days: 30 });
    await removeExpired(api.runtime());
    await until(async () => expect((await api.get(`/sessions/${id}`)).status).toBe(404));
    const [{ why }] = (await api.read(`/audit?session_id=${id}&action=review.decided`)).items;
    expect(why).toBe("[masked] is closed, try [masked]");
    expect(await textAt(api, "export")).not.toContain("XX00-");
  });

  test("a fix's name and note do not give away what its own patch hides", async () => {
    const pipeline = await api.pipeline({ stages: [{ name: "charge" }], sensitive: ["/payload/card"] });
    const { cause } = await declined(api, { name: "Acme" }, { pipeline });
    const repair = { patch: [{ op: "add", path: "/card", value: "40007777" }], note: "New card 40007777" };
    expect(await save("Use 40007777", cause, repair)).toMatchObject({
      name: "Use [masked]",
      repair: { note: "New card [masked]" },
    });
    await api.post("/fixes", { cause, action: "retry", ...repair });
    expect(await textAt(api, "audit")).not.toContain("40007777");
    expect((await api.read("/audit?action=fix.started")).items[0].why).toBe("New card [masked]");
  });

  test("a value that becomes a secret later is masked in what its session stored before", async () => {
    await maskKeys(api, "pan");
    await api.put("/settings/allowed-targets", { allowed: ["127.0.0.1"] });
    const slack = { kind: "slack", name: "late", target: at("/late"), events: ["review.decided"], gather_seconds: 0 };
    const pipeline = await api.pipeline({ stages: [] });
    // Insights name only the largest causes, and the other tests have left some.
    const insights = () => textAt(api, `insights?pipeline=${pipeline}`);
    const id = await api.start({ pipeline });
    await api.put(`/sessions/${id}/external-ids/bank`, { external_id: "51005555" });
    const { review_id } = await api.fail(id, "charge", "Bank refused 51005555");
    await api.decided(review_id, "retry", { note: "Try 51005555 again" });
    expect(await showing(api, "51005555")).toEqual(expect.arrayContaining(["audit", "sessions?q"]));
    expect(await insights()).toContain("51005555");
    const question = await api.open(id, { kind: "question", title: "Is 51005555 the card?" });

    const { destination_id } = await api.must(201, api.post("/destinations", slack));
    await api.must(200, api.change(id, { patch: [{ op: "add", path: "/pan", value: "51005555" }] }));
    await api.decided(question.review_id, "approve");
    await until(() => expect(calls.find(({ path }) => path === "/late")?.body).toContain("Is [masked] the card?"));
    await api.call("DELETE", `/destinations/${destination_id}`);
    expect((await api.read("/reviews?q=510055")).items).toEqual([]);
    expect(await showing(api, "510055")).toEqual([]);
    expect(await insights()).not.toContain("510055");
  });

  test("the database lets a record be masked, and not be reworded", async () => {
    const id = await api.start();
    await api.post(`/sessions/${id}/cancel`, { note: "Paid 100% to a_b\\c" });
    const set = (column, text) => sql(`UPDATE audit_events SET ${column} = $2 WHERE session_id = $1`, [id, text]);
    for (const text of ["Paid 10% to a_b\\c", "Paid %", "Paid 100% to ___\\c", "Not [masked]", "Paid"])
      await expect(set("why", text)).rejects.toThrow("append-only");
    await expect(set("what", "approve")).rejects.toThrow("append-only");
    await expect(set("actor", "[masked]")).rejects.toThrow("append-only");
    await set("why", "[masked] 100% to a_b\\c");
    await expect(set("why", "Paid 100% to a_b\\c")).rejects.toThrow("append-only");
  });
});

describeWithPostgres("stored text on two replicas", () => {
  let location: { url: string };
  beforeAll(async () => {
    location = await freshServerDatabase();
  });
  const [one, two] = [useServer(() => location), useServer(() => location)];

  test("the other replica reads and writes by a rule at once", async () => {
    const { id } = await declined(two, { card: "41110001" });
    const asBrowser = () => asPerson(two, `sessions/${id}`);
    expect(await asBrowser()).toContain("41110001");
    await maskKeys(one, "card");
    expect(await asBrowser()).not.toContain("41110001");
    await declined(two, { card: "41110001" });
    expect(await showing(two, "41110001")).toEqual([]);
  });

  test("a review that was masked before a rule, and lands after its sweep, is masked before it is answered", async () => {
    const { commits } = two.runtime();
    const id = await two.start({ payload: { pin: "90210555" } });
    vi.spyOn(commits, "commit").mockImplementationOnce(async (commit) => {
      await maskKeys(one, "pin");
      return commits.commit(commit);
    });
    await two.fail(id, "charge", "Wrong 90210555");
    expect(await showing(one, "90210555")).toEqual([]);
  });

  test("a sweep that is cut off after a batch is finished by the next server", async () => {
    const own = await freshServerDatabase();
    const settings = readSettings({ HOLDSHORT_LOG_LEVEL: "warn" });
    async function serving(use) {
      const server = await startServer({ location: own, port: 0, settings });
      await use(apiAt(() => server.url)).finally(() => server.close());
    }
    await serving((api) => Promise.all(Array.from({ length: 60 }, () => declined(api, { ssn: "07805112" }))));

    const runtime = await createRuntime(own, settings, undefined, false);
    runtime.beginStopping();
    await expect(setMaskingRules(runtime, SYSTEM, { paths: [], keys: ["ssn"] })).rejects.toMatchObject({
      code: "unavailable",
    });
    expect(await runtime.database.prisma.review.count({ where: { title: { contains: "07805112" } } })).toBe(10);
    await runtime.close();

    await serving((api) => until(async () => expect(await showing(api, "07805112")).toEqual([])));
  });
});
