import { beforeAll, expect, test } from "vitest";
import { wireTransformer } from "../../../core/protocol/transformer.ts";
import { CONTEXT, eachServer, expectProblem } from "../../support/api.ts";
import { PROCEDURES, ROUTES } from "../../support/operations.ts";

// Every planted secret holds these letters near its start, so that one cut short is found too.
const PLANTED = /Zq\d|918273645/;
const MASK = /^\[masked:[\da-f]{12}\]$/;
const CARD = { number: "Zq1-4000-0566-5566-5556-and-longer-than-any-error-quotes", pin: 918273645, cvc: "737" };
const PAYLOAD = {
  company: "Initech",
  card: CARD,
  people: [
    { name: "first", ssn: "Zq2-first-ssn" },
    { name: "second", ssn: "Zq3-second-ssn" },
  ],
  tool: { headers: { "X-Api-Key": 'Zq4 "quoted" key' }, max_tokens: 512, iban: "Zq5-listed-key" },
  log: "Called with sk-Zq6aaaaaaaaaaaaaaaaaaaa, then stopped",
  password: "Zq7-old-password",
};

eachServer("secrets", (api) => {
  const keys: Record<string, { authorization: string }> = {};
  const as = (who, method, path, body?) => api.call(method, path, body, keys[who]);
  const seen = (id, who = "operator") => api.must(200, as(who, "GET", `/sessions/${id}`));
  const edit = async (id, patch, more = {}, who = "operator") =>
    as(who, "POST", `/sessions/${id}/changes`, { expected_seq: (await api.session(id)).seq, patch, ...more });
  async function download(path) {
    const response = await fetch(`${api.url()}/api/v1${path}`, { headers: keys.admin });
    return { status: response.status, text: await response.text() };
  }
  async function trpc(path, input) {
    const body = JSON.stringify(wireTransformer.serialize(input));
    const headers = { "content-type": "application/json", origin: api.url() };
    const response = await fetch(`${api.url()}/api/trpc/${path}`, { method: "POST", body, headers });
    return { status: response.status, text: await response.text() };
  }
  let pipeline: string;
  const start = (more = {}) =>
    api.start({
      pipeline,
      user_context: { ...CONTEXT, authorization: "Bearer Zq8-made-up-value" },
      payload: PAYLOAD,
      ...more,
    });

  beforeAll(async () => {
    for (const role of ["operator", "admin", "agent"]) {
      keys[role] = { authorization: `Bearer ${(await api.must(201, api.post("/keys", { role }))).key}` };
    }
    await api.must(200, api.put("/settings/masking", { paths: ["/payload/people/*/ssn"], keys: ["IBAN"] }));
    const needs = { properties: { card: { properties: { number: { maxLength: 19 }, cvc: { type: "number" } } } } };
    pipeline = await api.pipeline({
      sensitive: ["/payload/card"],
      stages: [{ name: "read" }, { name: "call" }, { name: "charge", input: needs }],
    });
  });

  test("blame masks the changes that it gives in place of a large value", async () => {
    const people = [{ name: "x".repeat(70_000) }];
    const id = await start({ pipeline: undefined, payload: { people } });
    await api.pass(id, "read", { people: [...people, PAYLOAD.people[0]] });
    await api.pass(id, "read", { people: [...people, PAYLOAD.people[1]] });
    const { text, body } = await as("operator", "GET", `/sessions/${id}/blame?path=/payload/people`);
    expect(body.items[0].changes[1]).toMatchObject({ path: "/people/1/ssn", after: expect.stringMatching(MASK) });
    expect(text).not.toMatch(PLANTED);
  });

  test("a card is masked in its title, its fields and its row, and an edit beside a mask keeps the secret", async () => {
    const hold = { at: "before", title: "Charge {/card/cvc} for {/company}" };
    const gated = await api.pipeline({ sensitive: ["/payload/card"], stages: [{ name: "charge", hold }] });
    const id = await start({ pipeline: gated, payload: { ...PAYLOAD, floor: "F7" } });
    const call = { name: "charge", arguments: { sum: 90, body: { card: { cvc: "737" } }, api_key: "Zq9-key" } };
    const question = await api.open(id, { kind: "question", title: "Charge?", call });
    const { review_ids } = await api.session(id);
    async function shown() {
      const replies = [await as("operator", "GET", `/reviews?session_id=${id}`)];
      for (const review of review_ids)
        replies.push(
          await as("operator", "GET", `/reviews/${review}`),
          await as("operator", "POST", `/reviews/${review}/claim`, {}),
        );
      const reviews = replies.flatMap(({ body }) => body.items ?? body);
      return JSON.stringify(reviews.map(({ title, preview, card, call }) => [title, preview, card, call]));
    }
    expect((await shown()).replace(/masked:\w+/g, "")).not.toMatch(/Zq\d|918273645|737/);
    expect(await shown()).toContain("Charge [masked] for Initech");

    const rules = await api.read("/settings/masking");
    await api.must(200, api.put("/settings/masking", { ...rules, keys: [...rules.keys, "sum"] }));
    expect(await shown()).not.toMatch(/Sum 90|"value":90/);
    await api.must(200, api.put("/settings/masking", rules));

    const { session, call: masked } = await api.must(200, as("operator", "GET", `/reviews/${question.review_id}`));
    const decision = { action: "approve", expected_seq: session.seq, answer: { ...masked.arguments, sum: 40 } };
    await api.must(200, as("operator", "POST", `/reviews/${question.review_id}/decision`, decision));
    const { verdict } = (await seen(id, "agent")).decision;
    expect(verdict).toEqual({ kind: "run", arguments: { ...call.arguments, sum: 40 } });
  });

  test("guarantee 10: no route or procedure shows a person a secret, wherever it was put", async () => {
    const id = await start();
    const delegating = {
      paths: ["/card/pin", "/tool", "/people"],
      agent: "sub",
      into: "found",
      target: "t",
      intent: "Look",
    };
    const { delegation_id } = await api.must(201, api.post(`/sessions/${id}/delegations`, delegating));
    await api.pass(id, "read", { password: "Zq9-new-password", copied: `was ${PAYLOAD.password}`, spare: CARD.pin });
    const effects = [{ name: "charge", ref: CARD.number, result: { access_token: "Zq0-effect-token" } }];
    const error = { message: `${PAYLOAD.password} refused for ${CARD.pin}`, stack: "at db(postgres://app:Zq1pw@db/x)" };
    const output = { card: { number: "Zq2-unapplied-card" } };
    const failed = await api.must(201, api.step(id, "call", { status: "failed", error, effects, output }));
    const { cause } = await api.read(`/reviews/${failed.review_id}`);
    const repair = { cause, action: "retry", effects: "same", patch: [{ op: "remove", path: "/people/0" }] };
    const preview = await as("operator", "POST", "/fixes", { ...repair, dry_run: true });
    expect(preview.body.results[0].diff[0].before.ssn).toMatch(MASK);
    const { fix_id } = await api.must(200, as("operator", "POST", "/fixes", repair));
    const broken = await api.pass(id, "call", {});
    await api.must(201, api.post(`/sessions/${id}/comments`, { text: `Tried ${CARD.number}` }));

    const asking = await start();
    const data = { args: { client_secret: "Zq3-question", card: { number: "Zq4-asked-card" } } };
    const question = await api.open(asking, { kind: "question", title: "Use Zq8-made-up-value?", data });
    const stray = await api.post("/handoffs?to=call", { payload: { card: { pin: "Zq5-stray" }, company: "Initech" } });
    const forked = await api.pipeline({
      sensitive: ["/payload/card"],
      four_eyes: true,
      stages: [{ name: "both", parallel: [{ name: "a" }, { name: "b" }] }],
    });
    const merging = await start({ pipeline: forked });
    await api.pass(merging, "a", { card: { number: "Zq6-branch-a" } });
    const conflict = await api.pass(merging, "b", { card: { number: "Zq7-branch-b" } });
    const approving = await start({ pipeline: forked });
    expectProblem(await edit(approving, [{ op: "remove", path: "/card" }]), 409, "second_person_needed");

    const subjects = [
      [id, failed.review_id],
      [id, broken.review_id],
      [asking, question.review_id],
      [merging, conflict.review_id],
      [approving, stray.body.review_id],
    ];
    const neverAnswered = new Set<string>();
    const answered = new Set<string>();
    const leaks = new Set<string>();
    const check = (name, { status, text }) => {
      (status === 200 ? answered : neverAnswered).add(name);
      if (status >= 500 || PLANTED.test(text))
        leaks.add(`${name} ${status}: ${text.match(/.{0,80}(Zq\d|918273645).{0,20}/)?.[0]}`);
    };
    const asked = new Set<string>();
    for (const [session_id, review_id] of subjects) {
      const { seq } = await api.session(session_id);
      const ids = { sessions: session_id, reviews: review_id, delegations: delegation_id, fixes: fix_id };
      for (const { id: name, method, path, unmasked } of ROUTES) {
        const filled = path
          .replace("{id}", ids[path.split("/")[1]])
          .replace("{name}", pipeline)
          .replace("{version}", "1");
        const query = {
          getBlame: "path=/payload/card/pin",
          getSystemMessage: "path=/card&path=/tool",
          diffCheckpoints: `from=0&to=${seq}`,
          waitForSession: "timeout=0",
          waitForReview: "timeout=0",
          followSession: "from=0&timeout=0",
        }[name];
        if (method !== "GET" || unmasked || asked.has(filled)) continue;
        asked.add(filled);
        check(name, await download(`${filled}?${query ?? ""}`));
      }
      const input = {
        session_id,
        review_id,
        delegation_id,
        fix_id,
        name: pipeline,
        version: "1",
        pipeline,
        viewer_id: "v",
        path: "/payload/password",
        at: seq,
        seq: 0,
        from: 0,
        to: seq,
      };
      for (const { name, type, unmasked } of PROCEDURES) {
        if (type === "query" && !unmasked)
          check(name, await trpc(name, name.endsWith("s.list") && !/^(del|ext)/.test(name) ? {} : input));
      }
      for (let at = 1; at <= seq; at += 1)
        check("sessions.entry", await trpc("sessions.entry", { session_id, seq: at }));
    }
    check("csv", await download("/audit/export?format=csv"));
    expect([...leaks]).toEqual([]);
    expect([...neverAnswered].filter((name) => !answered.has(name) && /session|review|fix|deleg/i.test(name))).toEqual(
      [],
    );

    const review = await api.must(200, as("operator", "GET", `/reviews/${broken.review_id}`));
    expect(review.errors.map(({ message }) => message).join()).toMatch(/the text "\[masked:\w+\]"/);
    expect(JSON.stringify(review.errors)).not.toContain('"737');
    expect(review.session.payload).toMatchObject({ company: "Initech", tool: { max_tokens: 512 } });
    const forAgent = await as("agent", "GET", `/reviews/${failed.review_id}`);
    expect(forAgent.body.error).toMatchObject(error);
    expect((await download("/export")).text).toContain(CARD.number);

    for (const list of ["sessions", "reviews"]) {
      const found = async (q) => (await as("operator", "GET", `/${list}?q=${q}`)).body.items.length;
      expect(await found("qualify_lead")).toBeGreaterThan(0);
      for (const guess of ["Zq1-", "Zq5-", "Zq7-", "Zq8-", "918273645"])
        expect(await found(guess), `${list} ${guess}`).toBe(0);
    }
  });

  test("an edit beside a mask, a reordering and a fork all leave the agent the real values", async () => {
    const id = await start();
    const { review_id } = await api.fail(id, "read");
    const { payload, user_context, seq } = await seen(id);
    expect(user_context.authorization).toMatch(MASK);
    const changed = (from) => ({
      ...from,
      company: "Hooli",
      people: from.people.toReversed(),
      log: `${from.log} twice`,
    });
    const patch = [{ op: "replace", path: "", value: changed(payload) }];

    const fork = await api.must(201, as("operator", "POST", `/sessions/${id}/fork`, { patch }));
    const decided = await trpc("reviews.decide", { review_id, action: "retry", expected_seq: seq, patch });
    expect(decided.status, decided.text).toBe(200);
    expect(decided.text + JSON.stringify(fork)).not.toMatch(PLANTED);
    for (const session of [await seen(id, "agent"), await seen(fork.session_id, "agent")]) {
      expect(session.payload).toEqual(changed(PAYLOAD));
      expect(session.user_context.authorization).toBe("Bearer Zq8-made-up-value");
    }
  });

  test("without sign-in, a download is masked for a browser and not for a program", async () => {
    const path = `/sessions/${await start()}/export`;
    expect((await api.get(path)).text).toMatch(PLANTED);
    const fromBrowser = await api.must(200, api.call("GET", path, undefined, { "sec-fetch-site": "same-origin" }));
    expect(JSON.stringify(fromBrowser)).not.toMatch(PLANTED);
  });

  test("an answer gives back the real values of its question", async () => {
    const id = await start();
    const { review_id } = await api.open(id, {
      kind: "question",
      title: "Call?",
      data: { token: "Zq1-call", to: "a" },
    });
    const { data } = await api.must(200, as("operator", "GET", `/reviews/${review_id}`));
    const decided = await api.decide(review_id, "approve", { answer: { ...data, to: "b" } }, keys.operator);
    expect(decided.text).not.toMatch(PLANTED);
    expect((await seen(id, "agent")).decision.answer).toEqual({ token: "Zq1-call", to: "b" });
  });

  test("a mask that cannot be put back is refused, and so is an operation that would show a secret", async () => {
    const id = await start();
    const { card } = (await seen(id)).payload;
    const foreign = (await seen(await start())).payload.card.number;
    for (const value of [foreign, card.number.slice(0, -3), `x${card.cvc}x`]) {
      expectProblem(await edit(id, [{ op: "add", path: "/company", value }]), 422, "masked_value");
    }
    const copy = { op: "copy", from: "/card/cvc", path: "/plain" };
    for (const operation of [
      copy,
      { op: "copy", from: "/password", path: "/token" },
      { op: "move", from: "/people", path: "/folk" },
      { op: "test", path: "/card/cvc", value: "1" },
    ]) {
      expectProblem(await edit(id, [operation], { dry_run: true }), 403, "forbidden");
    }
    expectProblem(
      await as("operator", "POST", "/fixes", { cause: "any", action: "retry", patch: [copy] }),
      403,
      "forbidden",
    );
    expect((await api.session(id)).payload).toEqual(PAYLOAD);
    await api.must(200, edit(id, [{ op: "move", from: "/people/0", path: "/people/1" }]));
  });

  test("a value that a patch moves to a secret place, or puts beside a credential's name, is masked in all history", async () => {
    const id = await start({ payload: { spare: "Zq1-moved", headers: [{ name: "password", value: "Zq2-first" }] } });
    for (const operation of [
      { op: "move", from: "/spare", path: "/card" },
      { op: "replace", path: "/headers/0/value", value: "Zq3-second" },
      { op: "replace", path: "/headers/0/value", value: "Zq4-third" },
    ])
      await api.must(200, edit(id, [operation], {}, "admin"));
    for (const path of ["?at=0", "/entries", "/export"]) {
      api.runtime().vaults.forget(id);
      expect((await download(`/sessions/${id}${path}`)).text, path).toMatch(/\[masked:/);
      expect((await download(`/sessions/${id}${path}`)).text, path).not.toMatch(PLANTED);
    }
  });

  test("a mask that a URL has escaped is refused, and one in a denial's note reaches the agent as its value", async () => {
    const address = "https://shop.example/?api_key=Zq1abcdef&n=1";
    const id = await start({ payload: { address } });
    const shown = (await seen(id)).payload.address;
    const escaped = new URL(shown);
    escaped.searchParams.set("n", "2");
    expectProblem(await edit(id, [{ op: "replace", path: "/address", value: escaped.href }]), 422, "masked_value");

    const { review_id, seq } = await api.open(id, { kind: "question", title: "Call?" });
    const denial = { action: "skip", expected_seq: seq, note: `Use ${shown}` };
    const answer = await api.must(200, as("operator", "POST", `/reviews/${review_id}/decision`, denial));
    expect(JSON.stringify([answer, await api.read(`/audit?session_id=${id}`)])).not.toMatch(PLANTED);
    expect((await seen(id, "agent")).decision.verdict).toEqual({ kind: "deny", reason: `Use ${address}` });
  });

  test("trying a version tells nothing of a secret to someone who may not reveal", async () => {
    const name = await api.pipeline({ sensitive: ["/payload/card"], stages: [{ name: "read" }] });
    await api.start({ pipeline: name, payload: { card: "4111" } });
    await api.start({ pipeline: name, payload: {} });
    const guess = (who, pattern) => {
      const stages = [{ name: "read", input: { properties: { card: { pattern } } } }];
      return api.must(200, as(who, "POST", `/pipelines/${name}/try`, { stages }));
    };
    expect(await guess("operator", "^41")).toMatchObject({ verdict: "cannot_tell", sessions: 1 });
    expect(await guess("operator", "^42")).toEqual(await guess("operator", "^41"));
    expect(await guess("agent", "^42")).toMatchObject({ verdict: "fails", sessions: 2 });
  });

  test("a first approval's note does not show the secret that it would set", async () => {
    const guarded = await api.pipeline({ four_eyes: true, sensitive: ["/payload/card"], stages: [{ name: "read" }] });
    const id = await api.start({ pipeline: guarded });
    const patch = [{ op: "add", path: "/card", value: "Zq1-new" }];
    expectProblem(await edit(id, patch, { note: "The new card is Zq1-new" }), 409, "second_person_needed");
    const waiting = await api.must(200, as("admin", "GET", `/sessions/${id}/approvals`));
    expect(JSON.stringify(waiting)).not.toMatch(PLANTED);
    expect(waiting.items[0].note).toMatch(/^The new card is \[masked/);
  });

  test("a reveal needs its permission and a reason, and is audited", async () => {
    const id = await start();
    await api.pass(id, "read", { password: "Zq9-new-password" });
    const reveal = (who, more = {}) =>
      as(who, "POST", `/sessions/${id}/reveal`, { path: "/payload/password", reason: "Rotating it", ...more });
    expectProblem(await reveal("operator"), 403, "forbidden");
    expectProblem(await reveal("admin", { reason: " " }), 422, "invalid_request", ["/reason"]);
    expectProblem(await reveal("admin", { path: "/payload/none" }), 404, "not_found");
    expect((await reveal("admin", { at: 0 })).body.value).toBe(PAYLOAD.password);
    expect((await api.read(`/audit?session_id=${id}&action=secret.revealed`)).items).toMatchObject([
      { what: "reveal /payload/password at checkpoint 0", why: "Rotating it" },
    ]);
  });

  test("a mask in a refused output or a cut quote is revealed, and one of another session is not", async () => {
    const id = await start();
    const error = { message: `Refused ${CARD.number.slice(0, 20)}…` };
    const output = { password: "Zq2-refused" };
    const { review_id } = await api.must(201, api.step(id, "read", { status: "failed", error, output }));
    const shown = await api.must(200, as("admin", "GET", `/reviews/${review_id}`));
    const reveal = (mask, who = "admin", on = `/sessions/${id}`, more = {}) => {
      api.runtime().vaults.forget(id);
      return as(who, "POST", `${on}/reveal`, { mask, reason: "The vendor asked", ...more });
    };
    const mask = shown.output.password;
    expect((await reveal(mask)).body.value).toBe("Zq2-refused");
    const cut = shown.error.message.match(/\[masked:\w+\]/)[0];
    expect((await reveal(cut, "admin", `/reviews/${review_id}`)).body).toEqual({ value: CARD.number.slice(0, 20) });
    for (const on of [undefined, `/reviews/${review_id}`])
      expectProblem(await reveal(mask, "operator", on), 403, "forbidden");
    expectProblem(await reveal(mask, "admin", `/sessions/${await start()}`), 404, "not_found");
    expectProblem(await reveal(undefined), 422, "invalid_request", ["/path"]);
    expectProblem(await reveal(mask, "admin", undefined, { path: "/payload/password" }), 422, "invalid_request");
    const audited = (await api.read(`/audit?session_id=${id}&action=secret.revealed`)).items;
    expect(audited.map(({ what }) => what)).toEqual([`reveal ${cut}`, `reveal ${mask}`]);
  });

  test("a new rule covers sessions that are already there, and their search text", async () => {
    const id = await api.start({ payload: { diagnosis: "hayfever" } });
    expect((await seen(id)).payload.diagnosis).toBe("hayfever");
    expect((await api.read("/sessions?q=hayfever")).items).toHaveLength(1);
    expectProblem(await api.put("/settings/masking", { paths: ["/diagnosis"], keys: [] }), 422, "invalid_request");
    await api.must(200, api.put("/settings/masking", { paths: ["/payload/diagnosis"], keys: [] }));
    expect((await seen(id)).payload.diagnosis).toMatch(MASK);
    expect((await api.read("/sessions?q=hayfever")).items).toEqual([]);
  });
});
