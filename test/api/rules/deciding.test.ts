import { beforeAll, beforeEach, expect, test } from "vitest";
import { eachServer, expectProblem } from "../../support/api.ts";
import { at, calls, environment, until } from "../../support/receivers.ts";
import { LARGE, rule, SMALL, upTo } from "../../support/rules.ts";

eachServer(
  "rules",
  (api) => {
    const save = (...rules) => api.must(200, api.put("/settings/rules", { rules }));
    const refund = (values, more = {}) =>
      api.must(201, api.post("/reviews", { title: "Refund?", call: { name: "refund", arguments: values }, ...more }));
    const sql = (text, ...values) => api.runtime().database.pool.query(text, values);
    const holdOf = async (id) => api.read(`/reviews/${(await api.session(id)).review_id}`);
    const gated = (hold = {}, more = {}) =>
      api.pipeline({ stages: [{ name: "draft" }, { name: "pay", hold: { at: "before", ...hold } }], ...more });
    async function atGate(pipeline, payload) {
      const id = await api.start({ pipeline, payload });
      await api.pass(id, "draft");
      return id;
    }
    const anySmall = rule("any small", {}, upTo(50), { action: "approve" });

    beforeAll(() => api.must(200, api.put("/settings/allowed-targets", { allowed: ["127.0.0.1"] })));
    beforeEach(() => sql("DELETE FROM rule_turns"));

    test("the first that fits is taken: it approves, denies or routes, and signs its decision", async () => {
      await save(
        SMALL,
        rule("never", { call: "refund" }, { required: ["gift"] }, { action: "deny", reason: "No" }),
        LARGE,
      );
      const small = await refund({ sum: 50, gift: true });
      expect(small).toMatchObject({
        status: "decided",
        decision: { actor: "rule: small", verdict: { kind: "run", arguments: { sum: 50, gift: true } } },
        ruling: { rule: "small", outcome: "decided" },
        session: { status: "completed" },
      });
      expect(await api.all(`/audit?session_id=${small.session_id}`)).toMatchObject([
        { action: "review.decided", actor: "rule: small", actor_kind: "rule", what: "approve" },
      ]);
      expect((await refund({ sum: 51, gift: true })).decision.verdict).toEqual({ kind: "deny", reason: "No" });
      expect((await api.all("/decisions?rule=small")).map(({ review_id }) => review_id)).toEqual([small.review_id]);
      expect(await api.all("/decisions?team=finance")).toEqual([]);
      expect(await refund({ sum: 50.01 })).toMatchObject({ status: "open", team: null, ruling: null });
      expect(await refund({ sum: -5 })).toMatchObject({ status: "open", ruling: null });

      const large = await refund({ sum: 1000 }, { team: "friends", assigned_to: "a friend", priority: "low" });
      expect(large).toMatchObject({ status: "open", team: "finance", priority: "urgent", assigned_to: null });
      expect(Date.parse(large.due_at) - Date.parse(large.created_at)).toBe(3_600_000);
      const reserved = await refund({ sum: 1000 }, { team: "finance", reserved: true });
      expect(reserved).toMatchObject({ ruling: { rule: "large" }, reserved: true });
    });

    test.each([
      [{ sum: "40" }, "sum is text, not a number"],
      [{ sum: null }, "sum is empty, not a number"],
      [{ sum: [40] }, "sum is a list, not a number"],
      [{ sum: { $Decimal: "NaN" } }, "sum is text, not a number"],
      [{ amount: 40 }, "sum is missing"],
    ])("%j cannot be judged, so no later rule decides it, though one routes it", async (values, note) => {
      await save(SMALL, LARGE);
      const ruling = { rule: "small", outcome: "unjudged", note, routed_by: "large" };
      expect(await refund(values)).toMatchObject({ status: "open", team: "finance", ruling });
      await save(SMALL, rule("all", {}, undefined, { action: "approve", team: "desk" }));
      expect(await refund(values)).toMatchObject({ status: "open", team: "desk" });
    });

    test("a malformed amount does not escape a later rule's reservation by way of an earlier rule's team", async () => {
      const desk = { ...SMALL, then: { action: "approve", team: "desk" } };
      await save(desk, LARGE);
      expect(await refund({ sum: "5000" })).toMatchObject({ team: "desk", reserved: false });
      await save(desk, { ...LARGE, then: { team: "finance", reserved: true } });
      expect(await refund({ sum: "5000" })).toMatchObject({ team: "finance", reserved: true });
    });

    test("an amount that is stored with its type is judged as the card shows it, to its last digit", async () => {
      await save(SMALL);
      const sum = { $Decimal: "50.00" };
      expect((await refund({ sum })).decision.verdict).toEqual({ kind: "run", arguments: { sum } });
      expect(await refund({ sum: { $Decimal: "50.0000000000000000001" } })).toMatchObject({
        status: "open",
        ruling: null,
      });
    });

    test("its note quotes no key that the rule does not name, which may be part of a secret", async () => {
      const when = { properties: { tokens: { additionalProperties: { type: "number" } } } };
      await save(rule("counts", {}, when, { action: "approve" }));
      expect((await refund({ tokens: { pl4nted: "x" } })).ruling.note).toBe("tokens.* is text, not a number");
    });

    test("what its agent or gate is in doubt of, or what needs an answer, goes to a person", async () => {
      await save(anySmall);
      const call = { name: "refund", arguments: { sum: 5 } };
      const asked = [
        await refund({}, { call: { ...call, parameters: { required: ["order"] } } }),
        await refund({}, { call: { ...call, allow: ["edit", "skip"] } }),
        await refund({}, { call: undefined, data: { sum: 5 }, response_schema: { type: "string" } }),
        await holdOf((await api.post("/calls", { key: "k", call, doubt: "no rate today" })).body.session_id),
        await holdOf(await atGate(await gated({ when: { properties: { risk: { minimum: 1 } } } }), { sum: 5 })),
        await holdOf(await atGate(await gated({}, { four_eyes: true }), { sum: 5 })),
      ];
      expect(asked.map(({ status, ruling }) => `${status}: ${ruling.note}`)).toEqual([
        "open: its arguments do not fit its parameters",
        "open: it may not be approved as it stands",
        "open: it needs an answer",
        "open: its agent is in doubt about it",
        "open: its gate could not be judged",
        "open: its pipeline needs two people",
      ]);
    });

    test("a failure is never decided, and is routed past a rule that decides", async () => {
      await save(anySmall, rule("rest", {}, undefined, { team: "engineers" }));
      const { review_id } = await api.fail(await api.start({ payload: { sum: 5 } }), "a");
      expect(await api.read(`/reviews/${review_id}`)).toMatchObject({ status: "open", team: "engineers" });
      const kept = await api.must(422, api.post("/handoffs", { payload: { sum: 5 } }));
      expect(await api.read(`/reviews/${kept.review_id}`)).toMatchObject({ status: "open", team: "engineers" });
    });

    test("a gate is passed or denied as a person would, and a deadline that decides is not moved", async () => {
      await save(anySmall, rule("huge", {}, { properties: { sum: { minimum: 5000 } } }, { action: "deny" }), {
        ...LARGE,
        match: {},
      });
      const pipeline = await gated({ deadline_ms: 7_200_000, default: "approve" });
      expect(await api.session(await atGate(pipeline, { sum: 5 }))).toMatchObject({ status: "running", next: ["pay"] });
      expect((await api.session(await atGate(pipeline, { sum: 5000 }))).status).toBe("rejected");
      const { due_at, created_at } = await holdOf(await atGate(pipeline, { sum: 1000 }));
      expect(Date.parse(due_at) - Date.parse(created_at)).toBe(7_200_000);

      const circle = await gated({ on_deny: "pay" });
      expect((await holdOf(await atGate(circle, { sum: 5000 }))).ruling.note).toMatch(/decided this gate before/);
    });

    test("no revert, fork or second try gets a rule's yes for a hold that was refused or still waits", async () => {
      await save();
      const pipeline = await gated();
      const [refused, waiting] = [await atGate(pipeline, { sum: 5 }), await atGate(pipeline, { sum: 5 })];
      await api.decided((await holdOf(refused)).review_id, "reject");
      const asked = await refund({ sum: 5 }, { done: false });
      await api.decided(asked.review_id, "skip");
      await save(anySmall);

      const fork = async (id, at) => (await api.must(201, api.post(`/sessions/${id}/fork`, { at }))).session_id;
      expect((await holdOf(await fork(waiting, 1))).ruling.note).toBe("a fork opened it");
      const grandchild = await fork(await fork(waiting, 0), 0);
      await api.pass(grandchild, "draft");
      expect((await holdOf(grandchild)).ruling.note).toMatch(/still waits/);

      await api.must(200, api.change(refused, { revert_to: 0 }));
      await api.pass(refused, "draft");
      expect((await holdOf(refused)).ruling.note).toMatch(/not approved earlier/);
      expect((await refund({ sum: 4 }, { session_id: asked.session_id })).status).toBe("open");

      const paid = await atGate(pipeline, { sum: 5 });
      await api.pass(paid, "pay");
      await api.must(200, api.change(paid, { revert_to: 1 }));
      expect((await holdOf(paid)).ruling.note).toBe("a revert opened it");
    });

    test("a rule's yes does not outlast an edit of a field that its gate does not show, though a person's does", async () => {
      await save(anySmall);
      const id = await atGate(await gated({ show: ["/order"] }), { order: "A-1", sum: 40 });
      const setSum = (value) => api.must(200, api.change(id, { patch: [{ op: "add", path: "/sum", value }] }));
      await setSum(900);
      await api.decided((await holdOf(id)).review_id, "approve");
      await setSum(901);
      expect(await api.session(id)).toMatchObject({ status: "running", next: ["pay"] });
    });

    test("a no to 900 does not keep a rule from approving 40 in the same run", async () => {
      await save(SMALL);
      const { review_id, session_id } = await refund({ sum: 900 }, { done: false });
      await api.decided(review_id, "skip");
      expect((await refund({ sum: 40 }, { session_id })).decision.actor).toBe("rule: small");
    });

    test("the cap is exact under a crowd, only the rest are announced to people, and it begins anew each day", async () => {
      await save(rule("few", {}, undefined, { action: "approve", daily_cap: 3, team: "desk" }));
      const events = ["review.opened", "review.decided"];
      for (const kind of ["webhook", "slack"])
        await api.must(
          201,
          api.post("/destinations", { kind, name: kind, target: at(`/${kind}`), events, gather_seconds: 0 }),
        );
      calls.length = 0;
      const asked = await Promise.all(Array.from({ length: 8 }, () => refund({ sum: 1 })));
      const ids = (outcome) =>
        asked.flatMap(({ review_id, ruling }) => (ruling.outcome === outcome ? review_id : [])).sort();
      expect([ids("decided").length, ids("capped").length]).toEqual([3, 5]);

      const { rows } = await sql(`SELECT kind || ' ' || event AS news, array_agg(review_id ORDER BY review_id) AS ids
        FROM outbox JOIN destinations USING (destination_id) GROUP BY 1`);
      expect(Object.fromEntries(rows.map((row) => [row.news, row.ids]))).toEqual({
        "slack review.opened": ids("capped"),
        "webhook review.opened": ids("capped"),
        "webhook review.decided": ids("decided"),
      });
      await until(() => expect(calls.filter(({ path }) => path === "/webhook")).toHaveLength(8));
      await sql("DELETE FROM destinations");

      await sql("UPDATE rule_turns SET day = day - 1");
      expect((await refund({ sum: 1 })).status).toBe("decided");
    });

    test("a review whose process ended before its rule decided is in no queue, and a job decides it", async () => {
      await save(SMALL);
      const { features } = api.runtime();
      const { decideByRules } = features;
      const date = (when) => sql("UPDATE reviews SET created_at = $1 WHERE rule_outcome = 'pending'", when);
      // The job waits until a review is old enough to have been abandoned.
      features.decideByRules = () => date("2999-01-01");
      const [kept, gone] = await Promise.all([refund({ sum: 5 }), refund({ sum: 40 })]).finally(() => {
        features.decideByRules = decideByRules;
      });
      const listed = async ({ session_id }) => api.all(`/reviews?status=open&session_id=${session_id}`);
      await save({ ...SMALL, when: upTo(10) });
      expect([kept.ruling.outcome, await listed(kept)]).toEqual(["pending", []]);

      await date("2000-01-01");
      expect((await api.read(`/reviews/${kept.review_id}/wait?timeout=30`)).decision.actor).toBe("rule: small");
      await expect.poll(() => listed(gone)).toMatchObject([{ ruling: { outcome: "left" } }]);
    });

    test.each([
      [{ then: { action: "aprove" } }, "/then/action"],
      [{ then: { action: "approve", daily_cap: 0 } }, "/then/daily_cap"],
      [{ then: {} }, "/then"],
      [{ then: { reserved: true } }, "/then/reserved"],
      [{ then: { action: "deny", spot_check: 0.5 } }, "/then/spot_check"],
      [{ match: { tool: "refund" } }, "/match/tool"],
      [{ match: { kind: "failed_step" } }, "/then/action"],
      [{ when: { sum: { maximum: 50 } } }, "/when/sum"],
      [{ when: { if: upTo(50) } }, "/when/if"],
      [{ when: { properties: { sum: { maximun: 50 } } } }, "/when/properties/sum/maximun"],
      [{ when: { properties: { to: { format: "email" } } } }, "/when/properties/to/format"],
      [{ when: { properties: { sum: { maximum: "50" } } } }, "/when/properties/sum/maximum"],
      [{ name: "small" }, "/name"],
    ])("%j is refused with its name and field, and the old rules stay", async (fault, path) => {
      await save(LARGE);
      const faulty = { ...SMALL, name: "faulty", ...fault };
      const reply = await api.put("/settings/rules", { rules: [SMALL, faulty] });
      expectProblem(reply, 422, "invalid_request", [`/rules/1${path}`]);
      expect(reply.body.detail).toContain(`(in the rule "${faulty.name}")`);
      expect(await api.read("/settings/rules")).toEqual({ rules: [LARGE] });
    });

    test("a save from an older reading is refused, and the audit log says what each save changed", async () => {
      await save(SMALL, LARGE);
      expectProblem(
        await api.put("/settings/rules", { rules: [], expected: { rules: [SMALL] } }),
        409,
        "stale_setting",
      );
      await api.must(200, api.put("/settings/rules", { rules: [LARGE, SMALL], expected: { rules: [SMALL, LARGE] } }));
      await save({ name: "small", then: { priority: "low" } });
      const { items } = await api.read("/audit?action=setting.changed&limit=2");
      expect(items.map(({ what }) => what)).toEqual([
        [
          "changed the rule “small”: Any review: low priority",
          "removed the rule “large”",
          "",
          'As saved: [{"name":"small","then":{"priority":"low"}}]',
        ].join("\n"),
        "put the rules in the order large, small",
      ]);
    });
  },
  environment,
);
