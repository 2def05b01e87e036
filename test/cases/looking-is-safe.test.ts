import { describe, expect, test } from "vitest";
import { wireTransformer } from "../../core/protocol/transformer.ts";
import { CONTEXT, useServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { PROCEDURES, ROUTES } from "../support/operations.ts";
import { drawSpotCheck } from "../support/rules.ts";

// Worked out from other tables by background jobs, whether or not anyone looks. Any table not named here is of record.
const DERIVED = [
  "session_search",
  "search_blocks",
  "search_removals",
  "review_counts",
  "review_count_changes",
  "audit_positions",
  "vaults",
];

describe("every read", () => {
  const api = useServer(anyDatabase);

  async function everyRow() {
    const { pool } = api.runtime().database;
    const { rows } = await pool.query("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()");
    const tables: Record<string, { action?: string }[]> = {};
    for (const { tablename } of rows.filter((row) => !DERIVED.includes(row.tablename))) {
      const sql = `SELECT to_jsonb(t) - 'search_stale' - 'search_version' AS row FROM ${tablename} t ORDER BY 1`;
      tables[tablename] = (await pool.query(sql)).rows.map(({ row }) => row);
    }
    return tables;
  }

  test("guarantee 10, looking is safe: no GET route or query changes a table of record, but exports are audited", async () => {
    const pipeline = await api.pipeline({ stages: [{ name: "a" }, { name: "b", input: { required: ["company"] } }] });
    const session_id = await api.start({ pipeline, payload: { company: "Initech", password: "made-up-value" } });
    const delegating = { paths: ["/company"], agent: "sub", into: "found", target: "t", intent: "Look" };
    const { delegation_id } = await api.must(201, api.post(`/sessions/${session_id}/delegations`, delegating));
    const { cause, review_id: repaired } = await api.read(`/reviews/${(await api.fail(session_id, "a")).review_id}`);
    const { fix_id } = await api.must(200, api.post("/fixes", { cause, action: "retry" }));
    const { review_id, seq } = await api.pass(session_id, "a", undefined, {
      patch: [{ op: "remove", path: "/company" }],
    });
    await api.must(201, api.post(`/sessions/${session_id}/comments`, { text: "Looking" }));
    await api.must(200, api.put(`/sessions/${session_id}/external-ids/crm`, { external_id: "x" }));
    await api.start({ pipeline });
    const { check_id } = await drawSpotCheck(api, { user_context: CONTEXT });
    await expect.poll(async () => (await api.read(`/fixes/${fix_id}`)).status).toBe("done");

    const ids = {
      sessions: session_id,
      threads: session_id,
      reviews: review_id,
      delegations: delegation_id,
      fixes: fix_id,
      "spot-checks": check_id,
    };
    const queries = {
      getBlame: "path=/payload/company",
      getSystemMessage: "path=/password",
      diffCheckpoints: `from=0&to=${seq}`,
      waitForSession: "timeout=0",
      waitForReview: "timeout=0",
      followSession: "from=0&timeout=0",
      listSessions: "q=qualify",
      getChannelDeltas: "channel=company",
      getThreadAnswers: "since=0&as_of=0",
    };
    const named = { session_id, review_id, delegation_id, fix_id, check_id, pipeline, name: pipeline, version: "1" };
    const input = {
      ...named,
      viewer_id: "v",
      path: "/payload/company",
      at: seq,
      seq,
      from: 0,
      to: 1,
    };
    const reads: [name: string, address: string][] = [
      ...ROUTES.filter(({ method }) => method === "GET").map(({ id, path }): [string, string] => {
        const values = {
          ...named,
          id: id === "getCase" ? repaired : ids[path.split("/")[1]],
          system: "crm",
          external_id: "x",
        };
        return [id, `v1${path.replace(/\{(\w+)\}/g, (_, name) => values[name])}?${queries[id] ?? ""}`];
      }),
      ...PROCEDURES.filter(({ type }) => type === "query").map(({ name }): [string, string] => [
        name,
        `trpc/${name}?input=${encodeURIComponent(JSON.stringify(wireTransformer.serialize(input)))}`,
      ]),
    ];
    expect(reads.length).toBeGreaterThan(70);

    const before = await everyRow();
    const refused = [];
    for (const [name, address] of reads) {
      const response = await fetch(`${api.url()}/api/${address}`);
      const text = await response.text();
      if (!response.ok) refused.push(`${name}: ${text}`);
    }
    expect(refused).toEqual([]);
    const after = await everyRow();
    const isExport = (row) => row.action === "data.exported";
    expect(after.audit_events.filter(isExport)).toHaveLength(5);
    expect({ ...after, audit_events: after.audit_events.filter((row) => !isExport(row)) }).toEqual(before);
  });
});
