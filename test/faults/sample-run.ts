import { expect } from "vitest";
import { createClient, pipeline } from "../../sdk/index.ts";
import { duringTest, reaches, reviewOf, steps, user_context } from "../sdk-fixtures/helpers.ts";

/** A worker's two stages with a gate between. `meanwhile` runs inside each stage, and while the gate is waited on. */
export async function expectRunThroughGate(
  url: string,
  meanwhile: (moment: "stage" | "gate") => unknown,
  decidesAt = url,
) {
  const client = createClient({ url });
  const ran = [];
  const stage = (name: string) => async () => {
    ran.push(name);
    await meanwhile("stage");
    return { [name]: true };
  };
  const flow = pipeline("gated", { url })
    .stage("draft", { run: stage("draft") })
    .stage("send", { hold: "before", run: stage("send") });
  duringTest(flow.work({ onError() {} }));

  const session = await flow.start({}, { user_context });
  const { review_id, session: held } = await reviewOf(client, session);
  const waiting = client.sessions.wait(session.session_id);
  await meanwhile("gate");
  await createClient({ url: decidesAt }).reviews.decide(review_id, { action: "approve", expected_seq: held.seq });

  expect((await waiting).decision.action).toBe("approve");
  const ended = await reaches(client, session, "completed");
  expect(steps(ended)).toEqual(["draft passed", "send passed"]);
  expect({ ran, payload: ended.payload }).toEqual({ ran: ["draft", "send"], payload: { draft: true, send: true } });
}
