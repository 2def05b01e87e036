import { beforeAll, expect, test } from "vitest";
import { readCheckpoint } from "../../../components/api/payload.ts";
import { oneServer } from "../../support/api.ts";

const SECRET = "Zq7-horse-battery9";
const add = (path, value) => ({ op: "add", path, value });
const replace = (path, value) => ({ op: "replace", path, value });

oneServer("a payload that the dashboard patches", (api) => {
  async function ask(name, input) {
    const query = encodeURIComponent(JSON.stringify(JSON.stringify(input)));
    const response = await fetch(`${api.url()}/api/trpc/${name}?input=${query}`, {
      headers: { "sec-fetch-site": "none" },
    });
    expect(response.status).toBe(200);
    return JSON.parse((await response.json()).result.data);
  }
  const client = { sessions: { payloadPatch: { query: (input) => ask("sessions.payloadPatch", input) } } };
  const edit = (id, expected_seq, ...patch) =>
    api.must(200, api.post(`/sessions/${id}/changes`, { expected_seq, patch }));
  const setRules = (...keys) => api.must(200, api.put("/settings/masking", { paths: ["/payload/cards/0"], keys }));
  beforeAll(() => setRules());

  test.each([
    ["a quoted value becomes a secret", { memo: `use ${SECRET}` }, add("/password", SECRET)],
    ["an item moves to a listed place", { cards: ["VISA-1111", SECRET] }, { op: "remove", path: "/cards/0" }],
    ["a pair gets a secret's name", { h: { name: "Accept", value: SECRET } }, replace("/h/name", "Authorization")],
  ])("equals a fresh read when %s", async (_name, payload, change) => {
    const session_id = await api.start({ payload });
    const { review_id } = await api.fail(session_id, "charge", "declined");
    const shown = await ask("reviews.evidence", { review_id });
    const held = { ...shown.review.session, masking: shown.masking };
    expect(JSON.stringify(held.payload)).toContain(SECRET);
    expect((await ask("reviews.evidence", { review_id, holds: held.masking })).review.session.payload).toEqual({});
    await edit(session_id, 1, change);

    for (const at of [2, 1, 0]) {
      const { payload } = await readCheckpoint(client, session_id, at, held);
      expect(payload).toEqual(await ask("sessions.payload", { session_id, at }));
    }
    const { review } = await ask("reviews.evidence", { review_id, holds: held.masking });
    expect(review.session.payload).toEqual(await ask("sessions.payload", { session_id, at: 2 }));
    expect(JSON.stringify(review.session.payload)).not.toContain(SECRET);
  });

  test("is patched between masked payloads while the secrets stay the same, and read whole under a new rule", async () => {
    // This value is masked only by its place, since it is too plain to look for elsewhere.
    const session_id = await api.start({ payload: { cards: ["7", "7"], n: 1, branch: "Austin" } });
    const held = await readCheckpoint(client, session_id, 0, undefined);
    await edit(session_id, 0, { op: "remove", path: "/cards/0" }, replace("/n", 2));
    const asked = { session_id, from: 0, to: 1, holds: held.masking };
    expect(await ask("sessions.payloadPatch", asked)).toEqual({ masking: held.masking, patch: expect.any(Array) });
    const { payload } = await readCheckpoint(client, session_id, 1, held);
    expect(payload).toEqual({ cards: [expect.stringMatching(/^\[masked:/)], n: 2, branch: "Austin" });

    await setRules("branch");
    expect((await readCheckpoint(client, session_id, 1, held)).payload.branch).toMatch(/^\[masked:/);
  });

  test("has a stamp that is the same whatever the secret is", async () => {
    const stampOf = async (password) =>
      (await readCheckpoint(client, await api.start({ payload: { password } }), 0, undefined)).masking;
    const stamp = await stampOf(SECRET);
    expect(await stampOf("Kp4-other-staple2")).toBe(stamp);
    expect(await stampOf(null)).not.toBe(stamp);
  });
});
