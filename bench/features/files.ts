import assert from "node:assert/strict";
import { queryOnce } from "../../test/support/postgres-cluster.ts";
import { milliseconds } from "../figures.ts";
import { serve } from "../rig.ts";
import { messages, recordedRuns } from "./inputs.ts";
import { each, fresh, runCommand, setUp, times, until, user_context } from "./kit.ts";
import { table } from "./table.ts";

const lines = (values: unknown[]): string => values.map((value) => `${JSON.stringify(value)}\n`).join("");

/** Data on its way in and out. */
export const files = table({
  setUp,
  rows: [
    {
      feature: "restoring an export",
      via: "command",
      usual: [30, "sessions"],
      async prepare(size, kit) {
        const user_id = fresh();
        await kit.failures(size, user_id);
        const file = kit.file("jsonl", await kit.text("GET", "/export"));
        await kit.rest("POST", "/erasures", { user_id });
        return async () => {
          const began = performance.now();
          assert.match(await kit.command("import", file), new RegExp(`Restored ${size} sessions`));
          const took = performance.now() - began;
          await kit.rest("POST", "/erasures", { user_id });
          return took;
        };
      },
    },
    {
      feature: "erasure",
      via: "REST",
      usual: [30, "sessions"],
      async prepare(size, kit) {
        const user_id = fresh();
        const { cause } = await kit.failures(size, user_id);
        const fix = await kit.client.fixes.create({ cause, action: "retry", note: "The airline is back" });
        await until(async () => (await kit.client.fixes.get(fix)).counts.applied === size);
        return async () =>
          assert.equal((await kit.rest<{ sessions: number }>("POST", "/erasures", { user_id })).sessions, size);
      },
    },
    {
      feature: "retention",
      via: "job",
      usual: [200, "sessions"],
      // Sessions can be made old only in the table, which nothing but the server can reach in the embedded database.
      only: "postgres",
      async prepare(size, kit) {
        const { location } = kit.site;
        assert.ok("url" in location);
        await kit.rest("PUT", "/settings/retention", { days: null });
        await each(size, () => kit.chat(2, { complete: true }));
        await queryOnce(
          location.url,
          "UPDATE sessions SET updated_at = updated_at - interval '2 days' WHERE status = 'completed'",
        );
        // The server looks only every ten seconds, so its job is run from here.
        const [{ startServer }, { removeExpired }] = await Promise.all([
          import("../../server/start.ts"),
          import("../../server/archive/retention.ts"),
        ]);
        const replica = await startServer({ location, port: 0, forCommand: true });
        return async () => {
          await kit.rest("PUT", "/settings/retention", { days: 1 });
          const isLeft = async (): Promise<boolean> =>
            (await kit.client.sessions.list({ status: "completed", limit: 1 })).items.length > 0;
          // The server's own job may be removing some of them just now.
          const took = await milliseconds(async () => {
            while ((await removeExpired(replica.runtime)) || (await isLeft()));
          });
          await replica.close();
          return took;
        };
      },
    },
    {
      feature: "importing transcripts",
      via: "command",
      usual: [10, "runs"],
      prepare(size, kit) {
        const file = kit.file(
          "jsonl",
          lines(recordedRuns(10).flatMap((run) => times(size / 10, () => ({ ...run, session_id: fresh() })))),
        );
        return async () => assert.match(await kit.command("import", file), new RegExp(`${size} new`));
      },
    },
    {
      feature: "importing one transcript",
      via: "command",
      usual: [500, "messages"],
      prepare(size, kit) {
        const file = kit.file("json", JSON.stringify({ session_id: fresh(), messages: messages(size) }));
        return async () => assert.match(await kit.command("import", file), /1 new/);
      },
    },
    {
      feature: "importing a line for each message",
      via: "command",
      usual: [500, "lines"],
      prepare(size, kit) {
        const ids = times(5, fresh);
        const file = kit.file(
          "jsonl",
          lines(messages(size).map((message, at) => ({ sessionId: ids[at % 5], message }))),
        );
        return async () => assert.match(await kit.command("import", file), /5 new/);
      },
    },
    {
      feature: "check",
      via: "command",
      usual: [500, "handoffs"],
      repeats: true,
      only: "postgres",
      prepare(size, kit) {
        const handoffs = messages(size).map((message, index) => ({
          session_id: `run-${index % 10}`,
          user_context,
          agent_metadata: { source_agent: "talk", handoff_timestamp: new Date(), step_index: Math.floor(index / 10) },
          payload: { message },
        }));
        const file = kit.file("jsonl", lines(handoffs));
        return async () =>
          assert.equal(JSON.parse((await runCommand(["check", "--json", file])).stdout).points.length, 7);
      },
    },
  ],
});

export const startUp = table({
  apart: true,
  async setUp(site, scale) {
    const kit = await setUp(site);
    await kit.failures(30 * scale);
    return site;
  },
  rows: [
    {
      feature: "start-up",
      via: "command",
      usual: [30, "sessions"],
      async prepare(_size, site) {
        const { location } = site;
        return async () => {
          await site.server.kill();
          const began = performance.now();
          site.server = await ("url" in location
            ? serve(["--no-dashboard"], { DATABASE_URL: location.url })
            : serve(["--no-dashboard", "--data", location.dataDir]));
          assert.match(await (await fetch(`${site.server.url}/api/v1/reviews`)).text(), /timed out/);
          return performance.now() - began;
        };
      },
    },
  ],
});
