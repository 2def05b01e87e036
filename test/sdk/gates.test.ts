import { expect, test } from "vitest";
import { compileCondition } from "../../core/contracts/condition.ts";
import { compileContract } from "../../core/contracts/contract.ts";
import { parseJson, stringifyJson } from "../../core/json/text.ts";
import { END, pipeline, z } from "../../sdk/index.ts";

const gated = (hold) => pipeline("refunds").stage("pay", { hold: { at: "before", ...hold }, run() {} });
const sent = (flow) => parseJson(stringifyJson(flow.contract.definition));

test("a gate's options reach the contract, and onDeny must name a stage", () => {
  const card = { title: "Refund {/amount}", show: ["/amount", { path: "/to", label: "Payee" }], editable: ["/amount"] };
  const routing = { team: "finance", reserved: true, assigned_to: "Ada", priority: "high", escalate_to: "leads" };
  const definition = sent(gated({ ...card, ...routing, onDeny: END, ifMissing: "pass" }));
  expect(definition.stages[0].hold).toEqual({ at: "before", ...card, ...routing, on_deny: END, if_missing: "pass" });
  expect(compileContract("refunds", "1", definition).first).toBe("pay");
  expect(() => gated({ onDeny: "tel" }).contract).toThrow('cannot lead to "tel"');
  const branch = { hold: { at: "before", onDeny: END }, run() {} };
  expect(() => pipeline("p").parallel("both", { branch })).toThrow('put the gate on "both"');
});

test("a gate without those options keeps its released version", () => {
  const when = z.object({ amount: z.number().min(1000) });
  expect(gated({ when, deadlineMs: 5, default: "reject" }).version).toBe("auto-192cf6d940a6");
});

const large = z.number().min(1000);
const isLarge = (amount) => amount >= 1000;
test.each([
  ["optional", large.optional(), false],
  ["default", large.default(0), false],
  ["whole", large.int(), false],
  ["coerced", z.coerce.number().min(1000), false],
  ["coerced and optional", z.coerce.number().min(1000).optional(), false],
  ["refined", z.number().refine(isLarge), true],
  ["custom", z.custom(isLarge), true],
  ["preprocessed", z.preprocess(Number, large), true],
  ["caught", large.catch(1000), true],
  ["bigint", z.bigint().min(1000n), true],
  ["exclusive", z.xor([z.number().refine(isLarge), z.number().refine((amount) => amount < 0)]), true],
])("a condition on an amount that is %s lets no large or doubtful one through", (_name, amount, holdsSmall) => {
  const judge = compileCondition(sent(gated({ when: z.object({ amount }) })).stages[0].hold.when);
  const payloads = [{ amount: 5000 }, { amount: 1e17 }, { amount: "5000" }, { amount: null }, {}];
  expect(payloads.filter((payload) => !judge(payload).holds)).toEqual([]);
  expect(judge({ amount: 5 }).holds).toBe(holdsSmall);
});
