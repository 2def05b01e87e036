import { expect, test } from "vitest";
import { eachServer, expectProblem } from "../support/api.ts";

eachServer("external ids", (api) => {
  const map = (id, system, external_id) => api.put(`/sessions/${id}/external-ids/${system}`, { external_id });

  test("an id leads to its session and back, is searchable, and belongs to one session", async () => {
    const [one, other] = [await api.start(), await api.start()];
    await api.read("/sessions?q=indexed-before-the-id-is-set");
    await api.must(200, map(one, "crm", "Deal/9"));
    await api.must(200, map(one, "crm", "Deal/9"));
    expectProblem(await map(other, "crm", "Deal/9"), 409, "external_id_taken");
    await api.must(200, map(other, "billing", 9007199254740993n));

    expect(await api.read("/external-ids/crm/Deal%2F9")).toEqual(await api.session(one));
    expect((await api.read("/external-ids/billing/9007199254740993")).session_id).toBe(other);
    expect((await api.read(`/sessions/${one}/external-ids`)).items).toEqual([
      { session_id: one, system: "crm", external_id: "Deal/9" },
    ]);
    expect((await api.read("/sessions?q=deal/9")).items.map((item) => item.session_id)).toEqual([one]);
  });

  test("a new id frees the old one, and what is unknown is 404", async () => {
    const id = await api.start();
    await map(id, "chat", "old");
    await map(id, "chat", "new");
    expectProblem(await api.get("/external-ids/chat/old"), 404, "not_found");
    expectProblem(await map("nobody", "chat", "x"), 404, "not_found");
  });
});
