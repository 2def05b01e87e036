import { expect, test } from "vitest";
import { REASONS } from "../../../core/cases/reasons.ts";
import { ExactNumber } from "../../../sdk/index.ts";
import { expectProblem, oneServer } from "../../support/api.ts";
import { set } from "../../support/given.ts";
import { broken, heldWith, idle, SORTS, type Sort, scored } from "./sorts.ts";
import { remove, running } from "./support.ts";

const repairedTwice = (first, second) => ({
  stages: scored,
  async repair(run) {
    const review_id = await run.decide("retry", first);
    await run.decide("retry", second);
    return review_id;
  },
  reason: REASONS.repairedAgain,
});

const UNTESTABLE: Record<string, Pick<Sort, "stages" | "repair" | "payload"> & { reason: string }> = {
  "an open review": { stages: scored, repair: async (run) => (await run.settled()).review_id, reason: REASONS.open },
  "a rejection": { stages: scored, repair: (run) => run.decide("reject"), reason: REASONS.rejected },
  "a skip": { stages: scored, repair: (run) => run.decide("skip"), reason: REASONS.uncorrected },
  "a yes that only respells a number": {
    stages: heldWith([{ n: 2 }]),
    repair: (run) => run.decide("approve", set("/n", new ExactNumber("2.0"))),
    reason: REASONS.uncorrected,
  },
  "a correction of the first payload": {
    payload: { name: "" },
    stages: (begin) => begin.stage("pad", idle).stage("greet", { run: ({ name }) => (name ? {} : broken()) }),
    repair: (run) => run.decide("retry", set("/name", "Acme")),
    reason: REASONS.firstPayload,
  },
  "the removal of a key that the stage was given": {
    payload: { n: 1 },
    stages: heldWith([{ n: 2 }]),
    repair: (run) => run.decide("approve", remove("/n")),
    reason: REASONS.unreachable,
  },
  "a retry after the outside world failed": {
    stages: (begin) =>
      begin.stage("send", { run: (_, step) => step.effect("mail", () => (step.decision ? {} : broken())) }),
    repair: (run) => run.decide("retry"),
    reason: REASONS.effect,
  },
  "a correction that was corrected": repairedTwice(set("/score", -2), set("/score", 7)),
  "a correction that was reverted and replaced": repairedTwice(set("/score", -2), {
    revert_to: 1,
    ...set("/score", 7),
  }),
  "a retry that did not help": repairedTwice({}, set("/score", 7)),
  "a cancelled run": {
    stages: scored,
    async repair(run, api) {
      const { review_id } = await run.settled();
      await api.must(200, api.post(`/sessions/${run.id}/cancel`, {}));
      return review_id;
    },
    reason: REASONS.closed,
  },
};

oneServer("a repair as a case", (api) => {
  test.each(Object.entries(SORTS))("%s fails the faulty code and passes the mended", async (_, sort) => {
    const run = await running(api, sort.stages, sort.payload, sort.options);
    const saved = await run.saved(await sort.repair(run, api));
    const blamed = saved.expect.flatMap(({ any_of }) => any_of[0].steps.map((place) => saved.steps[place].stage));
    expect([...new Set(blamed)]).toEqual(sort.blamed);
    const wanted = ["failed", "passed", ...(sort.forms ?? [])];
    const results = await Promise.all(wanted.map((_, form) => run.test(saved, form)));
    expect(results.map(({ verdict }) => verdict)).toEqual(wanted);
  });

  test.each(Object.entries(UNTESTABLE))("%s is refused, with the reason", async (_, sort) => {
    const run = await running(api, sort.stages, sort.payload);
    const reply = await api.get(`/reviews/${await sort.repair(run, api)}/case`);
    expectProblem(reply, 409, "nothing_to_test");
    expect(reply.body.detail).toContain(sort.reason);
  });

  test.each(["before", "after"])(
    "follows a renamed stage and a moved field, when repaired %s the migration",
    async (when) => {
      const run = await running(
        api,
        (begin, form) =>
          form === 0
            ? scored(begin, 0)
            : begin
                .stage("rate", { run: ({ by }) => ({ rating: by * form }) })
                .stage("pad", idle)
                .stage("send", idle),
        { factor: 3.5 },
      );
      const moves = Object.entries({ "/score": "/rating", "/factor": "/by" }).map(([from, path]) => ({
        op: "move",
        from,
        path,
      }));
      const second = (form) =>
        run.build(form, { version: "2", migrate: { from: "1", stages: { score: "rate" }, patch: moves } });
      const { review_id } = await run.settled();
      if (when === "after") await second(1).migrate(run.id);
      await api.decided(review_id, "retry", set(when === "after" ? "/rating" : "/score", 7));
      const saved = await run.saved(review_id);
      expect([(await second(1).test(saved)).verdict, (await second(2).test(saved)).verdict]).toEqual([
        "failed",
        "passed",
      ]);
    },
  );

  test("uses the effects and answers of later tries, and performs none", async () => {
    let performed = 0;
    const run = await running(api, (begin, form) =>
      begin.stage("send", {
        async run(_, step) {
          if (!form && !step.decision) broken();
          if (form === 3) await step.ask("Something new?");
          await step.ask("Go on?");
          return step.effect(form === 2 ? "fax" : "mail", () => ({ id: ++performed }));
        },
      }),
    );
    const review_id = await run.decide("retry");
    await run.decide("approve");
    const saved = await run.saved(review_id);
    expect((await run.test(saved, 1)).verdict).toBe("passed");
    const unjudged = (words) => ({ verdict: "unjudged", trials: [{ problem: expect.stringContaining(words) }] });
    expect(await run.test(saved, 2)).toMatchObject(unjudged('the effect "fax", which was never recorded'));
    expect(await run.test(saved, 3)).toMatchObject(unjudged("Something new?"));
    expect((await run.test(saved, 2, { effects: { fax: {} } })).verdict).toBe("passed");
    expect(performed).toBe(1);
  });
});
