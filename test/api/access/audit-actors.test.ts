import { describe, expect, test } from "vitest";
import { listAuditActors } from "../../../server/audit/reads.ts";
import { firstAdmin } from "../../support/accounts.ts";
import { CONTEXT } from "../../support/api.ts";
import { anyDatabase } from "../../support/databases.ts";
import { useGuardedServer } from "../../support/keys.ts";

describe("who is in the audit log", () => {
  const server = useGuardedServer(anyDatabase);

  test("a person, a key and a gate's deadline of one name are told apart, and a rename is followed", async () => {
    const admin = await firstAdmin({ url: server.url(), runtime: server.runtime() });
    const person = await admin.add("deadline");
    const key = await server.holder("operator", { name: "deadline" });
    const hold = { at: "before", deadline_ms: 1, default: "reject" };
    await key.made("/pipelines/timed/versions/1", { stages: [{ name: "pay", hold }] }, "PUT");
    await key.made("/sessions", { pipeline: "timed", user_context: CONTEXT });
    const signed = async (query) =>
      (await key.read(`/audit?${query}`)).items.map((one) => [one.actor_kind, one.actor, one.actor_name]).sort();
    const itself = [["system", "deadline", "deadline"]];
    await expect.poll(() => signed("actor_id=system&actor=deadline"), { timeout: 20_000 }).toEqual(itself);

    await admin.api("PUT", person.path, { name: "Dee" });
    const { session_id } = await key.made("/sessions", { user_context: CONTEXT });
    await person.api("POST", `/sessions/${session_id}/cancel`, {});
    const before = ["person", "deadline", "Dee"];
    expect(await signed("actor=deadline")).toEqual([["key", "deadline", "deadline"], before, ...itself]);
    expect(await signed(`actor_id=${person.path.split("/").at(-1)}`)).toEqual([["person", "Dee", "Dee"], before]);
    const listed = (await listAuditActors(server.runtime())).map((one) => `${one.actor_kind} ${one.actor_name}`);
    expect(listed.sort()).toEqual([
      "key deadline",
      "person Dee",
      "person admin-1",
      "system deadline",
      "system holdshort",
    ]);
  });
});
