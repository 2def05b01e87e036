import { describe, expect, test } from "vitest";
import { diceFor } from "../limits/fuzzing/dice.ts";
import { useServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { playInMemory } from "./in-memory.ts";
import { httpStore } from "./over-http.ts";
import { randomPlan } from "./plan.ts";
import { play, TYPES } from "./play.ts";

const range = (text) => text.split("-").map(Number);
const [FIRST, LAST] = range(process.env.MODEL_SEEDS ?? "1-500");
const [FIRST_SERVED, LAST_SERVED] = range(process.env.MODEL_SERVER_SEEDS ?? "1-12");

test("guarantees 13 to 15 hold after every move of random sequences", {
  timeout: 120_000 + 50 * (LAST - FIRST),
}, async () => {
  const { accepted, violations } = await playInMemory(FIRST, LAST);
  expect(violations).toEqual({});
  expect(Object.keys(accepted).sort()).toEqual([...new Set(TYPES), "budget", "rule: yes", "rule: no"].sort());
});

describe("through a server", () => {
  const api = useServer(anyDatabase);
  const seeds = Array.from({ length: LAST_SERVED - FIRST_SERVED + 1 }, (_, index) => FIRST_SERVED + index);

  test.each(seeds)("guarantees 13 to 15 hold on seed %i", async (seed) => {
    const plan = randomPlan(diceFor(`served ${seed}`));
    await play(seed, plan, await httpStore(api, plan, `model-${seed}`)).catch((error) => {
      throw new Error(error.story, { cause: error });
    });
    expect((await api.read(`/verification?session_id=s${seed}`)).items).toMatchObject([{ faults: [] }]);
  });
});
