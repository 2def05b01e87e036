import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { describe, expect, test } from "vitest";
import { readMigrations } from "../../server/db/migrate.ts";
import { buildOpenApi } from "../../server/http/openapi.ts";
import { ROUTES } from "../support/operations.ts";
import { spawnProcess } from "../support/process.ts";
import { breaks, commandFacts, httpFacts, migrationFacts, todaysCommand } from "./facts.ts";

const RELEASED = join(import.meta.dirname, "released");
const read = (name: string) => readFileSync(join(RELEASED, name), "utf8");
const lines = (name: string) => read(name).trimEnd().split(/\r?\n/);
const releasedApi = httpFacts(JSON.parse(read("openapi.json")));

describe("nothing that was released is broken (see docs/compatibility.md)", () => {
  test("in the HTTP API", () => {
    const today = JSON.parse(JSON.stringify(buildOpenApi(ROUTES)));
    expect(breaks(releasedApi, httpFacts(today))).toEqual([]);
  });

  test("in the command", async () => {
    expect(breaks(lines("command.txt"), commandFacts(await todaysCommand()))).toEqual([]);
  });

  test("in the migrations", () => {
    expect(breaks(lines("migrations.txt"), migrationFacts(readMigrations()))).toEqual([]);
  });

  test("in the types: the programs of its manual compile, and each of its names exists", async () => {
    const compiler = ["node_modules/typescript/bin/tsc", "--project", join(RELEASED, "programs"), "--pretty", "false"];
    expect(await spawnProcess(process.execPath, compiler).finished).toMatchObject({ stdout: "", code: 0 });
  });
});

/** `expected` is part of a complaint, or empty for none. */
function expectVerdict(before: string[], after: string[], expected: string): void {
  const found = breaks(before, after);
  if (expected) expect(found).toContainEqual(expect.stringContaining(expected));
  else expect(found).toEqual([]);
}

describe("the check of the HTTP API", () => {
  test.each([
    ["lost: /sessions > get", ({ paths }) => delete paths["/sessions"].get],
    [
      "get > query limit",
      ({ list }) =>
        list.parameters.splice(
          list.parameters.findIndex(({ name }) => name === "limit"),
          1,
        ),
    ],
    ["requires query", ({ list }) => Object.assign(list.parameters[0], { required: true })],
    ["post > 201", ({ start }) => delete start.responses[201]],
    ["409 > session_exists", ({ start }) => Object.assign(start.responses[409], { description: "other" })],
    ["{} > payload", ({ body }) => delete body.properties.payload],
    ["requires pipeline", ({ body }) => body.required.push("pipeline")],
    ["session_id > string", ({ body }) => Object.assign(body.properties.session_id, { type: "integer" })],
    ["{} > epoch", ({ Session }) => delete Session.properties.epoch],
    ["always session_id", ({ Session }) => Session.required.shift()],
    ['status > "running"', ({ Session }) => Session.properties.status.enum.shift()],
    ["seq > may be null", ({ Session }) => Object.assign(Session.properties.seq, { type: ["integer", "null"] })],
    ["{start}", ({ Entry }) => Entry.oneOf.shift()],
    [
      "",
      ({ paths, list, start, body, Session, Entry }) => {
        paths["/more"] = { post: start };
        list.parameters.push({ name: "more", in: "query", schema: { type: "string" } });
        start.responses[202] = { description: "Later" };
        body.required = [];
        body.properties.more = { type: "object", properties: { id: { type: "string" } }, required: ["id"] };
        Session.properties.more = { type: "string" };
        Session.required.push("more");
        Session.properties.status.enum.push("more");
        Entry.oneOf.unshift({ type: "object", properties: { kind: { const: "more" } } });
      },
    ],
  ])("finds %j", (expected, change) => {
    const document = JSON.parse(read("openapi.json"));
    const { get: list, post: start } = document.paths["/sessions"];
    const body = start.requestBody.content["application/json"].schema;
    change({ ...document.components.schemas, paths: document.paths, list, start, body });
    expectVerdict(releasedApi, httpFacts(document), expected);
  });
});

describe("the check of the command", () => {
  const role = (...choices: string[]) => new Option("--role <role>").choices(choices);
  const keys = (option = role("agent", "admin"), name = "keys") => new Command(name).addOption(option);
  const surfaceOf = (command: Command) => commandFacts(new Command().addCommand(command));

  test.each([
    ["lost: keys", keys(undefined, "key")],
    ["lost: keys > --role", keys(new Option("--kind <kind>"))],
    ["--role > admin", keys(role("agent"))],
    ["takes a value", keys(new Option("--role"))],
    ["requires --role", keys(role("agent", "admin").makeOptionMandatory())],
    ["requires argument 1", keys().argument("<name>")],
    [
      "",
      keys(role("agent", "admin", "viewer"), "key")
        .alias("keys")
        .argument("[name]")
        .option("--json"),
    ],
  ])("finds %j", (expected, command) => expectVerdict(surfaceOf(keys()), surfaceOf(command), expected));
});

test("the check of migrations finds an edit and a removal, and allows a new one", () => {
  const [first, ...rest] = readMigrations();
  const before = migrationFacts([first, ...rest]);
  expectVerdict(before, migrationFacts([{ ...first, sql: `${first.sql} ` }, ...rest]), first.name);
  expectVerdict(before, migrationFacts(rest), first.name);
  expectVerdict(before, migrationFacts([first, ...rest, { name: "9000_more", sql: "SELECT 1" }]), "");
});
