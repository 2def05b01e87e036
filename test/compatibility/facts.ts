// A public surface as a flat list of facts, such as "GET /sessions > query limit > integer".
import { hash } from "node:crypto";
import { Command } from "commander";
import type { Migration } from "../../server/db/migrate.ts";

/** Old programs break when one of these appears on something that they use. They break when any other fact goes. */
const BURDEN = / > (requires [^>]+|may be null)$/;

export function breaks(released: string[], today: string[]): string[] {
  const [before, now] = [new Set(released), new Set(today)];
  const lost = [...before].filter((fact) => !BURDEN.test(fact) && !now.has(fact));
  const added = [...now].filter(
    (fact) => BURDEN.test(fact) && !before.has(fact) && before.has(fact.replace(BURDEN, "")),
  );
  return [...lost.map((fact) => `lost: ${fact}`), ...added.map((fact) => `new: ${fact}`)];
}

const under = (name: string, facts: string[]) => [name, ...facts.map((fact) => `${name} > ${fact}`)];
const each = (object, facts) => Object.entries(object ?? {}).flatMap(([name, value]) => under(name, facts(value)));

export function httpFacts({ paths, servers, components }): string[] {
  function schemaFacts(schema, sent: boolean, within: string[] = []): string[] {
    const { $ref, properties, additionalProperties: others } = schema;
    if ($ref)
      return within.includes($ref)
        ? []
        : schemaFacts(components.schemas[$ref.split("/").at(-1)], sent, [...within, $ref]);
    const inner = (part) => schemaFacts(part, sent, within);
    const alternatives = schema.anyOf ?? schema.oneOf ?? schema.allOf;
    if (alternatives) return alternatives.flatMap(inner);
    const values = (schema.enum ?? ("const" in schema ? [schema.const] : undefined))?.map(JSON.stringify);
    const tag = properties?.kind?.const ?? properties?.op?.const ?? properties?.type?.const ?? "";
    const required = (schema.required ?? []).map((name) => `${sent ? "requires" : "always"} ${name}`);
    return [
      ...(values ?? [schema.type ?? "any"].flat()).map((value) => (value === "null" && !sent ? "may be null" : value)),
      ...[...(schema.prefixItems ?? []), schema.items || []].flat().flatMap((item) => under("[]", inner(item))),
      ...(typeof others === "object" ? under("*", inner(others)) : []),
      ...(properties ? under(`{${tag}}`, [...required, ...each(properties, inner)]) : []),
    ];
  }
  const routeFacts = ({ operationId, description, parameters, requestBody, responses }) => [
    `id ${operationId}`,
    ...(/Roles: ([^.]+)/.exec(description)?.[1].split(", ") ?? []),
    ...parameters.flatMap((one) => under(`${one.in} ${one.name}`, schemaFacts(one.schema, true))),
    ...parameters.filter(({ required }) => required).map((one) => `requires ${one.in} ${one.name}`),
    ...each(requestBody?.content, ({ schema }) => schemaFacts(schema, true)),
    ...(requestBody?.required ? ["requires a body"] : []),
    ...each(responses, ({ content }) => each(content, ({ schema }) => schemaFacts(schema, false))),
    // A refusal's description is the list of its codes.
    ...Object.keys(responses).flatMap((status) =>
      +status >= 400 ? under(status, responses[status].description.split(", ")) : [],
    ),
  ];
  return [servers[0].url, ...each(paths, (methods) => each(methods, routeFacts))];
}

export function commandFacts({ registeredArguments, options, commands }: Command): string[] {
  const optionFacts = ({ short, required, optional, defaultValue, argChoices = [] }) => [
    short,
    (required || optional) && "takes a value",
    required && "requires a value",
    defaultValue !== undefined && `default ${defaultValue}`,
    ...argChoices,
  ];
  return [
    ...registeredArguments.flatMap(({ required, variadic }, index) =>
      [`argument ${index + 1}`, variadic && "more arguments", required && `requires argument ${index + 1}`].filter(
        Boolean,
      ),
    ),
    ...options.filter(({ hidden }) => !hidden).flatMap((one) => under(one.long, optionFacts(one).filter(Boolean))),
    ...options.filter(({ mandatory }) => mandatory).map(({ long }) => `requires ${long}`),
    ...commands.flatMap((sub) => [sub.name(), ...sub.aliases()].flatMap((name) => under(name, commandFacts(sub)))),
  ];
}

// Git may check the files out with CRLF.
export const migrationFacts = (migrations: Migration[]) =>
  migrations.map(({ name, sql }) => `${name}\t${hash("sha256", sql.replaceAll("\r\n", "\n"))}`);

/** The real program, caught as it is about to read its arguments. */
export async function todaysCommand(): Promise<Command> {
  const { parseAsync } = Command.prototype;
  let program: Command;
  Command.prototype.parseAsync = async function () {
    program = this;
    return this;
  };
  await import("../../cli/main.ts").finally(() => Object.assign(Command.prototype, { parseAsync }));
  return program;
}
