import { expect, test } from "vitest";
import { compileContract } from "../../../core/contracts/contract.ts";
import { parseJson } from "../../../core/json/text.ts";
import { DEFAULT_LIMITS } from "../../../core/limits.ts";
import { PendingWrite } from "../../../core/session/pending.ts";
import { decideStep } from "../../../core/session/step.ts";
import { sessionOn } from "../../support/given.ts";

const message = { type: "object", required: ["id"], properties: { id: { type: "number", minimum: 0 } } };
const of = (schema) => ({ properties: { messages: schema, kept: schema } });
const ref = { $defs: { message }, ...of({ type: "array", items: { $ref: "#/$defs/message" } }) };
const neverMet = of({ contains: { properties: { id: { maximum: -1 } } } });

test.each([
  ["items", { input: of({ items: message }) }, "append"],
  ["a reference", { input: ref }, "append"],
  ["prefixItems", { input: of({ prefixItems: [message], items: message }) }, "append"],
  ["unevaluatedItems", { input: of({ unevaluatedItems: message }) }, "append"],
  ["uniqueItems", { input: of({ uniqueItems: true }) }, "union"],
  ["contains", { input: of({ contains: { properties: { id: { const: 1999 } } } }) }, "merge_by_id"],
  ["anyOf", { input: of({ anyOf: [{ items: { required: ["other"] } }, { items: message }] }) }, "append"],
  ["a gate's condition", { hold: { at: "before", when: neverMet } }, "append"],
])("a step that adds to a list of 2,000 reads a few of the items, under %s", (_name, stage, reducer) => {
  const read = new Set();
  const watched = (id) => ({
    get id() {
      read.add(this);
      return id;
    },
  });
  const list = () => Array.from({ length: 2000 }, (_, id) => watched(id));
  const definition = { stages: [{ name: "work", next: ["work"], ...stage }], reducers: { messages: reducer } };
  const contract = compileContract("p", "1", definition);
  const context = { now: new Date().toISOString(), actor: "a", contract, limits: DEFAULT_LIMITS };
  let state = {
    ...sessionOn({ stages: [{ name: "work" }] }).state(),
    payload: { messages: list(), kept: list() },
  };
  function itemsRead(id) {
    read.clear();
    const pending = new PendingWrite(state, context);
    decideStep(pending, { agent: "work", status: "passed", output: { messages: [parseJson(`{"id":${id}.0}`)] } });
    state = pending.state;
    return read.size;
  }
  expect(itemsRead(2000)).toBe(4000);
  itemsRead(2001);
  expect(Math.max(itemsRead(2002), itemsRead(2003))).toBeLessThan(120);
  expect(state).toMatchObject({ reviews: [], payload: { messages: { length: 2004 } } });
});
