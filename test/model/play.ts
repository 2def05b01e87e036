import { Refusal } from "../../core/refusal.ts";
import { effectsInScope } from "../../core/session/effects.ts";
import { payloadOfBranch } from "../../core/session/merge.ts";
import { runnableStages, toSession } from "../../core/session/state.ts";
import { diceFor } from "../limits/fuzzing/dice.ts";
import { helpfulMoves, movesFor } from "./moves.ts";
import { Oracle, Violation } from "./oracle.ts";
import { LARGE } from "./plan.ts";

const MOVES = 24;
const MOST_TRIED = 200;
const MOST_TO_FINISH = 80;
/** As at a daily cap, which is what ends a circle of denials and new tries. */
const RULES_STOP_AT = 60;
const OFTEN = {
  step: 24,
  decide: 30,
  change: 4,
  migrate: 2,
  fail: 4,
  effect: 5,
  question: 2,
  handoff: 5,
  attach: 3,
  fix: 6,
};
const SELDOM = ["fork", "flag", "propose", "cancel"];
export const TYPES = [...Object.entries(OFTEN).flatMap(([type, weight]) => Array(weight).fill(type)), ...SELDOM];

/** What a client could learn of a session from reading it and its reviews, and from asking for leases. */
async function look(store, id, allEntries, seq?) {
  const state = await (seq === undefined ? store.state(id) : store.stateAt(id, seq));
  const session = toSession(state);
  const entries = allEntries.slice(0, state.seq + 1);
  return {
    ...session,
    reviews: state.reviews,
    hasCompleted: state.position.ended === "completed",
    stepsLogged: entries.filter(({ kind }) => kind === "step").length,
    lastStepAt: entries.findLast(({ kind }) => kind === "step")?.seq,
    runnable: runnableStages(state),
    results: state.position.branches.map(({ result }) => result?.output ?? {}),
    resultOf: (agent) => payloadOfBranch(state, null, agent),
    answers: state.position.answers,
    effects: session.next.flatMap((stage) => effectsInScope(state, stage).map(({ name }) => name)),
    versionAt: (seq = state.seq) => entries.findLast((one) => one.seq <= seq && one.pipeline_version).pipeline_version,
  };
}

/** Makes random moves on one session and its forks, and then sees it to its end. Gives the types of those accepted. */
export async function play(seed, plan, store) {
  const dice = diceFor(`moves ${seed}`);
  let made = 0;
  const game = { plan, dice, fresh: () => ++made };
  const told = [];
  let id = `s${seed}`;
  let oracle = new Oracle(plan);
  await store.start(id, { amount: dice.pick([50, LARGE * 2, `${LARGE * 2}`]), text: "first" });
  let view = await look(store, id, await store.entries(id), 0);

  /** A rule's decision comes in a write of its own, so the oracle takes it for a move like any other. */
  async function followRules(since, followMove) {
    // In memory they sometimes come late, as after a crash.
    if (dice.chance(80) && told.length < RULES_STOP_AT) store.runRules?.();
    const entries = await store.entries(id);
    const decisions = entries.filter(({ seq, rule }) => seq > since && rule);
    const stops = [...decisions.map(({ based_on }) => based_on), undefined];
    view = await look(store, id, entries, stops[0]);
    followMove();
    for (const [place, { review_id, action }] of decisions.entries()) {
      const before = view;
      const review = before.reviews.find((open) => open.review_id === review_id);
      const move = { type: `rule: ${action === "approve" ? "yes" : "no"}`, review, action, byRule: true };
      told.push(move);
      view = await look(store, id, entries, stops[place + 1]);
      oracle.follow(move, before, view);
    }
  }

  async function make(move) {
    try {
      await move.send(store);
    } catch (error) {
      if (error instanceof Refusal) return false;
      told.push(move);
      throw error;
    }
    told.push(move);
    const before = view;
    if (move.type === "fork") [id, oracle] = [move.session_id, oracle.forkAt(move.at, view)];
    await followRules(move.type === "fork" ? 0 : before.seq, () => oracle.follow(move, before, view));
    return true;
  }

  try {
    await followRules(0, () => oracle.check(view));
    for (let turn = 0; told.length < MOVES && turn < MOST_TRIED; turn += 1) {
      const type = dice.pick(TYPES);
      const move = movesFor(game, id, view)[type]();
      if (move) await make({ type, ...move });
    }
    const accepted = told.map(({ type, review }) => (review?.budget ? "budget" : type));
    for (let turn = 0; view.status === "running" || view.status === "waiting"; turn += 1) {
      let moved = false;
      for (const move of helpfulMoves(game, id, view)) moved ||= await make(move);
      if (!moved || turn > MOST_TO_FINISH) throw new Violation("guarantee 15: nothing takes it to its end");
    }
    return accepted;
  } catch (error) {
    const story = told.map(({ review, wrote, ...move }) =>
      JSON.stringify({
        ...move,
        review: review && `${review.kind} ${review.subject} ${review.agent} #${review.seq}`,
        wrote: wrote && { ...wrote, stage: wrote.stage.id },
      }),
    );
    error.story = [`seed ${seed}`, JSON.stringify(plan.definitions[0]), ...story].join("\n");
    error.session = id;
    throw error;
  }
}
