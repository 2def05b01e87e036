import { expect, onTestFinished } from "vitest";
import { pipeline } from "../../../sdk/index.ts";
import { CONTEXT } from "../../support/api.ts";

const BROWSER = { "sec-fetch-site": "same-origin" };
export const remove = (path) => ({ patch: [{ op: "remove", path }] });
export const replace = (path, value) => ({ patch: [{ op: "replace", path, value }] });

let made = 0;

/** Runs the faulty form of a pipeline. `stages(begin, form)` declares it in any form, and `0` is the faulty one. */
export async function running(api, stages, payload = {}, options = {}) {
  const name = `repaired-${++made}`;
  const build = (form, more = {}) =>
    stages(pipeline(name, { url: api.url(), version: "1", ...options, ...more }), form);
  const faulty = build(0);
  const worker = faulty.work();
  // A worker takes longer to stop than its test does to run.
  onTestFinished(() => void worker.stop({ graceMs: 0 }));
  const { session_id: id } = await faulty.start(payload, { user_context: CONTEXT });

  async function settled(session = id) {
    await expect.poll(async () => (await api.session(session)).status, { interval: 5 }).not.toBe("running");
    return api.session(session);
  }
  return {
    name,
    id,
    build,
    settled,
    /** Decides the oldest review, and gives its id. */
    async decide(action, more = {}, session = id): Promise<string> {
      const { review_id } = await settled(session);
      await api.decided(review_id, action, more);
      await settled(session);
      return review_id;
    },
    saved: (review_id) => api.must(200, api.call("GET", `/reviews/${review_id}/case`, undefined, BROWSER)),
    test: (saved, form, more?) =>
      build(form, { fetch: () => expect.unreachable("A test is offline") }).test(saved, more),
  };
}
