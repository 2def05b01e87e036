import { deepStrictEqual } from "node:assert";
import { compileRule } from "../../core/rules/compile.ts";
import { Replay } from "../../core/session/replay.ts";
import { diceFor } from "../limits/fuzzing/dice.ts";
import { compileVersions, memoryStore } from "../support/memory-store.ts";
import { RULES, randomPlan } from "./plan.ts";
import { play } from "./play.ts";

/** Compiling a pipeline takes longer than a sequence of moves, so each serves this many. */
const SEQUENCES_PER_PLAN = 10;

/** Gives how many moves of each type were accepted, and for each kind of violation its count and its shortest story. */
export async function playInMemory(first, last) {
  const accepted = {};
  const violations = {};
  const rules = RULES.map(compileRule);
  let compiled: { number: number; plan; contracts } | undefined;
  for (let seed = first; seed <= last; seed += 1) {
    const number = Math.floor(seed / SEQUENCES_PER_PLAN);
    if (compiled?.number !== number) {
      const plan = randomPlan(diceFor(`plan ${number}`));
      compiled = { number, plan, contracts: compileVersions(plan.definitions) };
    }
    const store = memoryStore(compiled.contracts, compiled.plan.rules.length > 0 ? rules : []);
    try {
      for (const type of await play(seed, compiled.plan, store)) accepted[type] = (accepted[type] ?? 0) + 1;
      const replay = new Replay();
      for (const entry of store.entries(`s${seed}`)) replay.add(entry);
      deepStrictEqual(replay.keep(), store.state(`s${seed}`), "A replay in place reaches another state");
    } catch ({ message, story, session = `s${seed}`, stack }) {
      const known = violations[message] ?? { count: 0 };
      const told = `${story ?? stack}\n${store
        .entries(session)
        .map((entry) => JSON.stringify(entry))
        .join("\n")}`;
      violations[message] = { count: known.count + 1, story: known.story?.length < told.length ? known.story : told };
    }
  }
  return { accepted, violations };
}
