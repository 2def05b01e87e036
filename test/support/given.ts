import { Refusal } from "../../core/refusal.ts";
import { runnableStages, toSession } from "../../core/session/state.ts";
import { compileVersions, memoryStore } from "./memory-store.ts";

export const set = (path, value) => ({ patch: [{ op: "add", path, value }] });
export const atLeast = (key, minimum) => ({ properties: { [key]: { type: "number", minimum } } });

/** One session on the first of these versions, driven through the rules alone. A fork takes its place. */
export function sessionOn(versions, payload = {}) {
  const store = memoryStore(compileVersions([versions ?? []].flat()));
  let id = "s";
  store.start(id, payload);
  const state = () => store.state(id);
  return {
    state,
    contract: () => store.contractOf(state()),
    entries: () => store.entries(id),
    pass: (agent, output?, more?) => store.step(id, { agent, output, ...more }),
    fail: (agent, more?) => store.step(id, { agent, status: "failed", error: { message: "it broke" }, ...more }),
    ask: (more) => store.open(id, { kind: "question", title: "Refund?", key: "q", ...more }),
    record: (item) => store.record(id, item),
    flag: () => store.open(id, { kind: "flagged", title: "Have a look" }),
    propose: (agent, output) => store.propose(id, { agent, output }),
    effect: (agent, name) => store.effect(id, { agent, name }),
    handoff: (object, to?) => store.handoff(id, object, to),
    attach: (object, to?) => store.attach(id, object, to),
    change: (request) => store.change(id, request),
    migrate: (to = "2") => store.migrate(id, to),
    /** Decides the oldest review. */
    decide: (action, more?, fix?) => store.decide(id, state().reviews[0].review_id, { action, ...more }, fix),
    fork(request = {}) {
      store.fork(id, { session_id: `${id}+`, ...request });
      id += "+";
    },
  };
}

/** How a session stands after `when`, in a form that a table can match. */
export function outcome(session, when) {
  const seq = session.state().seq;
  let refused: object | undefined;
  try {
    when(session);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refused = {
      code: error.code,
      paths: error.facts.errors?.map(({ path }) => path),
      unchanged: session.state().seq === seq,
    };
  }
  const state = session.state();
  const { status, payload, step_log, decision } = toSession(state);
  return {
    refused,
    status,
    payload,
    runs: runnableStages(state),
    reviews: state.reviews.map(({ kind, subject, agent }) => `${kind} ${subject} ${agent}`),
    log: step_log.map(({ agent, status, discarded }) => `${agent} ${discarded ? "discarded" : status}`),
    verdict: decision?.verdict,
  };
}

/** What a row expects. Only a row that says so may be refused, and what it lists must match exactly. */
export function only(expected, found) {
  return Object.fromEntries(["refused", ...Object.keys(expected)].map((key) => [key, found[key]]));
}

export const refusal = (code, ...paths) => ({
  refused: { code, paths: paths.length > 0 ? paths : undefined, unchanged: true },
});
