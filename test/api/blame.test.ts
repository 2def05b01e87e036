import { expect, test } from "vitest";
import { expectProblem, oneServer } from "../support/api.ts";

const input = { required: ["company"], properties: { company: { type: "string" } } };

oneServer("blame", (api) => {
  async function broken(...changes) {
    const stages = [{ name: "extract" }, { name: "enrich", next: ["enrich", "score"] }, { name: "score", input }];
    const id = await api.start({ pipeline: await api.pipeline({ stages }) });
    await api.pass(id, "extract", { company: "Initech" });
    for (const [index, change] of changes.entries()) {
      await api.pass(id, "enrich", undefined, { ...change, next: index === changes.length - 1 ? "score" : "enrich" });
    }
    return { id, review: await api.read(`/reviews/${(await api.session(id)).review_id}`) };
  }
  const removal = { patch: [{ op: "remove", path: "/company" }] };

  test("a broken handoff says in a sentence who removed the field, and offers to restore it", async () => {
    const { review } = await broken(removal);
    expect(review.summary).toBe('score needs `company`. enrich removed it at step 2; it was "Initech".');
    const { restore } = review.suggestions[0].repair;
    expect(restore).toEqual(["/company"]);
    expect((await api.decided(review.review_id, "approve", { restore })).payload).toEqual({
      company: "Initech",
    });
  });

  test("blame lists every change newest first, and the last good value passes over bad ones", async () => {
    const { id, review } = await broken({ output: { company: 7 } }, { output: { company: 7, other: 1 } }, removal);
    const blame = await api.read(`/sessions/${id}/blame?path=/payload/company`);
    expect(blame.items.map(({ seq, actor, change }) => [seq, actor, change])).toEqual([
      [4, "enrich", "removed"],
      [2, "enrich", "changed"],
      [1, "extract", "added"],
    ]);
    expect(blame.last_good).toEqual({ seq: 1, value: "Initech" });
    expect(await api.all(`/sessions/${id}/blame?path=/payload/company&limit=1`)).toEqual(blame.items);
    expect((await api.decided(review.review_id, "approve", { restore: ["/company"] })).payload.company).toBe("Initech");
  });

  test("a nested field is followed through changes to its parents, and through reverts", async () => {
    const id = await api.start({ payload: { contact: { email: "a@acme.example" } } });
    await api.pass(id, "clean", { contact: {} });
    await api.change(id, { revert_to: 0 });
    const { items } = await api.read(`/sessions/${id}/blame?path=/payload/contact/email`);
    expect(items.map(({ kind, change, abandoned }) => [kind, change, abandoned])).toEqual([
      ["revert", "added", false],
      ["step", "removed", true],
      ["start", "added", false],
    ]);
    expect((await api.read(`/sessions/${id}/blame?path=/payload/never`)).items).toEqual([]);
    expectProblem(await api.get(`/sessions/${id}/blame?path=contact`), 422, "invalid_request");
  });
});
