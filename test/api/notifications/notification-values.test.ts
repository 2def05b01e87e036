import { afterEach, beforeEach, expect, test } from "vitest";
import { createClient } from "../../../sdk/index.ts";
import { expectProblem, oneServer } from "../../support/api.ts";
import { at, calls, environment, mails, until } from "../../support/receivers.ts";

const decoded = ({ source }) =>
  /^Content-Transfer-Encoding: base64/m.test(source)
    ? source + Buffer.from(source.split("\r\n\r\n")[1], "base64").toString()
    : source.replaceAll("=\r\n", "");
const sections = ({ json }) => json.blocks.map(({ text }) => text.text);
const everything = () => [...calls.map(({ body }) => body), ...mails.map(decoded)].join("\n");

oneServer(
  "the values of cards in notifications",
  (api) => {
    const client = () => createClient({ url: api.url() }).notifications;
    const add = (kind, more = {}) =>
      client().create({
        kind,
        name: kind,
        target: kind === "email" ? "ops@example.test" : at(`/${kind}`),
        events: ["review.opened"],
        gather_seconds: 3600,
        ...more,
      });
    const addBoth = (more = {}) => Promise.all([add("slack", more), add("email", more)]);
    async function release(destinations, deliveries) {
      for (const { destination_id } of destinations) await client().change(destination_id, { gather_seconds: 0 });
      await until(async () => expect(await api.all("/deliveries?status=delivered")).toHaveLength(deliveries));
    }
    async function refund(payload) {
      const hold = { at: "before", title: "Refund {/amount} to {/name}", show: ["/amount", "/note", "/bank"] };
      return api.start({ pipeline: await api.pipeline({ stages: [{ name: "pay", hold }] }), payload });
    }
    const ask = async (values, title = "Allow refund?") =>
      api.open(await api.start(), { kind: "question", title, call: { name: "refund", arguments: values } });

    beforeEach(async () => {
      calls.length = 0;
      mails.length = 0;
      await client().setAllowedTargets(["127.0.0.1"]);
    });
    afterEach(async () => {
      for (const { destination_id } of await api.all("/destinations?")) await client().delete(destination_id);
    });

    test("none gets out by default, and a webhook refuses the option", async () => {
      const events = ["review.opened", "review.decided"];
      const [hook, ...others] = [await add("webhook", { events }), ...(await addBoth({ events }))];
      expect([hook, ...others].map(({ show_values }) => show_values)).toEqual([false, false, false]);
      const id = await refund({ amount: 950.25, name: "Acme Ltd", note: "Arrived damaged" });
      await api.decided((await api.session(id)).review_id, "approve");
      await ask({ to: "Acme Ltd" });
      await release(others, 9);
      expect(everything()).toContain("Approve before pay runs");
      expect(everything()).not.toMatch(/950\.25|Acme Ltd|damaged/);

      const request = { kind: "webhook", name: "other", target: at("/other"), events, show_values: true };
      expectProblem(await api.post("/destinations", request), 422, "invalid_request", ["/show_values"]);
      const change = await api.put(`/destinations/${hook.destination_id}`, { show_values: true });
      expectProblem(change, 422, "invalid_request", ["/show_values"]);
    });

    test("an admin turns them on, and they are masked by the rules at the time of sending", async () => {
      const both = await addBoth();
      const bank = [`${"x ".repeat(145)}orchard-account-4471`, "Bearer abcdefghijklmnop0123456789"];
      await refund({ amount: 950, name: "Pat Plum", password: "plum-41-tree", note: "Uses plum-41-tree", bank });
      await api.must(200, api.put("/settings/masking", { paths: ["/payload/name", "/payload/bank/0"], keys: [] }));
      for (const { destination_id } of both) await client().change(destination_id, { show_values: true });
      await release(both, 2);

      const card = "Refund 950 to [masked]\nAmount: 950\nNote: Uses [masked]\nBank: [masked], Bearer [masked]";
      expect(sections(calls[0])[1]).toBe(card);
      expect(decoded(mails[0]).replaceAll("\r\n", "\n")).toContain(card);
      expect(mails[0].source).toMatch(/^Subject: .*Refund 950 to/m);
      expect(everything()).not.toMatch(/Pat Plum|plum-41|orchard|abcdefghijklmnop/);
      expect(JSON.stringify(await api.read("/audit"))).toMatch(
        /destination email: changed show_values from false to true/,
      );
    });

    test("they stay text", async () => {
      const both = await addBoth({ show_values: true });
      const name = "=?utf-8?q?Paid?=\r\nBcc: other@example.test";
      await refund({ amount: 1, name, note: "<!channel> *now* <b>\u202E@here</b>", bank: "none" });
      await release(both, 2);

      const [headline, card, link] = calls[0].json.blocks.map(({ text }) => text);
      expect([headline.type, card.type, link.type]).toEqual(["plain_text", "plain_text", "mrkdwn"]);
      expect(card.text).toContain("Note: &lt;!channel&gt; *now* &lt;b&gt; @\u200Bhere&lt;/b&gt;");
      expect(calls[0].json.text + link.text).not.toMatch(/now|Bcc/);
      const [headers] = mails[0].source.split("\r\n\r\n");
      expect(mails[0].to).toEqual(["ops@example.test"]);
      expect(headers).toMatch(/^Content-Type: text\/plain/m);
      expect(headers).not.toMatch(/^Bcc:|=\?utf-8\?q\?Paid/m);
    });

    test("a storm lists ten cards within Slack's limits, and a decided call shows what ran", async () => {
      const slack = await add("slack", { show_values: true });
      const wide = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`field_${n}`, "&".repeat(100)]));
      for (let amount = 1; amount <= 12; amount++) await ask({ amount, ...wide });
      await release([slack], 12);
      const texts = sections(calls[0]);
      expect(texts.flatMap((text) => text.match(/Amount: \d+/) ?? [])).toHaveLength(10);
      expect(texts[1]).toContain("Fields not shown: 39");
      expect(texts.at(-2)).toBe("And 2 more");
      expect(Math.max(...texts.map(({ length }) => length))).toBeLessThanOrEqual(3000);
      expect(texts.join("").length).toBeLessThan(10_000);

      await client().change(slack.destination_id, { events: ["review.decided"] });
      await api.decided((await ask({ amount: 900 })).review_id, "approve", { answer: { amount: 40 } });
      await release([], 13);
      expect(sections(calls[1])[1]).toBe("Allow refund?\nAmount: 40");
    });
  },
  environment,
);
