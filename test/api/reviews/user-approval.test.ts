import { describe, expect, test } from "vitest";
import { CONTEXT, expectProblem } from "../../support/api.ts";
import { anyDatabase } from "../../support/databases.ts";
import { useGuardedServer } from "../../support/keys.ts";

describe("an agent passes on its user's yes", () => {
  const server = useGuardedServer(anyDatabase);
  const call = { name: "refund", arguments: { sum: 90 } };
  const item = (more) => ({ actor: "chat", record: {}, ...more });
  let sessions = 0;

  async function asking(question, pipeline?) {
    const [agent, id] = [await server.holder("agent", { name: `shop-${sessions}` }), `chat-${sessions++}`];
    const items = [item({ questions: [{ title: "Allow refund?", call, ...question }] })];
    const [review_id] = (await agent.made(`/sessions/${id}/records`, { user_context: CONTEXT, pipeline, items }))
      .opened;
    return {
      id,
      review_id,
      review: () => agent.read(`/reviews/${review_id}`),
      approve: (more = {}) =>
        agent.post(`/sessions/${id}/records`, { items: [item({ user_approves: [{ review_id, ...more }] })] }),
    };
  }

  test("it is the user's decision in history and in the audit log, and is made once", async () => {
    const { id, review_id, review, approve } = await asking({ user_may_approve: true });
    expect((await approve({ user_id: "u-7", note: "Yes please" })).body).toMatchObject({ status: "running" });
    const note = "Approved by user u-7: Yes please";
    const verdict = { kind: "run", arguments: { sum: 90 } };
    expect((await review()).decision).toMatchObject({ actor: "the session's user", action: "approve", note, verdict });
    expectProblem(await approve(), 409, "already_decided");
    expect((await (await server.holder("admin")).read(`/audit?session_id=${id}`)).items).toMatchObject([
      { action: "review.decided", review_id, actor: "shop-0", what: "approve, by the session's user", why: note },
    ]);
  });

  test.each([
    ["a question that was not opened for it", {}, {}],
    ["a question without a call", { user_may_approve: true, call: undefined }, {}],
    ["a call that must be edited", { user_may_approve: true, call: { ...call, allow: ["edit"] } }, {}],
    ["another user", { user_may_approve: true }, { user_id: "u-8" }],
  ])("it is refused for %s", async (_, question, approval) => {
    const { review, approve } = await asking(question);
    expectProblem(await approve(approval), 403, "forbidden");
    expect((await review()).status).toBe("open");
  });

  test("it is refused for another session's question", async () => {
    const [mine, theirs] = [await asking({ user_may_approve: true }), await asking({ user_may_approve: true })];
    expectProblem(await mine.approve({ review_id: theirs.review_id }), 409, "already_decided");
    expect((await theirs.review()).status).toBe("open");
  });

  test("it is not even a first approval under four eyes, though that began after the question", async () => {
    const { review, approve } = await asking({ user_may_approve: true }, "payments");
    const admin = await server.holder("admin");
    await admin.made("/pipelines/payments/versions/9", { four_eyes: true }, "PUT");
    expectProblem(await approve(), 403, "forbidden");
    expect((await review()).status).toBe("open");
    expect((await admin.read("/audit?action=approval.given")).items).toEqual([]);
  });
});
