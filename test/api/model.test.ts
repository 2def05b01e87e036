import fc from "fast-check";
import { expect, test } from "vitest";
import { stringifyJson } from "../../core/json/text.ts";
import { eachServer, logOf } from "../support/api.ts";
import { anyJson, anyJsonObject } from "../support/json-arbitrary.ts";

const key = fc.constantFrom("a", "b", "__proto__", "bulk");
// Bulk makes the store take snapshots, so that checkpoints are read through them too.
const bulk = fc.nat(9).map((digit) => ({ bulk: String(digit).repeat(40_000) }));
const command = fc.oneof(
  fc.record({ type: fc.constant("step"), output: fc.oneof(anyJsonObject, bulk) }),
  fc.record({ type: fc.constant("fail"), action: fc.constantFrom("retry", "skip"), back: fc.option(fc.nat()) }),
  fc.record({ type: fc.constant("hold"), output: anyJsonObject, action: fc.constantFrom("approve", "retry") }),
  fc.record({ type: fc.constant("set"), key, value: anyJson }),
  fc.record({ type: fc.constant("remove"), key }),
  fc.record({ type: fc.constant("revert"), back: fc.nat() }),
);

/** The store at its simplest: a whole copy of the envelope for every entry. */
class Model {
  checkpoints = [];
  /** The checkpoints at which a step waits for its approval. */
  held = new Set();
  constructor(payload) {
    this.checkpoints.push({ payload, log: [] });
  }
  get head() {
    return this.checkpoints.at(-1);
  }
  get isHeld() {
    return this.held.has(this.checkpoints.length - 1);
  }
  add(payload, ...logged) {
    this.checkpoints.push({ payload, log: [...this.head.log, ...logged] });
  }
  revert(back) {
    const seq = back % this.checkpoints.length;
    if (this.held.has(seq)) this.held.add(this.checkpoints.length);
    this.checkpoints.push(this.checkpoints[seq]);
    return seq;
  }
}

async function run(api, id, model, command) {
  const { payload } = model.head;
  if (command.type === "step") {
    await api.pass(id, "a", command.output);
    model.add({ ...payload, ...command.output }, "a passed");
  } else if (command.type === "hold") {
    const { review_id } = await api.pass(id, "h", command.output, { hold: true });
    model.add({ ...payload, ...command.output }, "h passed");
    model.held.add(model.checkpoints.length - 1);
    await api.decided(review_id, command.action);
    model.add(command.action === "retry" ? payload : model.head.payload);
  } else if (command.type === "fail") {
    const { review_id } = await api.fail(id, "f");
    model.add(payload, "f failed");
    const revert_to = command.back === null ? undefined : model.revert(command.back);
    await api.decided(review_id, command.action, { revert_to });
    if (model.isHeld) model.held.add(model.checkpoints.length);
    model.add(model.head.payload, ...(command.action === "skip" ? ["f skipped"] : []));
  } else if (command.type === "set") {
    await api.must(200, api.change(id, { patch: [{ op: "add", path: `/${command.key}`, value: command.value }] }));
    model.add({ ...payload, [command.key]: command.value });
  } else if (command.type === "remove") {
    const present = Object.hasOwn(payload, command.key);
    await api.must(present ? 200 : 422, api.change(id, { patch: [{ op: "remove", path: `/${command.key}` }] }));
    if (present) model.add(Object.fromEntries(Object.entries(payload).filter(([name]) => name !== command.key)));
  } else {
    await api.must(200, api.change(id, { revert_to: model.revert(command.back) }));
  }
  // Going back to a held step asks about it again.
  if (!model.isHeld) return;
  await api.decided((await api.session(id)).review_id, "approve");
  model.add(model.head.payload);
}

eachServer("the store against a model", (api) => {
  test("guarantees 1 and 7: after random steps, edits and reverts, every checkpoint is the model's, to the letter", async () => {
    const property = fc.asyncProperty(
      anyJsonObject,
      fc.array(command, { minLength: 5, maxLength: 16 }),
      async (payload, commands) => {
        const id = await api.start({ payload });
        const model = new Model(payload);
        for (const next of commands) await run(api, id, model, next);

        expect((await api.session(id)).seq).toBe(model.checkpoints.length - 1);
        for (const [seq, expected] of model.checkpoints.entries()) {
          const checkpoint = await api.session(id, seq);
          expect(stringifyJson(checkpoint.payload)).toBe(stringifyJson(expected.payload));
          expect(logOf(checkpoint)).toEqual(expected.log);
        }
      },
    );
    await fc.assert(property, { seed: 41, numRuns: 30 });
    expect(await api.runtime().database.prisma.snapshot.count()).toBeGreaterThan(0);
  });
});
