import { describe, expect, test } from "vitest";
import { mergeEdits } from "../../../core/settings.ts";
import { CONTEXT, expectProblem } from "../../support/api.ts";
import { anyDatabase } from "../../support/databases.ts";
import { useGuardedServer } from "../../support/keys.ts";

const destination = {
  kind: "webhook",
  name: "hook",
  target: "http://127.0.0.1:9/",
  events: ["session.ended"],
  enabled: false,
};

async function savedFixPath(admin) {
  const { session_id } = await admin.made("/sessions", { user_context: CONTEXT });
  const { review_id } = await admin.made(`/sessions/${session_id}/steps`, { agent: "a", status: "failed" });
  const { cause } = await admin.read(`/reviews/${review_id}`);
  return `/saved-fixes/${(await admin.made("/saved-fixes", { name: "Again", cause, action: "retry" })).saved_fix_id}/automatic`;
}

describe("settings that were read earlier", () => {
  const server = useGuardedServer(anyDatabase);

  test.each([
    ["masking", () => "/settings/masking", "keys", [[], ["iban"], ["ssn"]], { paths: [] }],
    ["retention", () => "/settings/retention", "days", [null, 365, 30]],
    ["allowed hosts", () => "/settings/allowed-targets", "allowed", [[], ["10.2.0.0/16"], ["127.0.0.1"]]],
    [
      "a destination",
      async (admin) => `/destinations/${(await admin.made("/destinations", destination)).destination_id}`,
      "name",
      ["hook", "theirs", "mine"],
    ],
    [
      "a person",
      async (admin) =>
        `/people/${(await admin.made("/people", { email: "p@example.com", role: "operator" })).person.person_id}`,
      "role",
      ["operator", "viewer", "admin"],
    ],
    ["an automatic fix", savedFixPath, "daily_cap", [null, 5, 50]],
  ])("%s is not saved over a newer change", async (_, pathOf, field, [opened, theirs, mine], rest = {}) => {
    const admin = await server.holder("admin");
    const path = await pathOf(admin);
    const save = (value, expected?) => admin.call("PUT", path, { ...rest, [field]: value, expected });
    const saved = async (...sent) => (await save(...sent)).body[field];
    expect(await saved(theirs, { [field]: opened })).toEqual(theirs);
    expectProblem(await save(mine, { [field]: opened }), 409, "stale_setting", [`/expected/${field}`]);
    // Sent again, as after a lost answer, the first is no conflict. It also shows that the second changed nothing.
    expect(await saved(theirs, { [field]: opened })).toEqual(theirs);
    expect(await saved(mine)).toEqual(mine);
  });

  test("of several saves at once from the same reading, one lands", async () => {
    const admin = await server.holder("admin");
    const expected = await admin.read("/settings/retention");
    const saves = [101, 102, 103, 104].map((days) => admin.call("PUT", "/settings/retention", { days, expected }));
    expect((await Promise.all(saves)).map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  });
});

test("a form keeps what each of two people added, removed and set", () => {
  const opened = { keys: ["a", "b", "c"], name: "old", days: 1, on: false };
  const mine = { keys: ["a", "c", "mine"], name: "mine", days: 1 };
  const theirs = { keys: ["a", "b", "theirs"], name: "theirs", days: 2, on: true };
  expect(mergeEdits(opened, mine, theirs)).toEqual({ keys: ["a", "theirs", "mine"], name: "mine", days: 2, on: true });
});
