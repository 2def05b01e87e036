import { beforeAll, describe, expect, it, vi } from "vitest";
import { CONTEXT, expectProblem, logOf } from "../../support/api.ts";
import { anyDatabase, eachDatabase } from "../../support/databases.ts";
import { useGuardedServer, withKey } from "../../support/keys.ts";
import { PROCEDURES, ROUTES } from "../../support/operations.ts";
import { drawSpotCheck } from "../../support/rules.ts";

// Written out, not imported: a change to who may do what has to be made here too.
const EXPECTED = {
  read: { none: 401, agent: "passes", viewer: "passes", operator: "passes", admin: "passes" },
  view: { none: 401, agent: 403, viewer: "passes", operator: "passes", admin: "passes" },
  work: { none: 401, agent: "passes", viewer: 403, operator: "passes", admin: "passes" },
  operate: { none: 401, agent: 403, viewer: 403, operator: "passes", admin: "passes" },
  administer: { none: 401, agent: 403, viewer: 403, operator: 403, admin: "passes" },
};

const AGENTS_MAY = `
  addRecords addUsage askQuestions createDelegation createReview diffCheckpoints dropDraft exportSession findAnswer findBase findByExternalId finishCall
  followSession forgetThread getBlame getCase getChannelDeltas getChecklist getDelegation getGraphCheckpoint getPipelineVersion
  getReview getSession getSystemMessage getThreadAnswers heartbeatLease heartbeatSession importSession leaseStages
  leaveThreadTurn listDelegations listEntries listExternalIds listGraphCheckpoints listPipelineVersions listPipelines
  listReviews listSessions openReview proposeDraft recordEffect recordStep recordSteps recordTraces registerPipeline
  releaseLease reportGraphStop returnArtifact runSession saveDraft saveToThread sendHandoff setExternalId startCall startSession
  takeThreadTurn tryPipeline waitForReview waitForSession withdrawCall`
  .trim()
  .split(/\s+/);

const CLOSED_TO_LIMITED_KEYS = `
  deleteSavedFix exportAudit getInsights importSession listAudit listAuditFeed listFixes listSavedFixes listTeams
  saveFix verifySessions`
  .trim()
  .split(/\s+/);

const fill = (path, values = {}) => path.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "nothing");
const verdict = (status) => (status === 401 || status === 403 || status >= 500 ? status : "passes");
const statusOf = (response) => response.arrayBuffer().then(() => response.status);

const DOORS = [
  ...ROUTES.map((route) => ({
    name: route.id,
    permission: route.permission,
    isClosed: !route.scope.keep,
    // A body that no route takes, so that the walk changes nothing.
    knock: async (who) => statusOf(await who.send(route.method, fill(route.path), route.body && "{")),
  })),
  ...PROCEDURES.map(({ name, type, permission, scope, route }) => {
    return {
      name: `trpc ${route?.id ?? name}`,
      permission,
      isClosed: !scope.keep,
      async knock(who) {
        const response = await who.trpc(name, type, []);
        if (type !== "subscription" || !response.ok) return statusOf(response);
        // A stream answers 200, and then says so if it refuses.
        let text = "";
        for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
          text += piece;
          if (/httpStatus\W+\d{3}|session_ids/.test(text)) break;
        }
        return Number(/httpStatus\W+(\d{3})/.exec(text)?.[1] ?? 200);
      },
    };
  }),
];

describe("every route and procedure (server)", () => {
  const server = useGuardedServer(anyDatabase);

  it("declares who may call it, and is open to a limited key only if it names what it is about", () => {
    expect(DOORS.length).toBeGreaterThan(170);
    expect(DOORS.filter(({ permission }) => !Object.hasOwn(EXPECTED, permission)).map(({ name }) => name)).toEqual([]);
    const closed = ROUTES.filter(({ permission, scope }) => permission !== "administer" && !scope.keep);
    expect(closed.map(({ id }) => id).sort()).toEqual(CLOSED_TO_LIMITED_KEYS);
  });

  it.each(["none", "agent", "viewer", "operator", "admin"])(
    "answers the role %s as its permission says",
    async (role) => {
      const who = role === "none" ? withKey(server.url()) : await server.holder(role, { may_reveal: true });
      const seen = {};
      for (const { name, knock } of DOORS) seen[name] = verdict(await knock(who));
      expect(seen).toEqual(Object.fromEntries(DOORS.map(({ name, permission }) => [name, EXPECTED[permission][role]])));
      const passed = Object.keys(seen).filter((name) => seen[name] === "passes");
      if (role === "agent")
        expect([...new Set(passed.map((name) => name.replace("trpc ", "")))].sort()).toEqual(AGENTS_MAY);
    },
  );

  it("refuses a limited admin's key whatever concerns the whole server", async () => {
    const who = await server.holder("admin", { pipelines: ["leads"] });
    for (const { name, permission, isClosed, knock } of DOORS) {
      if (permission === "administer" || isClosed) expect(await knock(who), name).toBe(403);
    }
    expect((await fetch(`${server.url()}/metrics`, { headers: who.headers })).status).toBe(403);
  });
});

