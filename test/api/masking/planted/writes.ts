import { CONTEXT } from "../../../support/api.ts";
import { asks, batchOf, chat, says, spanOf, tool } from "../../../support/spans.ts";

/** Operations whose bodies hold nothing of a session's: ids, numbers, an admin's settings, or a whole export. */
export const WITHOUT_USERS_DATA =
  /^(?:teamwork\.(?:claim|claimNext|triage|view)|fixes\.automate|masking\.setRules|people\..*|teams\.save|keys\.create|notifications\..*|data\.setRetention|leaseRoutes\.lease|externalIdRoutes\.set|archiveRoutes\..*)$/;

/** Sends every other operation with secrets wherever its body has room for them. `send(who, name, ids, body)` answers. */
export async function writeEverything(send, read, { data, artifact, text, line, patch, schema }) {
  const context = () => ({ ...data(), ...CONTEXT, originating_task: line() });
  const error = () => ({
    message: text(),
    type: line(),
    stack: text(),
    input: data(),
    errors: [{ path: "/a", message: text() }],
  });
  const effect = () => ({ name: "charge", ref: { input: data() }, result: data() });
  const facts = (sensitive = true) => ({
    output: data(sensitive),
    usage: data(),
    metadata: data(),
    note: text(),
    effects: [effect()],
  });
  const failure = () => ({ agent: "read", status: "failed", error: error(), ...facts() });
  const question = () => ({ title: line(), data: data(), response_schema: schema(), key: line() });
  const call = () => ({ name: "pay", arguments: data() });
  const repair = () => ({ action: "retry", effects: "same", patch: patch(), note: text() });

  const definition = (more = {}) => ({
    description: text(),
    input: schema(),
    sensitive: ["/payload/card", "/payload/found/iban"],
    stages: [
      { name: "read", description: text(), output: schema() },
      { name: "pay", hold: { at: "before", title: "Pay {/card/number} for {/people/0/ssn}" } },
    ],
    ...more,
  });
  const strict = { properties: { card: { properties: { number: { maxLength: 3 } } } } };
  const pipelines = {
    plain: definition(),
    guarded: definition({ four_eyes: true }),
    strict: definition({ stages: [{ name: "read", output: strict }] }),
    forked: definition({ stages: [{ name: "both", parallel: [{ name: "a" }, { name: "b" }] }] }),
  };
  for (const [name, body] of Object.entries(pipelines))
    await send("admin", "pipelineRoutes.register", [name, "1"], body);
  const start = async (pipeline = "plain") => {
    const body = { pipeline, pipeline_version: "1", user_context: context(), payload: data(true) };
    return (await send("agent", "sessionRoutes.start", [], body)).session_id;
  };
  const step = (id, body) => send("agent", "stepRoutes.record", [id], body);
  const pass = (id, agent = "read") => step(id, { agent, status: "passed", ...facts() });
  const seq = async (id) => ({ expected_seq: (await read(`/sessions/${id}`)).seq });

  // A stage's questions
  const leased = await start();
  const holder = { agent: "read", lease_id: "lease_0" };
  const proposal = () => ({ kind: "approve", title: line(), key: "k", value: data(), schema: schema() });
  await send("agent", "leaseRoutes.findAnswer", [leased], { ...holder, question: proposal() });
  await send("agent", "leaseRoutes.askQuestions", [leased], { ...holder, questions: [proposal()] });

  // Failures, and what people do about them
  const failed = await start();
  await send("agent", "leaseRoutes.recordEffect", [failed], { agent: "read", ...effect() });
  const { review_id } = await step(failed, failure());
  await send("operator", "teamwork.commentOnSession", [failed], { text: text() });
  await send("operator", "teamwork.commentOnReview", [review_id], { text: text() });
  await send("operator", "marks.add", [failed], { seq: (await seq(failed)).expected_seq, label: line(), note: text() });
  for (const name of ["sessions.checkChange", "sessions.change"])
    await send("operator", name, [failed], { ...(await seq(failed)), effects: "same", patch: patch(), note: text() });
  await send("operator", "sessions.fork", [failed], { patch: patch(), note: text() });
  for (const name of ["reviews.check", "reviews.decide"])
    await send("operator", name, [review_id], { ...(await seq(failed)), ...repair() });
  const again = await step(failed, failure());
  const { cause } = await read(`/reviews/${again.review_id}`);
  await send("operator", "fixes.save", [], { name: line(), cause, ...repair(), answer: data() });
  for (const dry_run of [true, false]) await send("operator", "fixes.create", [], { cause, ...repair(), dry_run });
  await send("admin", "masking.reveal", [failed], { path: "/payload/people/0/name", reason: text() });
  await send("operator", "sessions.cancel", [failed], { note: text() });

  // A repair of what a stage wrote, which makes a case
  const mended = await start();
  await send("agent", "sessionRoutes.addUsage", [mended], { agent: "read", usage: data() });
  const held = await step(mended, { agent: "read", status: "passed", ...facts() });
  await send("operator", "reviews.decide", [held.review_id], {
    ...{ ...(await seq(mended)), ...repair(), action: "approve" },
    patch: [...patch(), { op: "add", path: "/people", value: data(true).people }],
  });

  // Questions and calls that bring their own session
  const own = () => ({
    title: line(),
    data: data(),
    call: { ...call(), parameters: schema() },
    user_context: context(),
  });
  await send("agent", "reviewRoutes.create", [], { ...own(), note: text(), key: line() });
  await send("agent", "callRoutes.start", [], { ...own(), key: line() });
  for (const outcome of [{ result: data() }, { error: error() }]) {
    const request = { ...own(), key: line(), when: false };
    const { session_id, call_id } = await send("agent", "callRoutes.start", [], request);
    await send("agent", "callRoutes.finish", [session_id, call_id], outcome);
    await send("operator", "callRoutes.start", [], request);
  }

  // Other kinds of review
  const gated = await start();
  await send("operator", "stepRoutes.recordMany", [], {
    steps: [{ session_id: gated, step: { agent: "read", status: "passed", ...facts() } }],
  });
  await pass(await start("strict"));
  const merging = await start("forked");
  for (const branch of ["a", "b"]) await pass(merging, branch);
  const asking = await start();
  const ask = (more) =>
    send("agent", "reviews.open", [asking], { kind: "question", note: text(), ...question(), ...more });
  const asked = await ask({});
  await send("operator", "reviews.decide", [asked.review_id], {
    ...(await seq(asking)),
    action: "approve",
    answer: data(),
  });
  const open = await ask({});
  const resume = [{ interruptId: `${open.review_id}@${open.session.seq}`, status: "resolved", payload: data() }];
  // The run goes on until the session pauses again.
  const running = send("operator", "agUiRoutes.run", [asking], { resume });
  await read(`/sessions/${asking}/wait?timeout=10`);
  await ask({ call: call(), response_schema: undefined });
  await running;
  const drafting = await start();
  await send("agent", "draftRoutes.save", [drafting], { agent: "read", output: data(true) });
  await send("agent", "draftRoutes.propose", [await start()], { agent: "read", output: data(true) });

  const { delegation_id } = await send("agent", "delegationRoutes.create", [drafting], {
    ...{ paths: ["", "/card/number"], agent: "sub", into: "found", target: text(), intent: text(), key: line() },
    ...{ invariants: { pattern: text(), constraints: [text()] }, interface: text(), excluded_scope: [text()] },
    criteria: [
      { kind: "assertion", path: "/iban", op: "equals", value: 1 },
      { kind: "function", id: "f", text: text() },
    ],
  });
  await send("agent", "delegationRoutes.returnArtifact", [delegation_id], {
    ...{ artifact: artifact(), usage: data() },
    results: [{ id: "f", passed: false, reason: text() }],
  });

  // Handoffs, with an id and without
  const handOff = (body) => send("agent", "handoffRoutes.send", [], body, "?to=read&pipeline=plain");
  await handOff({ session_id: await start(), user_context: context(), payload: data(true) });
  await handOff(`Here it is: ${text()}`);
  const stray = await handOff({ payload: data(true) });
  await send("operator", "teamwork.commentOnReview", [stray.review_id], { text: text() });
  await send("operator", "handoffs.attach", [(await handOff({ payload: data(true) })).review_id], {
    ...{ user_context: context(), pipeline: "plain" },
  });

  // Four eyes
  const guarded = await start("guarded");
  const approve = async () =>
    (await send("operator", "sessions.change", [guarded], { ...(await seq(guarded)), patch: patch(), note: text() }))
      .approval_id;
  await send("admin", "fourEyes.dismiss", [guarded, await approve()], { note: text() });
  await send("admin", "fourEyes.second", [guarded, await approve()], { note: text() });
  await approve();

  // Runs from elsewhere
  await send("agent", "sessionRoutes.import", [], {
    session: { session_id: "imported", user_context: context(), payload: data() },
    steps: [{ ...failure(), ...facts(false), hold: true }],
  });
  await send("agent", "sessionRoutes.addRecords", ["recorded"], {
    user_context: context(),
    items: [
      {
        ...{ actor: "graph", record: data(), patch: patch().slice(2), questions: [question()] },
        steps: [{ agent: "node", status: "failed", error: error(), key: "k" }],
      },
    ],
  });

  // A LangGraph thread, which asks, is answered, and fails
  const toThread = (who, name, body, ...more) => send(who, `threadRoutes.${name}`, ["thread", ...more], body);
  const channels = Object.entries({ ...data(), "branch:to:node": null }).map(([channel, value]) => ({
    channel,
    value,
  }));
  const checkpoint = { op: "checkpoint", ns: "", checkpoint: { v: 4 }, metadata: data(), channels };
  const writes = (index, channel, value) => ({
    ...{ op: "writes", ns: "", checkpoint: "d", task: "t", path: "~__pregel_pull, node" },
    writes: [{ index, channel, value }],
  });
  const { seq: expected_seq } = await toThread("agent", "save", {
    user_context: context(),
    saves: [
      { ...checkpoint, id: "c", new_versions: channels.map(({ channel }) => channel) },
      { ...checkpoint, id: "d", parent: "c", new_versions: [] },
      writes(-3, "__interrupt__", [{ id: "asks", value: { action_request: { action: "pay", args: data() } } }]),
    ],
  });
  const { review_id: interrupted } = await read("/sessions/thread");
  await send("operator", "reviews.decide", [interrupted], { action: "approve", answer: data(), expected_seq });
  const { values } = await read("/threads/thread/answers?since=0&as_of=100");
  if (values.length !== 1) throw new Error("No resume value was made, so none is checked");
  await toThread("operator", "takeTurn", { resumer: "r", stalled_after_ms: 600_000 });
  await toThread("operator", "leaveTurn", { stalled_after_ms: 600_000 }, "r");
  await toThread("operator", "stop", { when: "ended", due: [], error: error() });
  await toThread("operator", "save", { saves: [writes(-1, "__error__", { name: line(), message: text() })] });

  // Traces, whose messages are at no path that a rule lists
  const said = () => ({ ...data(), people: [] });
  const spans = [
    { id: "model", attributes: chat([says("user", text())], asks("pay", "c", said())) },
    { id: "tool", attributes: tool("pay", "c", said(), said()) },
    { id: "query", attributes: said(), error: text() },
  ].map((sketch, at) => ({ ...sketch, parent: "root", at: [at, at] }));
  const traced = [...spans, { id: "root", at: [0, 9], error: text() }].map((one) => spanOf("ab".repeat(16), one));
  await send("agent", "traceRoutes.record", [], batchOf(traced));

  // Versions
  const second = () => definition({ migrate: { from: "1", patch: patch() } });
  await send("operator", "pipelineRoutes.try", ["plain"], second());
  await send("admin", "pipelineRoutes.register", ["plain", "2"], second());
  await send("operator", "pipelineRoutes.migrateSession", [gated], { to: "2", note: text() });
  await send("operator", "pipelines.migrate", ["plain"], { to: "2", session_ids: [asking], note: text() });

  await send("admin", "data.erase", [], { user_id: "nobody", note: text() });

  // A preview, which names the reviews above as decided otherwise
  for (const action of ["approve", "deny"])
    await send("admin", "rules.save", [], { rules: [{ name: "all", then: { action } }], dry_run: true });

  // Spot checks, of an approval and of a result
  const sampling = [
    { name: "pays", match: { call: "pay" }, then: { action: "approve", spot_check: 1 } },
    { name: "results", on: "completed", then: { spot_check: 1 } },
  ];
  await send("admin", "rules.save", [], { rules: sampling });
  await send("agent", "reviewRoutes.create", [], { ...own(), call: call() });
  await send("admin", "rules.save", [], { rules: [] });
  for (const { check_id } of (await send("operator", "spotChecks.list", [])).items)
    await send("operator", "spotChecks.finish", [check_id], { status: "wrong", label: line(), note: text() });

  return { stray };
}
