import { buildOpenApi } from "../../../server/http/openapi.ts";
import { ROUTES } from "../../support/operations.ts";
import { type Direction, newPart, nullFact, type Part, partOf, presence } from "./part.ts";

export const todaysOpenApi = () => JSON.parse(JSON.stringify(buildOpenApi(ROUTES)));

export function httpSurface(document = todaysOpenApi()): Part {
  const objects = { in: new Map<object, Part>(), out: new Map<object, Part>() };

  function alternatives(schema): ReturnType<typeof JSON.parse>[] {
    if (schema.$ref) return alternatives(document.components.schemas[schema.$ref.split("/").at(-1)]);
    return (schema.anyOf ?? schema.oneOf ?? schema.allOf)?.flatMap(alternatives) ?? [schema];
  }

  function describe(schema, direction: Direction, part: Part): void {
    for (const one of alternatives(schema)) {
      const values = one.enum ?? ("const" in one ? [one.const] : undefined);
      for (const fact of values?.map((value) => JSON.stringify(value)) ?? [one.type ?? "any"].flat())
        part.facts.add(fact === "null" ? nullFact(direction) : fact);
      for (const item of [...(one.prefixItems ?? []), one.items || []].flat())
        describe(item, direction, partOf(part, "[]"));
      if (typeof one.additionalProperties === "object")
        describe(one.additionalProperties, direction, partOf(part, "*"));
      if (!one.properties) continue;
      const tag = ["kind", "op", "type"].find((name) => one.properties[name]?.const !== undefined);
      let label = tag ? `{${tag}: ${one.properties[tag].const}}` : "{}";
      while (part.parts.has(label)) label += "'";
      part.parts.set(label, fields(one, direction));
    }
  }

  function fields(schema, direction: Direction): Part {
    if (objects[direction].has(schema)) return objects[direction].get(schema);
    const part = newPart(...(schema.required ?? []).map((name) => presence(direction, name)));
    objects[direction].set(schema, part);
    for (const [name, field] of Object.entries(schema.properties)) describe(field, direction, partOf(part, name));
    return part;
  }

  function describeContent(content, direction: Direction, part: Part): void {
    for (const type in content) describe(content[type].schema, direction, partOf(part, type));
  }

  const root = newPart();
  for (const path in document.paths) {
    for (const method in document.paths[path]) {
      const { operationId, description, parameters, requestBody, responses } = document.paths[path][method];
      const route = partOf(root, `${method.toUpperCase()} ${document.servers[0].url}${path}`);
      route.facts.add(`id ${operationId}`);
      for (const role of /Roles: ([^.]+)/.exec(description)?.[1].split(", ") ?? []) route.facts.add(`for ${role}`);
      for (const { name, in: place, required, schema } of parameters) {
        describe(schema, "in", partOf(route, `${place} ${name}`));
        if (required) route.facts.add(presence("in", `${place} ${name}`));
      }
      if (requestBody) describeContent(requestBody.content, "in", partOf(route, "body"));
      if (requestBody?.required) route.facts.add(presence("in", "body"));
      for (const status in responses) {
        const answer = partOf(route, status);
        describeContent(responses[status].content, "out", answer);
        // A refusal's description is the list of its codes.
        if (Number(status) >= 400) for (const code of responses[status].description.split(", ")) answer.facts.add(code);
      }
    }
  }
  return root;
}
