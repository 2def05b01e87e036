import { expect, test } from "vitest";
import { Keeper } from "../../../sdk/adapters/engines/keeper.ts";
import { CONTEXT, oneServer } from "../../support/api.ts";

oneServer("an engine's keeper", (api) => {
  test.each([
    ["restate", ["add_arguments"], [], 422],
    ["restate", ["add_arguments"], [1], 200],
    ["temporal", [], [], 200],
  ])("with %s (%j), adding an argument to %j gets %i", async (engine, cannot, args, status) => {
    const [keeper, session_id] = [new Keeper({ url: api.url() }, cannot), crypto.randomUUID()];
    await keeper.start({ session_id, user_context: CONTEXT, engine, run_id: "run-1" }, session_id);
    const item = { actor: "pay", run: "run-1", gate: { agent: "pay", key: "pay" } };
    const { review_id } = await keeper.note({ session_id, item, write: { key: "pay", slot: { args } } }, session_id);
    const patch = [{ op: "add", path: "/pay/args/0", value: 2 }];
    expect((await api.decide(review_id, "approve", { patch })).status).toBe(status);
  });
});
