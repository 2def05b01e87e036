import { Webhook } from "standardwebhooks";
import { afterEach, beforeEach, expect, test } from "vitest";
import { createKey } from "../../../server/access/keys/keys.ts";
import { SYSTEM } from "../../../server/caller.ts";
import { dispatch } from "../../../server/notifications/dispatch.ts";
import { eachServer, expectProblem } from "../../support/api.ts";
import { at, calls, environment, respondWith, until } from "../../support/receivers.ts";
import { SMALL } from "../../support/rules.ts";

eachServer(
  "a review's callback",
  (api) => {
    const allow = (...allowed) => api.must(200, api.put("/settings/allowed-targets", { allowed }));
    const request = (callback_url, more = {}) => ({
      title: "Refund?",
      call: { name: "refund", arguments: { sum: 900 } },
      callback_url,
      ...more,
    });
    const ask = (path, more?, headers?) => api.must(201, api.post("/reviews", request(at(path), more), headers));
    const callsTo = (path) => calls.filter((call) => call.path === path);
    const logOf = ({ session_id }) => api.all(`/deliveries?session_id=${session_id}`);
    async function tried(review, times = 1) {
      await dispatch(api.runtime());
      return until(async () => {
        const log = await logOf(review);
        expect(log.map(({ attempts }) => attempts.length >= times)).toEqual([true]);
        return { ...log[0], error: log[0].attempts.at(-1).error };
      });
    }
    const redeliver = ({ delivery_id }) => api.must(200, api.post(`/deliveries/${delivery_id}/redeliver`));

    beforeEach(() => allow("127.0.0.1"));
    afterEach(() => respondWith((_call, response) => response.end()));

    test("gets the verdict as it was decided, signed, and the same again under a rotated secret", async () => {
      const path = "/wait/7?signature=pl4nted";
      const review = await ask(path, {}, { "idempotency-key": "once" });
      const { review_id, session_id } = review;
      expect((await ask(path, {}, { "idempotency-key": "once" })).review_id).toBe(review_id);
      const decision = `{"action":"approve","expected_seq":1,"note":"Less","answer":{"id":12345678901234567890,"sum":2.50}}`;
      await api.must(200, api.post(`/reviews/${review_id}/decision`, decision, { "holdshort-actor": "Ada" }));
      const delivery = await tried(review);
      expect(delivery).toMatchObject({ status: "delivered", destination_id: `callback:${new URL(at("")).host}` });

      const [first] = callsTo(path);
      const old = (await api.read("/settings/callback-secret")).signing_secret;
      expect(new Webhook(old).verify(first.body, first.headers)).toMatchObject({
        type: "review.decided",
        data: { review_id, session_id, action: "approve", actor: "Ada", note: "Less", masked: false },
      });
      expect(first.body).toContain(`"verdict":{"kind":"run","arguments":{"id":12345678901234567890,"sum":2.50}}`);

      const { signing_secret } = await api.must(200, api.post("/settings/callback-secret/rotate"));
      expect(signing_secret).not.toBe(old);
      await redeliver(delivery);
      await tried(review, 2);
      const [, again] = callsTo(path);
      expect([again.body, again.headers["webhook-id"]]).toEqual([first.body, delivery.delivery_id]);
      for (const secret of [old, signing_secret]) new Webhook(secret).verify(again.body, again.headers);

      const session = `/sessions/${session_id}`;
      for (const page of [`/reviews/${review_id}`, `${session}/entries`, `${session}/export`, "/deliveries", "/audit"])
        expect((await api.get(page)).text, page).toSatisfy((text) => text.includes(review_id) && !/pl4nted/.test(text));
      expect((await api.read(`/reviews/${review_id}`)).raw).toContain(at("/…"));
    });

    test("hears of a rule's decision and of a cancelled session", async () => {
      await api.must(200, api.put("/settings/rules", { rules: [SMALL] }));
      const small = await ask("/rule", { call: { name: "refund", arguments: { sum: 5 } } });
      const cancelled = await ask("/cancelled");
      await api.must(200, api.post(`/sessions/${cancelled.session_id}/cancel`, {}));
      await Promise.all([tried(small), tried(cancelled)]);
      expect(callsTo("/rule")[0].json.data).toMatchObject({ actor: "rule: small", verdict: { kind: "run" } });
      expect(callsTo("/cancelled")[0].json.data).toMatchObject({ action: "reject", verdict: { kind: "deny" } });
    });

    test("must name a listed host, when it is given and when it is sent", async () => {
      for (const url of [
        "https://n8n.example.test/t0ken",
        at("/", "localhost"),
        at("/", "a:t0ken@127.0.0.1"),
        "t0ken",
      ]) {
        const refused = await api.post("/reviews", request(url, { session_id: "never" }));
        expectProblem(refused, 422, "invalid_request", ["/callback_url"]);
        expect(refused.text).not.toContain("t0ken");
      }
      expect((await api.get("/sessions/never")).status).toBe(404);
      await allow("N8N.example.test", "127.0.0.0/30");
      await api.must(201, api.post("/reviews", request("https://n8n.example.test/never-decided")));
      const review = await ask("/unlisted", {}, { "idempotency-key": "unlisted" });

      await allow();
      await ask("/unlisted", {}, { "idempotency-key": "unlisted" });
      await api.decided(review.review_id, "approve");
      expect(await tried(review)).toMatchObject({ status: "pending", error: expect.stringContaining("not listed") });
      expect(callsTo("/unlisted")).toEqual([]);
    });

    test("that is gone, busy or slow holds up no other", async () => {
      const hanging = [];
      respondWith(({ path }, response) =>
        path === "/slow"
          ? hanging.push(response)
          : response.writeHead(Number(path.slice(1)), { "retry-after": "900" }).end(),
      );
      const reviews = [];
      for (const path of ["/410", "/429", ...Array(5).fill("/slow"), "/200"]) reviews.push(await ask(path));
      const last = reviews.pop();
      for (const { review_id } of reviews) await api.decided(review_id, "approve");
      const statuses = (...some) => Promise.all(some.map(async (one) => (await logOf(one))[0]?.status));
      await until(async () => {
        expect([hanging.length, (await logOf(reviews[1]))[0].attempts.length]).toEqual([5, 1]);
        expect(await statuses(reviews[0], reviews[1])).toEqual(["failed", "pending"]);
      });
      await api.decided(last.review_id, "approve");
      await until(async () => expect(await statuses(last, reviews[2])).toEqual(["delivered", "pending"]));
      for (const response of hanging) response.end();
    });

    test("is not called for a fork or a question that is asked again, nor with a yes that was taken back", async () => {
      respondWith((_call, response) => response.writeHead(503, { "retry-after": "900" }).end());
      const review = await ask("/reverted", { done: false });
      const { session_id, seq } = review;
      const fork = await api.must(201, api.post(`/sessions/${session_id}/fork`, { at: seq }));
      await api.decided(fork.review_id, "approve");
      await api.decided(review.review_id, "approve");
      const delivery = await tried(review);

      await api.must(200, api.change(session_id, { revert_to: seq }));
      await api.decided((await api.session(session_id)).review_id, "skip");
      await redeliver(delivery);
      expect(await tried(review, 2)).toMatchObject({ status: "failed", error: expect.stringContaining("revert") });
      expect([callsTo("/reverted").length, await logOf(fork)]).toEqual([1, []]);
    });

    test("gives secrets to an agent's key, and not to a person's", async () => {
      const call = { name: "log_in", arguments: { password: "correct-horse-7" } };
      for (const role of ["agent", "operator"] as const) {
        const { key } = await createKey(api.runtime(), SYSTEM, { role, name: role });
        const review = await ask(`/${role}`, { call }, { authorization: `Bearer ${key}` });
        await api.decided(review.review_id, "approve");
        await tried(review);
      }
      expect(callsTo("/agent")[0].json.data).toMatchObject({ verdict: { arguments: call.arguments }, masked: false });
      expect(callsTo("/operator")[0].json.data).toMatchObject({ verdict: { kind: "run" }, masked: true });
      expect(callsTo("/operator")[0].body).not.toContain("horse");
    });

    test("is erased with its session, and comes back from an export, which posts nothing by itself", async () => {
      const more = { user_context: { user_id: "leaver" } };
      const [open, done] = [await ask("/restored", more), await ask("/done", more)];
      await api.decided(done.review_id, "approve");
      await tried(done);
      const lines = (await (await fetch(`${api.url()}/api/v1/export`)).text()).trim().split("\n");
      await api.must(200, api.post("/erasures", { user_id: "leaver" }));
      expect(await logOf(done)).toEqual([]);

      await api.must(200, api.post("/restores/back", { format: 2, text: lines.slice(1, -1).join("\n") }));
      await api.decided(open.review_id, "approve");
      expect([(await tried(open)).status, await logOf(done)]).toEqual(["delivered", []]);
    });
  },
  environment,
);
