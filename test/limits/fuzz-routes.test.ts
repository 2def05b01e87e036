import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { isJsonObject } from "../../core/json/json.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { label } from "../../core/protocol/common.ts";
import { COMMAND_LINE } from "../../server/access/keys/local.ts";
import { toJsonSchema } from "../../server/http/openapi.ts";
import { firstAdmin } from "../support/accounts.ts";
import { useServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";
import { withKey } from "../support/keys.ts";
import { PROCEDURES, ROUTES } from "../support/operations.ts";
import { diceFor, prototypes, SEEDS } from "./fuzzing/dice.ts";
import { generate } from "./fuzzing/generate.ts";
import { AWKWARD_TEXTS, mutateValue } from "./fuzzing/mutate.ts";
import { makeWorld } from "./fuzzing/world.ts";

const TRIES = 6;
const MOVES_A_SESSION =
  /^POST \/(sessions\/|reviews|deleg|leases$|handoffs|steps)|decide|attach|sessions\.(change|migrate)/;
const REMOVES = /delete|revoke|eras/i;
const HANG_MS = 60_000;

describe("requests made from each schema, and then damaged", () => {
  const server = useServer(anyDatabase, { HOLDSHORT_LOG_LEVEL: "silent" });
  const hook = createServer((request, response) => request.resume().on("end", () => response.end()));
  const hookUrl = () => `http://127.0.0.1:${hook.address().port}/`;
  let admin: string;
  let agent: string;

  beforeAll(async () => {
    await once(hook.listen(0, "127.0.0.1"), "listening");
    // An admin is shown masks and an agent is not, and those are two roads through the server.
    admin = `Bearer ${server.runtime().keys.mint(COMMAND_LINE)}`;
    agent = `Bearer ${(await server.must(201, server.post("/keys", { role: "agent" }))).key}`;
    await firstAdmin({ url: server.url(), runtime: server.runtime() });
  });
  afterAll(() => void hook.close());

  /** Applied last. Nothing but our own mock is ever named as a destination, and no wait is asked for that looks like a hang. */
  function pin(name: string, input) {
    if (!isJsonObject(input)) return input;
    const pinned = {
      allowed: ["127.0.0.1"],
      wait_ms: 1,
      timeout: 0,
      ...(/destination|notification/i.test(name) && { target: hookUrl() }),
    };
    const set = Object.entries(pinned).filter(
      ([field]) => field in input || (field === "timeout" && /wait/i.test(name)),
    );
    return { ...input, ...Object.fromEntries(set) };
  }

  /** What a field is called in the world, where its name alone does not say. */
  function meaningOf(name: string, field: string): string {
    if (field === "name" && /^\w+ \/pipelines|^pipelines\./.test(name)) return "name of pipeline";
    if (field === "to" && /migrate/.test(name)) return "version to";
    if (field === "text" && /imports/.test(name)) return "export";
    if (field === "" && /handoffs/.test(name)) return "handoff";
    if (field !== "id") return field;
    const kind = /\/([\w-]+?)(es|s)?\/\{id/.exec(name)?.[1] ?? (/redeliver/.test(name) ? "deliveri" : "destination");
    return `${{ people: "person", deliveri: "delivery", leas: "lease", "saved-fix": "saved_fix" }[kind] ?? kind}_id`;
  }

  const inUrl = (value) =>
    encodeURIComponent((typeof value === "string" ? value : stringifyJson(value)).toWellFormed());

  const restTargets = ROUTES.map((route) => {
    const [query, body] = [route.query, route.body].map((schema) => schema && toJsonSchema(schema));
    return {
      name: `${route.method} ${route.path}`,
      request(dice, make, known) {
        const path = route.path.replace(/\{(\w+)\}/g, (_, field) =>
          inUrl(dice.chance(6) ? dice.pick(AWKWARD_TEXTS) : (known(field) ?? "x")),
        );
        const search = Object.entries((query && make(query)) ?? { timeout: 0 }).map(
          ([key, value]) => `${inUrl(key)}=${inUrl(value)}`,
        );
        return {
          method: route.method,
          path: `/api/v1${path}?${[...search, ...(/wait$/.test(route.path) ? ["timeout=0"] : [])].join("&")}`,
          body: body && stringifyJson(make(body)),
          authorization: route.permission === "work" && dice.chance(60) ? agent : admin,
        };
      },
    };
  });

  const trpcTargets = PROCEDURES.map(({ name, type, scope, query, body }) => {
    const fields = toJsonSchema(query ?? body ?? z.object({}));
    const input = {
      ...fields,
      properties: {
        ...fields.properties,
        ...Object.fromEntries(scope.params.map((id) => [id, toJsonSchema(label())])),
      },
      required: [...(fields.required ?? []), ...scope.params],
    };
    return {
      name,
      request(_dice, make) {
        const body = JSON.stringify(stringifyJson(make(input)));
        const method = type === "subscription" ? "GET" : "POST";
        return { method, path: `/api/trpc/${name}`, body: method === "GET" ? undefined : body, authorization: admin };
      },
    };
  });

  async function send({ method, path, body, authorization }, idempotencyKey) {
    const headers = { authorization, "content-type": "application/json", "idempotency-key": idempotencyKey };
    const response = await fetch(server.url() + path, { method, body, headers, signal: AbortSignal.timeout(HANG_MS) });
    if (response.headers.get("content-type") !== "text/event-stream")
      return { status: response.status, text: await response.text() };
    await response.body.cancel();
    return { status: response.status, text: "" };
  }

  /** Half are damaged. It goes on a while longer if none was accepted, and gives whether one was. */
  async function fuzz({ name, request }, dice, world, faults: string[]): Promise<boolean> {
    const logged = vi.spyOn(server.runtime().log, "error");
    const known = (field) => world(meaningOf(name, field));
    let accepted = false;
    for (let attempt = 0; attempt < (accepted ? TRIES : 2 * TRIES); attempt++) {
      const make = (schema) => {
        const fitting = generate(dice, schema, known);
        return pin(name, attempt % 2 === 0 && attempt < TRIES ? mutateValue(dice, fitting) : fitting);
      };
      const sent = request(dice, make, known);
      const { status, text } = await send(sent, dice.chance(25) ? "again" : "").catch((error) => ({
        text: String(error.cause ?? error),
      }));
      accepted ||= status < 300;
      // A batch or a stream can fail inside a 200, and then only the log tells.
      const cause = logged.mock.calls.splice(0)[0]?.[0].err.stack.replace(/\n.*node_modules.*/g, "");
      if (!(status < 500) || cause)
        faults.push(`${name}: ${status} ${cause ?? text}\n${sent.path} ${sent.body}`.slice(0, 2000));
    }
    return accepted;
  }

  test.each(SEEDS)("meet no 500, no hang and no changed prototype (seed %i)", { timeout: 600_000 }, async (seed) => {
    const before = prototypes();
    const dice = diceFor(seed);
    const warned = vi.spyOn(server.runtime().log, "warn").mockClear();
    const api = withKey(server.url(), admin.slice("Bearer ".length));
    const faults = [];
    const neverAccepted = [];

    for (const [surface, targets] of Object.entries({ rest: restTargets, trpc: trpcTargets })) {
      const moveOn = await makeWorld(api, dice, hookUrl(), `${surface}-${seed}`);
      let world = await moveOn();
      async function fuzzEach(some) {
        for (const target of some) {
          if (MOVES_A_SESSION.test(target.name)) world = await moveOn();
          if (!(await fuzz(target, dice, world, faults))) neverAccepted.push(target.name);
        }
      }
      await fuzzEach(targets.filter(({ name }) => !REMOVES.test(name)));
      const { items } = await api.read("/verification?limit=200");
      faults.push(...items.flatMap((session) => session.faults));
      await fuzzEach(targets.filter(({ name }) => REMOVES.test(name)));
    }

    expect(faults.length, faults.join("\n\n")).toBe(0);
    expect(warned.mock.calls.filter(([facts]) => facts.job)).toEqual([]);
    expect(prototypes()).toEqual(before);
    // Or the requests would be testing little more than the first check that each route makes.
    expect(neverAccepted.length, neverAccepted.join()).toBeLessThan((restTargets.length + trpcTargets.length) / 4);
  });
});
