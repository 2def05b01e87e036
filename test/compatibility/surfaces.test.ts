import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { beforeAll, describe, expect, test } from "vitest";
import { readMigrations } from "../../server/db/migrate.ts";
import { emptyFolder } from "../support/databases.ts";
import { migrationSurface, readReleased, SURFACES } from "./released.ts";
import { commandSurface } from "./surface/command.ts";
import { httpSurface, todaysOpenApi } from "./surface/http.ts";
import { breaks, fromOutline, type Part, toOutline } from "./surface/part.ts";
import { typeSurface } from "./surface/types.ts";

test.each(Object.keys(SURFACES))("nothing that was released is broken: %s", async (name) => {
  const released = readReleased(name);
  expect(released.parts.size).toBeGreaterThan(5);
  expect(breaks(released, await SURFACES[name]()), "See docs/compatibility.md").toEqual([]);
});

/** Through the file's format, as a real check goes. `expected` is the end of a complaint, or empty for none. */
function expectVerdict(before: Part, after: Part, expected: string): void {
  const found = breaks(fromOutline(toOutline(before)), after);
  if (expected) expect(found).toContainEqual(expect.stringContaining(expected));
  else expect(found).toEqual([]);
}

describe("the check of the HTTP API", () => {
  let text: string;
  let before: Part;
  beforeAll(() => {
    text = JSON.stringify(todaysOpenApi());
    before = httpSurface(JSON.parse(text));
  });

  test.each([
    ["GET /api/v1/sessions: removed", ({ paths }) => delete paths["/sessions"].get],
    [
      "query limit: removed",
      ({ list }) =>
        list.parameters.splice(
          list.parameters.findIndex(({ name }) => name === "limit"),
          1,
        ),
    ],
    ["now requires query", ({ list }) => Object.assign(list.parameters[0], { required: true })],
    ["201: removed", ({ start }) => delete start.responses[201]],
    ["lost session_exists", ({ start }) => Object.assign(start.responses[409], { description: "other" })],
    ["payload: removed", ({ body }) => delete body.properties.payload],
    ["now requires pipeline", ({ body }) => body.required.push("pipeline")],
    ["session_id: lost string", ({ body }) => Object.assign(body.properties.session_id, { type: "integer" })],
    ["epoch: removed", ({ Session }) => delete Session.properties.epoch],
    ["lost always session_id", ({ Session }) => Session.required.shift()],
    ['status: lost "running"', ({ Session }) => Session.properties.status.enum.shift()],
    ["seq: now may be null", ({ Session }) => Object.assign(Session.properties.seq, { type: ["integer", "null"] })],
    ["{kind: start}: removed", ({ Entry }) => Entry.oneOf.shift()],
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
    const document = JSON.parse(text);
    const { get: list, post: start } = document.paths["/sessions"];
    const body = start.requestBody.content["application/json"].schema;
    change({ ...document.components.schemas, paths: document.paths, list, start, body });
    expectVerdict(before, httpSurface(document), expected);
  });
});

describe("the check of the command", () => {
  const role = (...choices: string[]) => new Option("--role <role>").choices(choices);
  const keys = (option = role("agent", "admin"), name = "keys") => new Command(name).addOption(option);
  const surfaceOf = (command: Command) => commandSurface(new Command().addCommand(command));

  test.each([
    ["keys: removed", keys(undefined, "key")],
    ["--role: removed", keys(new Option("--kind <kind>"))],
    ['lost "admin"', keys(role("agent"))],
    ["lost takes a value", keys(new Option("--role"))],
    ["now requires --role", keys(role("agent", "admin").makeOptionMandatory())],
    ["now requires argument 1", keys().argument("<name>")],
    [
      "",
      keys(role("agent", "admin", "viewer"), "key")
        .alias("keys")
        .argument("[name]")
        .option("--json"),
    ],
  ])("finds %j", (expected, command) => expectVerdict(surfaceOf(keys()), surfaceOf(command), expected));
});

describe("the check of the types", () => {
  const SOURCE = `
    interface Options { url?: string; mode?: "native" | "exact"; onStep?: (step: { seq: number }) => void }
    export interface Session { id: string; parent?: Session }
    class Sessions<Extra> { private secret = 1; async get(id: string, at?: number): Promise<Session & Extra> { throw id } }
    export function connect(options: Options): { sessions: Sessions<{}> } { throw options }
    export type Target = { name: string } | { index: number };
    export const END = "$end";`;
  const CHANGES = [
    ["END: removed", "export const END", "const END"],
    ["type Session: removed", "export interface", "interface"],
    ["get: removed", "async get", "async read"],
    ["url: removed", "url?: string;", ""],
    ["now requires url", "url?", "url"],
    ['lost "exact"', ' | "exact"', ""],
    ["seq: removed", "seq: number", ""],
    ["parameter 2: removed", ", at?: number", ""],
    ["now requires parameter 2", "at?", "at"],
    ["parameter 1: lost string", "get(id: string", "get(id: number"],
    ["id: now may be null", "{ id: string", "{ id: string | null"],
    ["index: removed", " | { index: number }", " | { place: number }"],
    ["", "Target = ", "Target = { all: true } | "],
    ["", "private secret = 1;", "list(): void {}"],
    ["", "at?: number", "at?: number | string, more?: boolean"],
    ["", "url?: string;", "url?: string; more?: { id: string };"],
    ["", "seq: number", "seq: number; epoch: number"],
    ["", "{ id: string;", "{ id: string; more: number;"],
  ];
  let modules: Map<string, Part>;
  beforeAll(() => {
    const folder = emptyFolder();
    const sources = [SOURCE, ...CHANGES.map(([, from, to]) => SOURCE.replace(from, to))];
    expect(new Set(sources).size).toBe(sources.length);
    const files = sources.map((source, index) => {
      writeFileSync(join(folder, `${index}.ts`), source);
      return [index, join(folder, `${index}.ts`)];
    });
    modules = typeSurface(Object.fromEntries(files), []).parts;
  });

  test.each(CHANGES.map(([expected], index) => [expected, `${index + 1}`]))("finds %j in change %s", (expected, name) =>
    expectVerdict(modules.get("0"), modules.get(name), expected),
  );
});

test("the check of migrations finds an edit and a removal, and allows a new one", () => {
  const [first, ...rest] = readMigrations();
  const before = migrationSurface([first, ...rest]);
  expectVerdict(before, migrationSurface([{ ...first, sql: `${first.sql} ` }, ...rest]), `${first.name}: lost`);
  expectVerdict(before, migrationSurface(rest), `${first.name}: removed`);
  expectVerdict(before, migrationSurface([first, ...rest, { name: "9000_more", sql: "SELECT 1" }]), "");
});