eachDatabase("roles and limits", (fresh) => {
  const server = useGuardedServer(fresh);
  const stages = [{ name: "extract" }, { name: "send" }];
  const failure = { agent: "extract", status: "failed", error: { message: "it broke" } };
  const reviews: Record<string, { review_id: string; cause: string }> = {};
  let admin: Awaited<ReturnType<typeof server.holder>>;
  let limited: typeof admin;

  beforeAll(async () => {
    admin = await server.holder("admin");
    limited = await server.holder("operator", { pipelines: ["leads", "quotes"], may_reveal: true });
    for (const pipeline of ["leads", "quotes", "payroll", undefined]) {
      if (pipeline) await admin.made(`/pipelines/${pipeline}/versions/1`, { stages }, "PUT");
      const session_id = `${pipeline ?? "loose"}-1`;
      for (const id of [session_id, `${pipeline ?? "loose"}-running`])
        await admin.made("/sessions", { session_id: id, pipeline, user_context: CONTEXT, payload: { a: 1 } });
      const { review_id } = await admin.made(`/sessions/${session_id}/steps`, failure);
      reviews[session_id] = await admin.read(`/reviews/${review_id}`);
      await admin.call("PUT", `/sessions/${session_id}/external-ids/crm`, { external_id: `crm-${pipeline}` });
    }
  });

  it("lists, searches and counts only a limited key's pipelines", async () => {
    const pipelinesIn = async (path) => [
      ...new Set((await limited.read(path)).items.map((item) => item.pipeline ?? item.name).sort()),
    ];
    for (const path of ["/sessions", "/sessions?q=u-7", "/reviews", "/reviews?q=broke", "/pipelines"])
      expect(await pipelinesIn(path), path).toEqual(["leads", "quotes"]);
    for (const path of ["/sessions?pipeline=payroll", "/reviews?pipeline=payroll", "/reviews?session_id=loose-1"])
      expect(await pipelinesIn(path), path).toEqual([]);
    expect(await pipelinesIn("/sessions?pipeline=leads")).toEqual(["leads"]);
    expect(await pipelinesIn("/causes?pipeline=leads")).toEqual(["leads"]);
    for (const path of ["/causes", "/causes?pipeline=payroll"])
      expectProblem(await limited.get(path), 403, "forbidden");
    expect((await limited.post("/claims", { pipeline: "payroll" })).body).toEqual({ review: null });
  });

  it("keeps a limited key to its pipelines' spot checks", async () => {
    const sampled = await server.holder("operator", { pipelines: ["sampled"] });
    await admin.call("PUT", "/pipelines/sampled/versions/1", {});
    const { check_id } = await drawSpotCheck(admin, { pipeline: "sampled", user_context: CONTEXT });
    for (const [who, count, status] of [
      [limited, 0, 404],
      [sampled, 1, 200],
    ] as const) {
      expect((await who.read("/spot-checks")).items).toHaveLength(count);
      expect((await who.trpc("spotChecks.open", "query").then((reply) => reply.text())).includes("sampled")).toBe(
        count > 0,
      );
      expect((await who.get(`/spot-checks/${check_id}`)).status).toBe(status);
      expect((await who.post(`/spot-checks/${check_id}/finish`, { status: "right" })).status).toBe(status);
    }
  });

  it("answers for another pipeline's session or review as for one that does not exist, on every route", async () => {
    const bodies = {
      recordStep: failure,
      finishCall: {},
      saveToThread: { saves: [{ op: "writes", ns: "", checkpoint: "c", task: "t", path: "", writes: [] }] },
      reportGraphStop: { when: "ended", due: [] },
      takeThreadTurn: { resumer: "r", stalled_after_ms: 1000 },
      leaveThreadTurn: { stalled_after_ms: 1000 },
      addRecords: { items: [{ actor: "x", record: {} }] },
      addUsage: { agent: "x", usage: {} },
      recordEffect: { agent: "extract", name: "mail" },
      findAnswer: { agent: "x", lease_id: "lease_0", question: { kind: "ask", title: "Go on?" } },
      askQuestions: { agent: "x", lease_id: "lease_0", questions: [{ kind: "ask", title: "Go on?" }] },
      changeSession: { expected_seq: 1, revert_to: 0 },
      migrateSession: { to: "1", expected_seq: 1 },
      openReview: { kind: "question", title: "Go on?" },
      setExternalId: { external_id: "x" },
      decideReview: { action: "reject", expected_seq: 1 },
      commentOnSession: { text: "x" },
      markStep: { seq: 1 },
      commentOnReview: { text: "x" },
      createDelegation: { paths: ["/a"], agent: "x", into: "b", target: "x", intent: "x" },
      saveDraft: { agent: "x", output: {} },
      proposeDraft: { agent: "x", output: {} },
      revealInReview: { mask: "[masked:0123456789ab]", reason: "x" },
      revealSecret: { path: "/payload/a", reason: "x" },
    };
    const queries = {
      diffCheckpoints: "?from=0&to=1",
      getBlame: "?path=/payload/a",
      getSystemMessage: "?path=/a",
      getChannelDeltas: "?channel=a",
      getThreadAnswers: "?since=0&as_of=0",
    };
    const byId = ROUTES.filter((route) => /^\/(sessions|reviews|threads)\/\{id\}/.test(route.path) && route.scope.keep);
    expect(byId.length).toBeGreaterThan(25);
    for (const route of byId) {
      const ask = async (id) => {
        const path = fill(route.path, { id }) + (queries[route.id] ?? "");
        const reply = await limited.call(route.method, path, route.body && (bodies[route.id] ?? {}));
        return [route.id, reply.status, reply.text.replaceAll(id, "ID")];
      };
      const unknown = await ask("unknown-1");
      expect.soft(unknown[1], unknown.join(" ")).toBe(404);
      for (const id of ["payroll-1", "loose-1"])
        expect(await ask(route.path.startsWith("/reviews") ? reviews[id].review_id : id)).toEqual(unknown);
    }
    const procedures = PROCEDURES.filter(({ scope }) => /^(session|source|review)_id$/.test(scope.params[0]));
    expect(procedures.length).toBeGreaterThan(25);
    for (const { name, type, route, scope } of procedures) {
      const fields = {
        "sessions.checkChange": bodies.changeSession,
        "reviews.check": bodies.decideReview,
        "sessions.get": {},
        "sessions.blame": { path: "/payload/a" },
        "delegations.list": {},
      }[name];
      const read = { at: 0, from: 0, to: 1, seq: 0, viewer_id: "v" };
      const id = scope.params[0] === "review_id" ? reviews["payroll-1"].review_id : "payroll-1";
      const input = { ...(fields ?? bodies[route?.id] ?? (type === "query" ? read : {})), [scope.params[0]]: id };
      if (scope.params[1]) input[scope.params[1]] = "x";
      const text = await (await limited.trpc(name, type, input)).text();
      expect.soft(text, name).toContain("in this key's pipelines");
    }
    expect((await admin.read("/sessions/payroll-1")).seq).toBe(1);
    expect((await limited.read("/sessions/leads-1")).payload).toEqual({ a: 1 });
  });

  it("starts, leases, hands off and fixes only within the limit", async () => {
    const lease = (pipeline) => ({ worker: "w", pipeline, versions: ["1"] });
    for (const [path, body] of [
      ["/sessions", { user_context: CONTEXT }],
      ["/sessions", { user_context: CONTEXT, pipeline: "payroll" }],
      ["/leases", lease("payroll")],
      ["/handoffs?pipeline=leads", { session_id: "payroll-1" }],
      ["/handoffs?pipeline=leads", { session_id: "new-1", user_context: CONTEXT, pipeline: "payroll" }],
      ["/handoffs", { session_id: "new-1", user_context: CONTEXT }],
      ["/pipelines/payroll/try", { stages }],
      ["/pipelines/payroll/migrate", { to: "1" }],
    ])
      expectProblem(await limited.post(path, body), 403, "forbidden");
    expectProblem(await limited.call("PUT", "/pipelines/payroll/versions/2", { stages }), 403, "forbidden");
    expectProblem(await limited.get("/pipelines/payroll/versions/1"), 403, "forbidden");

    const { cause, review_id } = reviews["payroll-1"];
    expectProblem(await limited.post("/fixes", { cause, action: "retry" }), 404, "not_found");
    expectProblem(await limited.post("/triage", { review_ids: [review_id], priority: "high" }), 404, "not_found");
    expectProblem(await limited.get("/external-ids/crm/crm-payroll"), 404, "not_found");
    const taken = await limited.call("PUT", "/sessions/leads-1/external-ids/crm", { external_id: "crm-payroll" });
    expectProblem(taken, 409, "external_id_taken");
    expect(taken.text).not.toContain("payroll-1");

    const [other] = (await admin.post("/leases", lease("payroll"))).body.items;
    expectProblem(await limited.call("DELETE", `/leases/${other.lease_id}`), 409, "lease_lost");
    expect((await admin.post(`/leases/${other.lease_id}/heartbeat`)).status).toBe(200);

    const [own] = (await limited.post("/leases", lease("leads"))).body.items;
    expect((await limited.post(`/leases/${own.lease_id}/heartbeat`)).status).toBe(200);
    expect((await limited.post("/handoffs", { session_id: "leads-1" })).status).toBe(200);
    const fix = await limited.post("/fixes", { cause: reviews["quotes-1"].cause, action: "retry" });
    expect(fix.body.results.map(({ outcome }) => outcome)).toEqual(["applied"]);
    expect((await limited.read(`/fixes/${fix.body.fix_id}`)).pipeline).toBe("quotes");
  });

  it("keeps other pipelines out of a review that has no session", async () => {
    const stray = { user_context: { user_id: "u-7" }, payload: { a: 1 } };
    const { review_id } = (await limited.post("/handoffs?pipeline=leads&to=extract", stray)).body;
    const suggested = async (who) => (await who.read(`/reviews/${review_id}`)).candidates.map((one) => one.pipeline);
    expect(await suggested(admin)).toContain("payroll");
    expect(await suggested(limited)).toContain("leads");
    expect((await suggested(limited)).filter((name) => name !== "leads" && name !== "quotes")).toEqual([]);
    const attach = `/reviews/${review_id}/attach`;
    expectProblem(await limited.post(attach, { session_id: "payroll-running" }), 404, "not_found");
    expectProblem(await limited.post(attach, { user_context: CONTEXT }), 403, "forbidden");

    expect((await admin.post(attach, { session_id: "loose-running", agent: "extract" })).status).toBe(200);
    expectProblem(await limited.get(`/reviews/${review_id}`), 404, "not_found");
    expect((await limited.get("/reviews")).text).not.toContain(review_id);
  });

  it("checks a step's limit without reading the session again", async () => {
    const agent = await server.holder("agent", { pipelines: ["leads"] });
    const { session_id } = await agent.made("/sessions", { user_context: CONTEXT, pipeline: "leads" });
    const { heads } = server.runtime();
    const [cached, latest] = [vi.spyOn(heads, "cached"), vi.spyOn(heads, "latest")];
    latest.mockImplementation(() => Promise.reject(new Error("The session was read")));
    const reply = await agent.post(`/sessions/${session_id}/steps`, { agent: "extract", status: "passed" });
    latest.mockRestore();
    expect(reply.status, reply.text).toBe(201);
    expect(cached).toHaveBeenCalledWith(session_id);
  });

  it("gives an agent no other way past a review", async () => {
    const agent = await server.holder("agent");
    const before = await admin.read("/sessions/loose-1");
    const passed = { agent: "extract", status: "passed" };
    const session = { session_id: "loose-1", user_context: CONTEXT, payload: { a: 2 } };
    expectProblem(await agent.post("/sessions/loose-1/reviews", { kind: "flagged", title: "x" }), 403, "forbidden");
    expectProblem(await agent.post("/sessions/loose-1/steps", { ...passed, done: true }), 409, "session_waiting");
    expectProblem(await agent.post("/imports", { session, steps: [passed], complete: true }), 409, "session_exists");
    expectProblem(await agent.post("/sessions", session), 409, "session_exists");
    for (const step_log of [[], [{ ...passed, step_index: 1 }], [...before.step_log, { ...passed, step_index: 2 }]])
      await agent.post("/handoffs", { ...before, ...session, step_log, status: "running", review_id: null });
    const after = await admin.read("/sessions/loose-1");
    expect([after.status, after.review_id, after.payload, logOf(after)]).toEqual([
      "waiting",
      before.review_id,
      { a: 1 },
      ["extract failed"],
    ]);
  });
});
