import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "../../sdk/index.ts";
import { spawnProcess } from "../../test/support/process.ts";
import { messages } from "./inputs.ts";
import type { Site } from "./table.ts";

// The build, as users get it.
export const SDK_URL = new URL("../../sdk/dist/esm/sdk/index.js", import.meta.url).href;
export const sdk: typeof import("../../sdk/index.ts") = await import(SDK_URL);

export const user_context = { user_id: "u-1", originating_task: "benchmark" };

let made = 0;
/** A name that no earlier round has used. It is of letters, since causes do not tell numbers apart. */
export function fresh(): string {
  made += 1;
  return `n${String(made).replace(/\d/g, (digit) => "ghijklmnop".charAt(Number(digit)))}`;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Sixteen at a time. */
export async function each<Result>(count: number, work: (index: number) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  let next = 0;
  const lane = async (): Promise<void> => {
    for (let index = next++; index < count; index = next++) results[index] = await work(index);
  };
  await Promise.all(times(16, lane));
  return results;
}

export async function all<Item>(listing: AsyncIterable<Item>): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of listing) items.push(item);
  return items;
}

export async function until(isSo: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + 120_000;
  while (!(await isSo())) {
    assert.ok(Date.now() < deadline, "It did not happen within two minutes");
    await sleep(20);
  }
}

export async function runCommand(args: string[], env?: Record<string, string>) {
  return spawnProcess(process.execPath, ["dist/cli/main.js", ...args], { env }).finished;
}

/** A site through each of its interfaces, and the sessions that many rows begin with. */
export class Kit {
  readonly site: Site;
  readonly client: Client;
  readonly url: string;

  constructor(site: Site) {
    this.site = site;
    this.url = site.server.url;
    this.client = sdk.createClient({ url: this.url, timeoutMs: 600_000 });
  }

  async text(method: string, path: string, body?: unknown, headers?: Record<string, string>): Promise<string> {
    const response = await fetch(`${this.url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    assert.ok(response.ok, `${method} ${path}: ${text.slice(0, 500)}`);
    return text;
  }

  async rest<Answer>(...request: Parameters<Kit["text"]>): Promise<Answer> {
    return JSON.parse(await this.text(...request)) as Answer;
  }

  /** Gives what it printed. */
  async command(...args: string[]): Promise<string> {
    const { code, stdout, stderr } = await runCommand(args, { HOLDSHORT_URL: this.url });
    assert.equal(code, 0, stderr + stdout.slice(0, 500));
    return stdout;
  }

  file(ending: string, text: string): string {
    const path = join(this.site.folder, `${fresh()}.${ending}`);
    writeFileSync(path, text);
    return path;
  }

  async start(more: Partial<Parameters<Client["sessions"]["start"]>[0]> = {}): Promise<string> {
    return (await this.client.sessions.start({ user_context, ...more })).session_id;
  }

  /** A session whose steps each add a message, and which then fails with `failure`, if there is one. */
  async chat(steps: number, { failure, user_id = "u-1", complete }: Ending = {}): Promise<Chat> {
    const said = messages(steps).map((value) => ({
      agent: value.role,
      status: "passed" as const,
      patch: [{ op: "add" as const, path: "/messages/-", value }],
    }));
    const failed = { agent: "book", status: "failed" as const, error: { message: failure ?? "" }, hold: true };
    const { session_id, seq, review_id } = await this.client.sessions.import({
      session: { session_id: fresh(), user_context: { ...user_context, user_id }, payload: { messages: [] } },
      steps: failure ? [...said, failed] : said,
      complete,
    });
    return { session_id, seq, review_id: review_id ?? "" };
  }

  /** Open reviews of one new cause. */
  async failures(count: number, user_id?: string): Promise<{ cause: string; chats: Chat[] }> {
    const failure = `The airline's ${fresh()} timed out`;
    const chats = await each(count, () => this.chat(4, { failure, user_id }));
    return { cause: (await this.client.reviews.get(chats[0]?.review_id ?? "")).cause, chats };
  }
}

interface Ending {
  failure?: string;
  user_id?: string;
  complete?: boolean;
}

interface Chat {
  session_id: string;
  seq: number;
  review_id: string;
}

export async function setUp(site: Site): Promise<Kit> {
  return new Kit(site);
}
