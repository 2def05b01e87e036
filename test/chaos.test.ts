import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { check } from "../chaos/checker/check.ts";
import { FAULTS, schedule } from "../chaos/faults.ts";
import { Random } from "../chaos/random.ts";
import { judgeRun, runChaos } from "../chaos/run.ts";
import { findPostgres } from "./support/programs.ts";
import { describeUnless } from "./support/requirements.ts";

const add = (list, value) => [{ op: "add", path: `/${list}/-`, value }];

/** A small, sound run: a worker's effect and question, two racing operators, and the worker's step. */
function soundRun() {
  const empty = { trail: [], edits: [] };
  const edited = { trail: [], edits: ["won"] };
  const trace = { mark: "step", saw: ["won"], answer: "yes" };
  const post = (path, request, status, answer = {}, actor = "agent") => ({
    actor,
    method: "POST",
    path: `/api/v1/${path}`,
    request,
    status,
    answer,
    delivered: true,
  });
  const lease = (lease_id, seq, payload) =>
    post("leases", {}, 200, {
      items: [{ lease_id, stage: "send", effect_key: "key", session: { session_id: "s", seq, payload } }],
    });
  const decide = (note, ...told) =>
    post("reviews/r/decision", { note, expected_seq: 2, patch: add("edits", note) }, ...told);
  const step = { session_id: "s", step: { lease_id: "second", output: { trail: [trace] } } };
  const said = {
    start: post("sessions", { session_id: "s" }, 201, { session_id: "s", seq: 0, payload: empty }),
    firstLease: lease("first", 0, empty),
    effect: post("sessions/s/effects", { lease_id: "first", result: "effect" }, 201),
    question: post("sessions/s/questions", { lease_id: "first", questions: [{ title: "question" }] }, 201),
    winner: decide("won", 200, {}, "ann"),
    loser: decide("late", 409, { code: "already_decided", decided_by: "ann" }, "bo"),
    secondLease: lease("second", 4, edited),
    step: post("steps", { steps: [step] }, 200, { results: [{ status: 201, body: { seq: 5 } }] }),
  };
  const entries = [
    { kind: "start", payload: { ...empty } },
    { kind: "effect", actor: "send", effects: [{ result: "effect" }] },
    { kind: "review", actor: "send", opens: [{ review_id: "r", kind: "question", title: "question" }] },
    { kind: "edit", actor: "ann", review_id: "r", patch: add("edits", "won") },
    { kind: "decision", actor: "ann", review_id: "r", note: "won", answer: "yes" },
    { kind: "step", actor: "send", patch: add("trail", trace) },
  ].map((entry, seq) => ({ session_id: "s", seq, ...entry }));
  const session = { session_id: "s", status: "completed", seq: 5 };
  const reviews = [{ review_id: "r", session_id: "s", decision: { actor: "ann", note: "won" } }];
  const append = (entry) => entries.push({ session_id: "s", ...entry, seq: ++session.seq });
  return { said, trace, step: step.step, session, entries, reviews, append, post };
}

function findingsAfter(spoil) {
  const run = soundRun();
  spoil(run);
  const journal = Object.values(run.said).map(({ request, answer, ...rest }) => ({
    ...rest,
    request: JSON.stringify(request),
    answer: JSON.stringify(answer),
  }));
  const { findings } = check(journal, { sessions: [run.session], entries: run.entries, reviews: run.reviews });
  return findings.map(({ kind }) => kind);
}

const extraStep = (post, status) =>
  post("sessions/s/steps", { patch: add("trail", { mark: "more" }) }, status, { seq: 6 });

