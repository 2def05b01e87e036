import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished } from "vitest";
import type { Client, Session, Worker } from "../../sdk/index.ts";

export const user_context = { user_id: "u-7", originating_task: "test" };

export async function reaches(client: Client, { session_id }: { session_id: string }, status: Session["status"]) {
  await expect.poll(async () => (await client.sessions.get(session_id)).status).toBe(status);
  return client.sessions.get(session_id);
}

export async function reviewOf(client: Client, session: { session_id: string }) {
  return client.reviews.get((await reaches(client, session, "waiting")).review_id ?? "");
}

export async function all<Item>(items: AsyncIterable<Item>) {
  const found: Item[] = [];
  for await (const item of items) found.push(item);
  return found;
}

export function steps({ step_log }: Pick<Session, "step_log">) {
  return step_log.map(({ agent, status }) => `${agent} ${status}`);
}

export function duringTest(worker: Worker) {
  onTestFinished(() => worker.stop({ graceMs: 0 }));
  return worker;
}

export function gate<Value = void>() {
  let open: (value: Value) => void = () => {};
  const opened = new Promise<Value>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** An HTTP server on loopback that lasts until the test ends. */
export async function mockServer(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => new Promise<void>((resolve) => server.close(() => resolve()).closeAllConnections());
  onTestFinished(close);
  return { server, close, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}
