import assert from "node:assert/strict";
import { type Client, createClient } from "../../../sdk/index.ts";
import { milliseconds } from "../../figures.ts";
import { messages } from "../inputs.ts";
import type { Site } from "../table.ts";

export interface Tools {
  url: string;
  client: Client;
}

export async function setUp({ server: { url } }: Site): Promise<Tools> {
  return { url, client: createClient({ url }) };
}

/** What was said in recorded runs, tools' results included. */
export function texts(count: number): string[] {
  return messages(count).map(({ content }) => content || "Go on.");
}

/** The time that Holdshort adds, since a framework's own often grows faster than its work does. */
export async function beyond(alone: () => Promise<unknown>, recorded: () => Promise<unknown>): Promise<number> {
  const own = await milliseconds(alone);
  return (await milliseconds(recorded)) - own;
}

export async function approveOpen({ client }: Tools, id: string, answer?: string): Promise<void> {
  const { review_id, seq } = await client.sessions.get(id, { last_steps: 0 });
  assert.ok(review_id);
  await client.reviews.decide(review_id, { action: "approve", answer, expected_seq: seq });
}

export async function expectSteps({ client }: Tools, id: string, least: number): Promise<void> {
  const { step_log } = await client.sessions.get(id, { last_steps: 1 });
  assert.ok((step_log[0]?.step_index ?? 0) >= least);
}
