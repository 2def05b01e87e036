import { expect, test } from "vitest";
import { stringifyJson, z } from "../../../sdk/index.ts";
import { oneServer } from "../../support/api.ts";
import { set } from "../../support/given.ts";
import { running } from "./support.ts";

const CARD = "4242424242424242";
const OTHER = "5555555555554444";

/** The stage in its faulty and its mended form, the edit, and the verdicts on both. */
const ROWS: Record<string, [stage: (form: number) => object, edit: object, verdicts: string[], path?: string]> = {
  "does not read it": [(form) => ({ run: () => ({ n: form }) }), set("/n", 1), ["failed", "passed"]],
  "only copies it": [(form) => ({ run: (input) => ({ ...input, n: form }) }), set("/n", 1), ["failed", "passed"]],
  "quotes it elsewhere": [
    (form) => ({ run: ({ card }) => ({ memo: `Card ${card}`, n: form }) }),
    set("/n", 1),
    ["failed", "passed"],
  ],
  "reads a text that only quotes it": [
    (form) => ({ run: ({ memo }) => ({ reply: memo.replace("Charge", form ? "We charged" : "We chraged") }) }),
    set("/reply", `We charged ${CARD} today`),
    ["failed", "passed"],
  ],
  "works the value out from it": [
    (form) => ({ run: ({ card }) => ({ end: form ? card.slice(-2) : card.slice(0, 1) }) }),
    set("/end", "42"),
    ["unjudged", "unjudged"],
  ],
  "would pass by luck on the mask": [
    (form) => ({ run: ({ card }) => ({ fee: card.startsWith("4") && !form ? 9 : 1 }) }),
    set("/fee", 1),
    ["unjudged", "unjudged"],
  ],
  "compares it, which nothing can watch": [
    (form) => ({ run: ({ card }) => ({ fee: card === CARD && !form ? 9 : 1 }) }),
    set("/fee", 1),
    ["unjudged", "unjudged"],
  ],
  "compares it, and sends it too": [
    (form) => ({
      run: ({ card }, step) => step.effect("charge", () => card).then(() => ({ fee: card === CARD && !form ? 9 : 1 })),
    }),
    set("/fee", 1),
    ["unjudged", "unjudged"],
  ],
  "takes it out of a text": [
    (form) => ({ run: ({ memo }) => ({ reply: form ? memo.replace(/\d{16}/, "it") : memo }) }),
    set("/reply", "Charge it today"),
    ["unjudged", "unjudged"],
    "/memo",
  ],
  "matches it with a pattern": [
    (form) => ({ run: ({ card }) => ({ visa: (form ? /^4/ : /^5/).test(card) }) }),
    set("/visa", true),
    ["unjudged", "unjudged"],
  ],
  "has its schema take it apart": [
    (form) => ({
      input: z.object({ card: z.string().transform((card) => card.slice(-2)) }),
      run: ({ card }) => ({ end: form ? card : "" }),
    }),
    set("/end", "42"),
    ["unjudged", "unjudged"],
  ],
  "keeps it for an effect": [
    (form) => ({ run: ({ card }, step) => step.effect("charge", () => card.length).then(() => ({ n: form })) }),
    set("/n", 1),
    ["failed", "passed"],
  ],
  "puts it in a prompt": [
    (form) => ({ run: ({ card }) => ({ n: `Is ${card} a card?`.endsWith("?") ? form : 0 }) }),
    set("/n", 1),
    ["failed", "passed"],
  ],
  "clones all of its input": [
    (form) => ({ run: (input) => ({ n: structuredClone(input).n ?? form }) }),
    set("/n", 1),
    ["failed", "passed"],
  ],
  "has a schema that refuses the mask": [
    (form) => ({ input: z.object({ card: z.string().regex(/^\d+$/) }), run: () => ({ n: form }) }),
    set("/n", 1),
    ["unjudged", "unjudged"],
  ],
  "had only that value corrected": [
    (form) => ({ run: () => ({ card: form ? OTHER : "4111111111111111" }) }),
    set("/card", OTHER),
    ["unjudged", "unjudged"],
  ],
  "had that and another corrected": [
    (form) => ({ run: () => ({ card: "4111111111111111", n: form }) }),
    { patch: [...set("/card", OTHER).patch, ...set("/n", 1).patch] },
    ["failed", "passed"],
  ],
};

oneServer("a case with a masked value", (api) => {
  test.each(Object.entries(ROWS))("where the stage %s", async (_, [stage, edit, verdicts, path = "/card"]) => {
    const stages = (begin, form) => begin.stage("charge", { hold: "after", ...stage(form) });
    const run = await running(
      api,
      stages,
      { card: CARD, memo: `Charge ${CARD} today` },
      { sensitive: ["/payload/card"] },
    );
    const saved = await run.saved(await run.decide("approve", { ...edit, note: `It was ${CARD}` }));
    expect(stringifyJson(saved)).not.toMatch(new RegExp(`${CARD}|${OTHER}`));
    const results = [await run.test(saved, 0), await run.test(saved, 1)];
    expect(results.map(({ verdict }) => verdict)).toEqual(verdicts);
    for (const { verdict, problem, trials } of results)
      if (verdict === "unjudged") expect(problem ?? trials[0].problem).toContain(path);
  });
});