describe("the chaos checker", () => {
  test("imports only pg, Node and its own files", () => {
    const folder = join(import.meta.dirname, "../chaos/checker");
    const imported = readdirSync(folder).flatMap((file) =>
      [...readFileSync(join(folder, file), "utf8").matchAll(/\b(?:from|import|require)[\s(]*["'`](.+?)["'`]/g)].map(
        ([, name]) => name,
      ),
    );
    expect(imported).toContain("pg");
    expect(imported.filter((name) => !/^(pg|node:\w+|\.\/[\w-]+\.ts)$/.test(name))).toEqual([]);
  });

  const patchedWith =
    (patch) =>
    ({ said }) => {
      said.firstLease.answer.items[0].payload_tag = "held";
      const session = { session_id: "s", seq: 4 };
      Object.assign(said.secondLease.answer.items[0], { session, base_tag: "held", patch });
    };

  test.each([
    ["a sound run", () => {}],
    ["a lease that carries a patch", patchedWith(add("edits", "won"))],
    ["an unanswered write that is absent", ({ said, post }) => Object.assign(said, { more: extraStep(post, 503) })],
    ["an unanswered write that is there", ({ said }) => Object.assign(said.step, { status: 502, answer: {} })],
    ["an effect that is kept though its lease was lost", ({ said }) => Object.assign(said.effect, { status: 409 })],
  ])("finds nothing in %s", (_name, spoil) => {
    expect(findingsAfter(spoil)).toEqual([]);
  });

  test.each([
    ["lost", "an acknowledged step is absent", ({ said, post }) => Object.assign(said, { more: extraStep(post, 201) })],
    [
      "lost",
      "the result lacks a step",
      ({ append }) => append({ kind: "merge", patch: [{ op: "remove", path: "/trail/0" }] }),
    ],
    ["doubled", "an effect is stored twice", ({ append, entries }) => append(entries[1])],
    [
      "doubled",
      "a merge repeats a change",
      ({ append, trace }) => append({ kind: "merge", patch: add("trail", trace) }),
    ],
    ["torn", "a decision lacks its revert", ({ said }) => Object.assign(said.winner.request, { revert_to: 0 })],
    ["torn", "a review is not in the queue", ({ reviews }) => reviews.pop()],
    [
      "torn",
      "a patch does not apply",
      ({ append }) => append({ kind: "merge", patch: [{ op: "remove", path: "/no" }] }),
    ],
    [
      "refused but stored",
      "a refused step is there",
      ({ said }) => Object.assign(said.step.answer.results[0], { status: 409 }),
    ],
    ["never sent", "nobody sent an entry", ({ said }) => delete said.effect],
    ["lost update", "a write was made for an older seq", ({ step }) => Object.assign(step, { expected_seq: 3 })],
    [
      "misread",
      "a step was told another seq",
      ({ said }) => Object.assign(said.step.answer.results[0].body, { seq: 4 }),
    ],
    [
      "misread",
      "a lease shows an old payload",
      ({ said }) => said.secondLease.answer.items[0].session.payload.edits.pop(),
    ],
    ["misread", "a lease's patch lacks an edit", patchedWith([])],
    [
      "decided twice",
      "both were told that they won",
      ({ said }) => Object.assign(said.loser, { status: 200, answer: {} }),
    ],
    ["decided twice", "history has two decisions", ({ append, entries }) => append({ ...entries[4], note: "late" })],
    [
      "wrong winner",
      "the review holds another decision",
      ({ reviews }) => Object.assign(reviews[0].decision, { note: "late" }),
    ],
    [
      "wrong winner",
      "the loser was given another name",
      ({ said }) => Object.assign(said.loser.answer, { decided_by: "cy" }),
    ],
    ["write from a lost lease", "its lease had ended", ({ step }) => Object.assign(step, { lease_id: "first" })],
    ["write from a lost lease", "its lease was never granted", ({ said }) => delete said.secondLease],
    [
      "effect repeated",
      "it was already recorded",
      ({ said }) => Object.assign(said.effect.request, { lease_id: "second" }),
    ],
    [
      "effect repeated",
      "its key changed",
      ({ said }) => Object.assign(said.secondLease.answer.items[0], { effect_key: "new" }),
    ],
    ["edit missed", "a stage ran without an edit", ({ trace }) => trace.saw.pop()],
    ["edit missed", "a stage ran with an edit that is gone", ({ trace }) => trace.saw.push("reverted")],
    ["answer missed", "a stage got another answer", ({ trace }) => Object.assign(trace, { answer: null })],
    ["gap", "an entry is missing", ({ entries }) => entries.splice(1, 1)],
    ["gap", "the session is ahead of its entries", ({ session }) => session.seq++],
    ["stuck", "a session still runs", ({ session }) => Object.assign(session, { status: "running" })],
    ["stuck", "a review is still open", ({ reviews }) => Object.assign(reviews[0], { decision: null })],
    ["server error", "a request got a 500", ({ said }) => Object.assign(said.loser, { status: 500 })],
    [
      "server error",
      "a step in a batch got a 500",
      ({ said }) => Object.assign(said.step.answer.results[0], { status: 500 }),
    ],
  ])("finds '%s' when %s", (kind, _name, spoil) => {
    expect(findingsAfter(spoil)).toContain(kind);
  });

  test("fails a run that lacked a fault, or in which a process or a client gave up", () => {
    const all = Object.fromEntries(FAULTS.map((fault) => [fault, 1]));
    expect(judgeRun(all, [], [])).toEqual([]);
    expect(judgeRun({ ...all, "worker frozen": 0 }, ["replica-1"], ["run-7"])).toEqual([
      { kind: "fault missing", detail: "worker frozen" },
      { kind: "process died", detail: "replica-1" },
      { kind: "client failed", detail: "run-7" },
    ]);
  });
});

test("the schedule of faults follows from the seed, and has every kind however short the run", () => {
  const planned = (sessions, seed) => [...schedule(sessions, new Random(seed, "schedule"))];
  expect(planned(5000, 1)).toEqual(planned(5000, 1));
  expect(planned(5000, 1)).not.toEqual(planned(5000, 2));
  for (let sessions = 40; sessions < 200; sessions++) {
    expect(planned(sessions, sessions).filter(([index]) => index < sessions)).toHaveLength(4);
  }
});

describeUnless(!findPostgres() && "Postgres is not installed: apt-get install postgresql", "a chaos run", () => {
  const limit = { timeout: 600_000 };

  test("guarantees 2, 3, 4, 5, 6 and 8 hold under every kind of fault", limit, async () => {
    const { findings, figures } = await runChaos({ sessions: 80, seed: 1 });
    expect(findings).toEqual([]);
    expect(figures.sessions).toBe(80);
    const leases = ["leases lost", "leases that came with a step", "leases that carried a patch"];
    for (const name of ["batches of steps", "effects", "edits", "reviews raced for", ...leases]) {
      expect(figures[name], name).toBeGreaterThan(0);
    }
  });
});
