import { beforeAll, describe, expect, test } from "vitest";
import { parseJson, parseOrNothing } from "../../../core/json/text.ts";
import { OPERATIONS } from "../../../server/operations.ts";
import { overHttp } from "../../adapters/mcp/clients.ts";
import { anyDatabase } from "../../support/databases.ts";
import { useGuardedServer } from "../../support/keys.ts";
import { PROCEDURES } from "../../support/operations.ts";
import { BUSINESS, planter, SECRETS } from "./planted/plant.ts";
import { WITHOUT_USERS_DATA, writeEverything } from "./planted/writes.ts";

const SEED = Number(process.env.HOLDSHORT_TEST_SEED ?? 1);
const PEOPLE = ["viewer", "operator", "admin"];
const BY_NAME = new Map(OPERATIONS);
const IN_DASHBOARD = new Set(PROCEDURES.map(({ name }) => name));
const found = (text, pattern) => [...new Set(text.match(pattern))].sort();

describe(`secrets planted with seed ${SEED}`, () => {
  const server = useGuardedServer(anyDatabase);
  const as = {};
  const written = new Set<string>();
  const refused = [];
  const leaks = [];
  let ids = {};

  function check(where, text) {
    for (const leak of text.match(/.{0,100}Zq\d+x/g) ?? []) leaks.push(`${where}: ${leak}`);
  }
  async function rest(who, name, params, body?, query = "") {
    const { method, route } = BY_NAME.get(name);
    const left = [...params];
    const path = route.path.replace(/\{\w+\}/g, () => encodeURIComponent(left.shift()));
    const response = await as[who].send(method, path + query, body && JSON.stringify(body));
    return { status: response.status, text: await response.text() };
  }
  async function trpc(who, name, params, fields) {
    const { method, scope } = BY_NAME.get(name);
    const input = { ...fields, ...Object.fromEntries(scope.params.map((param, index) => [param, params[index]])) };
    const response = await as[who].trpc(name, method === "GET" ? "query" : "mutation", input);
    return { status: response.status, text: await response.text() };
  }
  async function send(who, name, params, body, query?) {
    const reply = await (BY_NAME.get(name).route
      ? rest(who, name, params, body, query)
      : trpc(who, name, params, body));
    const isKept = /second_person_needed|"review_id"/.test(reply.text) && reply.status < 500;
    if (reply.status >= 300 && !isKept) refused.push(`${name}: ${reply.text}`);
    written.add(name);
    if (who !== "agent") check(name, reply.text);
    return parseOrNothing(reply.text);
  }

  beforeAll(async () => {
    for (const role of [...PEOPLE, "agent"]) as[role] = await server.holder(role);
    await as.admin.call("PUT", "/settings/masking", {
      paths: ["/payload/people/*/ssn", "/user_context/people/*/ssn"],
      keys: [],
    });
    const { stray } = await writeEverything(send, as.agent.read, planter(SEED));
    const [mask] = (await as.admin.get(`/reviews/${stray.review_id}`)).text.match(/\[masked:\w+\]/);
    const reason = planter(SEED + 1).text();
    expect((await rest("admin", "masking.revealInReview", [stray.review_id], { mask, reason })).text).toMatch(SECRETS);
    written.add("masking.revealInReview");

    const { prisma } = server.runtime().database;
    const sessions = await prisma.session.findMany();
    ids = {
      "": [[]],
      session_id: sessions.map(({ session_id }) => [session_id]),
      review_id: (await prisma.review.findMany()).map(({ review_id }) => [review_id]),
      fix_id: (await prisma.fix.findMany()).map(({ fix_id }) => [fix_id]),
      delegation_id: (await prisma.delegation.findMany()).map(({ delegation_id }) => [delegation_id]),
      check_id: (await prisma.spotCheck.findMany()).map(({ check_id }) => [check_id]),
      name: [["plain"], ["strict"]],
      "name,version": [
        ["plain", "1"],
        ["plain", "2"],
      ],
      "system,external_id": [["crm", "7"]],
      seqs: new Map(sessions.map(({ session_id, seq }) => [session_id, seq])),
    };
    await as.agent.call("PUT", `/sessions/${sessions[0].session_id}/external-ids/crm`, { external_id: "7" });
  });

  /** The queries to try. Any other operation is asked with none, and must answer that. */
  function queriesOf(name, last) {
    const each = Array.from({ length: last + 1 }, (_, seq) => seq);
    const searches = [{}, { q: "Biz" }, { q: "masked" }];
    return (
      {
        "sessions.list": searches,
        "reviews.list": [...searches, { status: "decided" }],
        "sessions.diff": [{ from: 0, to: last }],
        "sessions.blame": [{ path: "/payload/card/number" }, { path: "/payload/people" }],
        "sessions.payload": [{ at: 0 }],
        "sessions.payloadPatch": [{ to: last }],
        "sessions.editSchemas": [{ at: last }],
        "sessions.entry": each.map((seq) => ({ seq })),
        "sessions.revertPreview": [{ to: 0 }],
        "teamwork.viewers": [{ viewer_id: "v" }],
        "sessionRoutes.wait": [{ timeout: 0 }],
        "reviewRoutes.wait": [{ timeout: 0 }],
        "delegationRoutes.systemMessage": [{ path: "/people" }],
        "agUiRoutes.follow": [{ from: 0, timeout: 0 }],
        "threadRoutes.deltas": [{ channel: "card" }],
        "threadRoutes.answers": [{ since: 0, as_of: last }],
        "auditRoutes.export": [{ format: "csv" }, { format: "jsonl" }],
      }[name] ?? [{}]
    );
  }

  test("every operation that takes users' data was sent some, and its answer shows no secret", () => {
    expect(refused).toEqual([]);
    const taking = OPERATIONS.filter(([name, { body }]) => body && !WITHOUT_USERS_DATA.test(name));
    expect(taking.map(([name]) => name).filter((name) => !written.has(name))).toEqual([]);
    expect(leaks.splice(0)).toEqual([]);
  });

  test("no read shows a person a secret, and each shows the business data that an agent sees", async () => {
    const unanswered = [];
    const hidden = [];
    const forAgents = new Set();
    let turn = 0;
    for (const [name, { method, route, scope, unmasked, permission }] of OPERATIONS) {
      // The stream of changes carries ids alone, and never ends.
      if (method !== "GET" || unmasked || name === "live.changes") continue;
      const roles = permission === "administer" ? ["admin"] : PEOPLE;
      let answered = false;
      for (const params of ids[scope.params.join()]) {
        for (const query of queriesOf(name, ids.seqs.get(params[0]) ?? 0)) {
          const overRest = (who) => rest(who, name, params, undefined, `?${new URLSearchParams(query)}`);
          // All roles read the lists, and they take turns at the single things.
          for (const who of params.length === 0 ? roles : [roles[turn++ % roles.length]]) {
            const [shown, inDashboard, real] = await Promise.all([
              route && overRest(who),
              IN_DASHBOARD.has(name) && trpc(who, name, params, query),
              route && permission === "read" && overRest("agent"),
            ]);
            for (const { status, text } of [shown, inDashboard].filter(Boolean)) {
              expect(status, `${name}: ${text}`).toBeLessThan(500);
              answered ||= status === 200;
              check(name, text);
            }
            if (!real) continue;
            for (const secret of found(real.text, SECRETS)) forAgents.add(secret);
            hidden.push(
              ...found(real.text, BUSINESS).flatMap((word) => (shown.text.includes(word) ? [] : `${name} ${word}`)),
            );
          }
        }
      }
      if (!answered) unanswered.push(name);
    }
    expect({ leaks: leaks.splice(0), hidden, unanswered }).toEqual({ leaks: [], hidden: [], unanswered: [] });
    expect(forAgents.size).toBeGreaterThan(300);
  });

  test("nor does MCP, and no search finds one", async () => {
    const mcp = await overHttp(server.url(), as.viewer.key);
    const calls = [
      ["list_sessions", {}],
      ["get_pipeline", { pipeline: "plain", pipeline_version: "2" }],
      ...ids.session_id.map(([session_id]) => ["get_state", { session_id }]),
      ...ids.review_id.map(([review_id]) => ["wait_for_decision", { review_id, wait_seconds: 0 }]),
      ...ids.delegation_id.map(([delegation_id]) => ["get_handoff_spec", { delegation_id }]),
    ];
    for (const [tool, input] of calls) check(tool, JSON.stringify(await mcp.ok(tool, input)));
    await mcp.client.close();
    expect(leaks.splice(0)).toEqual([]);

    for (const list of ["sessions?", "reviews?", "reviews?status=decided&"]) {
      const count = async (q) => (await as.viewer.read(`/${list}q=${q}`)).items.length;
      expect([list, (await count("Biz")) > 0, await count("x-made-up")]).toEqual([list, true, 0]);
    }
    const { metadata } = (await as.agent.read("/threads/thread/checkpoint")).found;
    const guess = `/threads/thread/checkpoints?${new URLSearchParams({ filter: JSON.stringify(metadata) })}`;
    expect([(await as.agent.read(guess)).items.length, (await as.viewer.read(guess)).items.length]).toEqual([2, 0]);
  });

  test("each mask that is shown can be revealed, by a server that has not shown it", async () => {
    const { vaults } = server.runtime();
    const subjects = [
      ...ids.session_id.map(([id]) => [
        id,
        `/sessions/${id}`,
        ["/entries", "/comments", "/approvals", "/ag-ui?from=0&timeout=0"],
      ]),
      ...ids.review_id.map(([id]) => [id, `/reviews/${id}`, ["", "/comments"]]),
    ];
    const tried = new Set();
    for (const [id, path, parts] of subjects) {
      for (const part of parts) {
        const { text } = await as.admin.get(path + part);
        // A review without a session lists others, which have masks of their own.
        const { candidates: _, ...own } = part === "" ? parseJson(text) : { text };
        const masks = found(JSON.stringify(own), /\[masked:\w+\]/g).filter((mask) => !tried.has(mask));
        for (const mask of masks) tried.add(mask);
        for (const mask of masks.slice(0, 3)) {
          vaults.forget(own.session_id ?? id);
          const reply = await as.admin.post(`${path}/reveal`, { mask, reason: "Checking" });
          expect(reply.text, `${mask} in ${path}${part}`).toMatch(/^\{.*"value":".*Zq\d/);
        }
      }
    }
    expect(tried.size).toBeGreaterThan(300);
  });
});
