
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { deciding, ended, runOnce, user_context } from "./people.ts";
import { createClient, type WebhookEvent } from "holdshort";
import { Webhook } from "standardwebhooks";

    const continued: string[] = [];
    const continueFrom = async ({ session_id }: { session_id: string }) => continued.push(session_id);
    const secret = "whsec_" + btoa("a secret for this test");
    const process: { env: Record<string, string | undefined> } = { env: { WEBHOOK_SECRET: secret } };
    


export async function POST(request: Request): Promise<Response> {
  const webhook = new Webhook(process.env.WEBHOOK_SECRET ?? "");
  const { type, data } = webhook.verify(await request.text(), Object.fromEntries(request.headers)) as WebhookEvent;
  if (type === "review.decided" && data.session_id) {
    const session = await createClient().sessions.get(data.session_id);
    if (session.status === "running") await continueFrom(session);
  }
  return new Response(null, { status: 204 });
}

    const { session_id } = await createClient().sessions.start({ user_context });
    const body = JSON.stringify({ type: "review.decided", data: { session_id } });
    const now = new Date();
    const headers = {
      "webhook-id": "1",
      "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
      "webhook-signature": new Webhook(secret).sign("1", now, body),
    };
    assert.equal((await POST(new Request("http://127.0.0.1/", { method: "POST", headers, body }))).status, 204);
    assert.deepEqual(continued, [session_id]);