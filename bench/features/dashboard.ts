import type { Page } from "@playwright/test";
import type { JsonObject } from "../../core/json/json.ts";
import { type Client, createClient } from "../../sdk/index.ts";
import { drawnAt, launchBrowser, newPage, showsEvidence, timeKey } from "../browser.ts";
import { messages } from "./inputs.ts";
import { type Site, type Timed, table } from "./table.ts";

interface Tools {
  client: Client;
  page: Page;
  /** Milliseconds from asking for the page, with its scripts cached, to the frame in which `condition` holds. */
  open(path: string, condition: string): Promise<number>;
}

async function setUp({ server }: Site): Promise<Tools> {
  const page = await newPage(await launchBrowser());
  async function open(path: string, condition: string): Promise<number> {
    await page.goto(server.url + path, { waitUntil: "commit" });
    return drawnAt(page, condition);
  }
  return { client: createClient({ url: server.url }), page, open };
}

const tearDown = async ({ page }: Tools): Promise<unknown> => page.context().browser()?.close();

const has = (selector: string): string => `document.querySelector(${JSON.stringify(selector)})`;
const reads = (selector: string, text: string): string =>
  `${has(selector)}?.textContent.includes(${JSON.stringify(text)})`;
const labelled = (label: string): string => `[aria-label="${label}"]`;

let runs = 0;

/** A run that says each of `said` in a step of its own, and then fails. */
async function stopped({ sessions }: Client, payload: JsonObject, said: object[] = [], agent = "book") {
  const session_id = `run-${++runs}`;
  const steps = said.map((value) => ({
    agent: "talk",
    status: "passed" as const,
    patch: [{ op: "add" as const, path: "/messages/-", value: value as JsonObject }],
  }));
  const { review_id, seq } = await sessions.import({
    session: { session_id, payload, user_context: { user_id: "u-1", originating_task: "change a booking" } },
    steps: [...steps, { agent, status: "failed", error: { message: "The booking system timed out" } }],
  });
  return { session_id, seq, review: `/reviews/${review_id}` };
}

/** About 100 bytes each. */
function bookings(count: number): JsonObject {
  const booking = (index: number): JsonObject => ({
    id: `booking-${index}`,
    passenger: { name: `Zoë Müller ${index}`, bags: index % 3 },
    flights: ["HAT136", "HAT039"],
    paid: true,
  });
  return { bookings: Array.from({ length: count }, (_, index) => booking(index)) };
}

const row = (
  feature: string,
  usual: [number, string],
  prepare: (size: number, tools: Tools) => Promise<Timed> | Timed,
) => ({
  feature,
  via: "dashboard",
  usual,
  repeats: true,
  prepare,
});
/** For work that the browser does, or that another row has timed on both databases. */
const ONE_DATABASE = { only: "postgres" } as const;

export const sessionScreens = table({
  serve: [],
  setUp,
  tearDown,
  rows: [
    row("review of a transcript", [100, "messages"], async (size, { client, open }) => {
      const { review, session_id, seq } = await stopped(client, { messages: [] }, messages(size));
      return () => open(review, `${showsEvidence(session_id)} && ${has(`[data-seq="${seq}"]`)}`);
    }),
    row("review of a large payload", [1, "MB"], async (size, { client, open }) => {
      const { review, session_id } = await stopped(client, bookings(size * 10_000));
      return () => open(review, showsEvidence(session_id));
    }),
    row("timeline", [1000, "entries"], async (size, { client, open }) => {
      const { session_id, seq } = await stopped(client, { messages: [] }, messages(size));
      return () => open(`/sessions/${session_id}`, `${has(`[data-seq="${seq}"]`)} && ${has("article")}`);
    }),
    {
      ...row("diff", [100, "messages"], async (size, { client, open }) => {
        const { session_id, seq } = await stopped(client, { messages: [] }, messages(size));
        return () => open(`/sessions/${session_id}?from=0&at=${seq}`, has(`${labelled("Differences")} article`));
      }),
      ...ONE_DATABASE,
    },
    {
      ...row("search in the tree", [1000, "records"], async (size, { client, page, open }) => {
        const { review, session_id } = await stopped(client, bookings(size));
        return async () => {
          if (!page.url().endsWith(review)) await open(review, showsEvidence(session_id));
          await page.getByRole("searchbox", { name: "Search state" }).fill("");
          await drawnAt(page, `!${reads(labelled("State"), "Müller")}`);
          return timeKey(page, "z", reads(labelled("State"), "Müller"));
        };
      }),
      ...ONE_DATABASE,
    },
    {
      ...row("editor", [1000, "records"], async (size, { client, page, open }) => {
        const { review, session_id } = await stopped(client, bookings(size));
        return async () => {
          await open(review, `${showsEvidence(session_id)} && ${has('[aria-keyshortcuts="E" i]')}`);
          const form = await timeKey(page, "e", has("[role=dialog] [data-path]"));
          await page.getByRole("tab", { name: "Form" }).focus();
          return form + (await timeKey(page, "ArrowRight", reads(".cm-content", "booking-0")));
        };
      }),
      ...ONE_DATABASE,
    },
  ],
});

const REVIEWS = 50;
const PIPELINES = 10;

export const listScreens = table({
  serve: [],
  apart: true,
  async setUp(site, scale) {
    const tools = await setUp(site);
    const { client } = tools;
    for (let index = 0; index < PIPELINES * scale; index++)
      await client.pipelines.register(`booking-${index}`, "1", { stages: [{ name: "talk" }, { name: "book" }] });
    // Half have one cause, and the others a cause for every five.
    for (let index = 0; index < REVIEWS * scale; index++) {
      const agent = index % 2 ? `tool-${Math.floor(index / 10)}` : "book";
      await stopped(client, { messages: messages(10) as object[] as JsonObject[] }, [], agent);
    }
    return tools;
  },
  tearDown,
  rows: [
    row(
      "queue and causes",
      [REVIEWS, "open reviews"],
      (_, { open }) =>
        () =>
          open("/reviews", `${has("[data-seq]")} && ${has(`ul${labelled("Causes")} li`)}`),
    ),
    row("search as you type", [REVIEWS, "open reviews"], async (_, { client, page, open }) => {
      const { items } = await client.reviews.list({ status: "open", q: "tool-", limit: 10 });
      await open("/reviews", has("[data-seq]"));
      return async () => {
        const id = items.pop()?.session_id ?? "";
        await page.getByRole("searchbox", { name: "Search reviews" }).fill(id.slice(0, -1));
        return timeKey(page, id.slice(-1), reads(`${labelled("Reviews")} li`, id));
      };
    }),
    row("bulk preview", [REVIEWS / 2, "reviews of a cause"], async (_, { page, open }) => {
      await open("/reviews", has("[data-seq]"));
      return async () => {
        const took = await timeKey(page, "Shift+F", reads(labelled("Preview"), "Would apply to"));
        await page.keyboard.press("Escape");
        await drawnAt(page, `!${has("[role=dialog]")}`);
        return took;
      };
    }),
    row(
      "pipelines",
      [PIPELINES, "pipelines"],
      (_, { open }) =>
        () =>
          open("/pipelines", has(`${labelled("Pipelines")} li`)),
    ),
    row(
      "audit log",
      [PIPELINES, "events"],
      (_, { open }) =>
        () =>
          open("/audit", has(`${labelled("Audit log")} li`)),
    ),
    row(
      "insights",
      [REVIEWS, "reviews"],
      (_, { open }) =>
        () =>
          open("/insights", has(".recharts-surface")),
    ),
  ],
});
