import { expect } from "vitest";
import { Refusal } from "../../core/refusal.ts";
import { SYSTEM } from "../../server/caller.ts";
import { decideAtHead } from "../../server/reviews/writes.ts";
import { readCheckpoint } from "../../server/store/state.ts";
import { CONTEXT } from "../support/api.ts";

/** The same store as `memoryStore`, as a real server's clients use it. Under four eyes, each change is made by two. */
export async function httpStore(api, plan, pipeline) {
  for (const [index, definition] of plan.definitions.entries())
    await api.must(201, api.put(`/pipelines/${pipeline}/versions/${index + 1}`, definition));
  await api.must(200, api.put("/settings/rules", { rules: plan.rules }));
  const state = async (id) => (await api.runtime().heads.latest(id)).state;

  async function post(path, body, headers = {}) {
    const reply = await api.post(path, body, headers);
    expect(reply.status, reply.text).toBeLessThan(500);
    if (reply.status >= 400) throw new Refusal(reply.body.code, reply.body.detail, reply.body);
    return reply.body;
  }

  async function byPeople(id, path, body) {
    const { seq } = await state(id);
    const send = (actor) => post(path, { expected_seq: seq, ...body }, { "holdshort-actor": actor });
    const refusal = await send("operator-1").then(
      () => undefined,
      (error) => error,
    );
    if (!refusal) {
      // Only stopping the run, or leaving it stopped, needs no second person, and a migration to the version that it is on does nothing.
      const after = await state(id);
      expect(!plan.fourEyes || ["rejected", "cancelled"].includes(after.position.ended) || after.seq === seq).toBe(
        true,
      );
      return;
    }
    // A migration that does not fit is refused, and opens its review all the same.
    if (refusal.code !== "second_person_needed")
      return refusal.facts?.review_id && path.endsWith("/migrate") ? undefined : Promise.reject(refusal);
    await expect(send("operator-1")).rejects.toMatchObject({ code: "second_person_needed" });
    expect((await state(id)).seq).toBe(seq);
    await send("operator-2");
  }

  return {
    state,
    stateAt: (id, seq) => readCheckpoint(api.runtime(), id, seq),
    entries: (id) => api.entries(id),
    start: (session_id, payload) =>
      post("/sessions", { session_id, user_context: CONTEXT, pipeline, pipeline_version: "1", payload }),
    step: (id, request) => post(`/sessions/${id}/steps`, { status: "passed", ...request }),
    open: (id, request) => post(`/sessions/${id}/reviews`, request),
    propose: (id, request) => post(`/sessions/${id}/proposals`, request),
    effect: (id, request) => post(`/sessions/${id}/effects`, request),
    cancel: (id) => post(`/sessions/${id}/cancel`, {}),
    fork: (id, request) => post(`/sessions/${id}/fork`, request),
    handoff: (id, object, to?) => post(`/handoffs?${new URLSearchParams(to && { to })}`, { session_id: id, ...object }),
    async attach(id, object, to?) {
      const { review_id } = await api.must(422, api.post(`/handoffs?${new URLSearchParams(to && { to })}`, object));
      await byPeople(id, `/reviews/${review_id}/attach`, { session_id: id });
    },
    change: (id, request) => byPeople(id, `/sessions/${id}/changes`, request),
    migrate: (id, to) => byPeople(id, `/sessions/${id}/migrate`, { to }),
    async decide(id, review_id, request, fix_id?) {
      // Every review must be readable, with its card, whatever has happened to its session.
      const { actions } = await api.read(`/reviews/${review_id}`);
      if (fix_id) return decideAtHead(api.runtime(), { ...SYSTEM, id: fix_id }, review_id, request, fix_id);
      await byPeople(id, `/reviews/${review_id}/decision`, request);
      if (request.revert_to === undefined) expect(actions).toContain(request.action);
    },
  };
}
