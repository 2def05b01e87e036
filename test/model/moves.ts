import { LARGE, VERSIONS } from "./plan.ts";

/**
 * Each gives a move that is worth trying on `view`, or nothing. A move has `send`, which makes it on a store, and the
 * facts that the oracle needs. Many are refused, and that is no fault.
 */
export function movesFor({ plan, dice, fresh }, id, view) {
  const version = view.pipeline_version;
  const key = (field, of = version) => plan.keys[field][of];
  const someAmount = () => dice.pick([fresh() % LARGE, LARGE + fresh(), LARGE + fresh(), `${LARGE + fresh()}`]);
  const stageOf = (name) => plan.named(name, version);
  const due = () => (view.next.length > 0 ? stageOf(dice.pick(view.next)) : undefined);
  const envelope = (steps, values) => ({
    step_log: [...view.step_log, ...steps],
    payload: { ...view.payload, ...values },
    epoch: view.epoch,
  });

  const someUsage = () => (dice.chance(60) ? { total_tokens: dice.below(150) } : undefined);

  function work(stage) {
    const wrote = { stage, text: `text ${fresh()}`, amount: dice.chance(35) ? someAmount() : undefined };
    const output = { [key("text")]: wrote.text, ...(wrote.amount !== undefined && { [key("amount")]: wrote.amount }) };
    const loops = stage.loopsTo !== undefined;
    const next = loops && dice.chance(50) ? plan.stages[stage.loopsTo].names[version] : plan.following(stage, version);
    return { agent: stage.names[version], wrote, output, next: loops ? next : undefined };
  }

  function repair(chanceOfRevert, chanceOfEdit) {
    const revert_to = dice.chance(chanceOfRevert) ? dice.below(view.seq + 1) : undefined;
    const field = dice.pick(["amount", "text"]);
    const value = field === "amount" ? someAmount() : `edit ${fresh()}`;
    const edit = dice.chance(chanceOfEdit) ? { field, value } : undefined;
    const patch = edit && [{ op: "add", path: `/${key(field, view.versionAt(revert_to))}`, value }];
    const effects = dice.pick([undefined, undefined, "same", "new"]);
    return { facts: { revert_to, edit, effects }, request: { revert_to, patch, effects } };
  }

  function byObject(type) {
    const stage = due();
    if (!stage) return undefined;
    const { agent, wrote, output, next } = work(stage);
    const status = dice.pick(["passed", "passed", "failed", "none"]);
    if (status !== "none") {
      const object = envelope([{ agent, status, step_index: view.seq + 1 }], output);
      const facts = { wrote: status === "passed" ? wrote : undefined, told: [`${agent} ${status}`] };
      return { type, ...facts, send: (store) => store[type](id, object, next) };
    }
    // The object brings a change and no new step, so the change belongs to the step that it ends with.
    const last = view.step_log.at(-1);
    const author = last?.status === "passed" && !last.discarded ? plan.everNamed(last.agent) : undefined;
    if (!author || author.fork) return undefined;
    const object = envelope([], output);
    return { type, wrote: { ...wrote, stage: author }, told: [], send: (store) => store[type](id, object, agent) };
  }

  function decide(automatic) {
    if (view.reviews.length === 0) return undefined;
    const review = dice.pick(view.reviews);
    const action = dice.chance(6) ? "reject" : dice.pick(["approve", "approve", "approve", "retry", "skip"]);
    const { facts, request } = repair(automatic ? 0 : 15, 30);
    const answers = [undefined, undefined, { sum: fresh() }, "done by hand", false];
    const answer = review.call && action === "approve" ? dice.pick(answers) : undefined;
    // A pick would be a second edit of the same field.
    const conflicts = (review.conflicts ?? []).filter(({ path }) => path !== request.patch?.[0].path);
    const picks = conflicts.map(({ path, values }) => [path, dice.pick(values).agent]);
    const pick = picks.length > 0 && action === "approve" ? Object.fromEntries(picks) : undefined;
    const send = (store) =>
      store.decide(id, review.review_id, { action, answer, pick, ...request }, automatic ? "saved_1" : undefined);
    return { type: automatic ? "fix" : "decide", review, action, answer, automatic, ...facts, send };
  }

  return {
    step() {
      const stage = due();
      if (!stage) return undefined;
      const { agent, wrote, output, next } = work(stage);
      const hold = dice.chance(10) || undefined;
      const usage = someUsage();
      if (dice.chance(88) || !(key("amount") in view.payload))
        return {
          wrote: { ...wrote, hold },
          usage,
          send: (store) => store.step(id, { agent, output, next, hold, usage }),
        };
      const patch = [
        { op: "add", path: `/${key("text")}`, value: wrote.text },
        { op: "remove", path: `/${key("amount")}` },
      ];
      return {
        wrote: { ...wrote, amount: null, hold },
        usage,
        send: (store) => store.step(id, { agent, patch, next, hold, usage }),
      };
    },
    fail(agent = due()?.names[version]) {
      const failure = { status: "failed", error: { message: "it broke" }, hold: dice.chance(70), usage: someUsage() };
      return agent && { usage: failure.usage, send: (store) => store.step(id, { agent, ...failure }) };
    },
    question(agent = due()?.names[version]) {
      const call = dice.chance(60) ? { name: "refund", arguments: { sum: fresh() } } : undefined;
      const request = { kind: "question", title: "Refund?", agent, key: `q${fresh()}`, call };
      return agent && { send: (store) => store.open(id, request) };
    },
    propose: (agent = due()?.names[version]) =>
      agent && { send: (store) => store.propose(id, { agent, output: { [key("text")]: `draft ${fresh()}` } }) },
    effect: (agent = view.runnable[0]) =>
      agent && { send: (store) => store.effect(id, { agent, name: `pay ${fresh()}` }) },
    handoff: () => byObject("handoff"),
    attach: () => byObject("attach"),
    decide: () => decide(false),
    fix: () => decide(true),
    change() {
      const { facts, request } = dice.chance(60) ? repair(100, 25) : repair(0, 100);
      return { ...facts, send: (store) => store.change(id, { expected_seq: view.seq, ...request }) };
    },
    flag: () => ({ send: (store) => store.open(id, { kind: "flagged", title: "Have a look" }) }),
    cancel: () => ({ send: (store) => store.cancel(id) }),
    migrate(later = VERSIONS.filter((one) => one > version)) {
      const to = later.length > 0 && dice.pick(later);
      return to && { to, send: (store) => store.migrate(id, to) };
    },
    fork() {
      const at = dice.chance(50) ? view.seq : dice.below(view.seq + 1);
      const request = { at, session_id: `${id}f`, hold: dice.chance(20) || undefined };
      return { at, session_id: request.session_id, send: (store) => store.fork(id, request) };
    },
  };
}

/** What people and agents who want the run to finish would try, in order. */
export function helpfulMoves({ plan, fresh }, id, view) {
  const version = view.pipeline_version;
  const [review] = view.reviews;
  if (!review) {
    const stage = plan.named(view.next[0], version);
    const next = stage.loopsTo === undefined ? undefined : plan.following(stage, version);
    return [{ type: "step", send: (store) => store.step(id, { agent: view.next[0], next }) }];
  }
  const amount = [{ op: "add", path: `/${plan.keys.amount[version]}`, value: fresh() % LARGE }];
  const pick = review.conflicts && Object.fromEntries(review.conflicts.map((one) => [one.path, one.values[0].agent]));
  const tries = [
    { pick },
    {},
    { patch: amount },
    { pick, patch: amount },
    { action: "retry" },
    { action: "retry", patch: amount },
  ];
  return [...tries, { action: "skip" }, { action: "skip", patch: amount }].map((more) => {
    const request = { action: "approve", effects: "same", ...more };
    const edit = more.patch && { field: "amount", value: more.patch[0].value };
    return { type: "decide", review, edit, ...request, send: (store) => store.decide(id, review.review_id, request) };
  });
}
