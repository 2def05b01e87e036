import { z } from "zod";
import { ROLES_FOR } from "../../core/protocol/access.ts";
import { problem } from "../../core/protocol/common.ts";
import { Refusal, type RefusalCode } from "../../core/refusal.ts";
import { packageVersion } from "../package-version.ts";
import type { Routed } from "./operation.ts";
import { API_BASE } from "./routes.ts";

type Schema = z.core.JSONSchema.BaseSchema;

export function toJsonSchema(schema: z.ZodType): Schema {
  return z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
}

export function buildOpenApi(operations: Routed[]): object {
  const schemas: Record<string, unknown> = {};
  // zod puts named schemas in each one's own $defs; OpenAPI keeps them once, under components.
  const convert = (schema: z.ZodType): Schema => {
    const text = JSON.stringify(toJsonSchema(z.object({ schema }))).replaceAll('"#/$defs/', '"#/components/schemas/');
    const { $defs, properties } = JSON.parse(text) as Schema;
    for (const [name, { id: _id, ...named }] of Object.entries($defs ?? {})) schemas[name] = named;
    return properties?.schema as Schema;
  };

  const paths: Record<string, Record<string, object>> = {};
  for (const operation of operations) {
    const { path } = operation.route;
    paths[path] = { ...paths[path], [operation.method.toLowerCase()]: describe(operation, convert) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Holdshort", version: packageVersion(), license: { name: "MIT", identifier: "MIT" } },
    servers: [{ url: API_BASE }],
    paths,
    components: { schemas, securitySchemes: { key: { type: "http", scheme: "bearer" } } },
    security: [{ key: [] }, {}],
  };
}

function describe(operation: Routed, convert: (schema: z.ZodType) => Schema): object {
  const responses: Record<string, object> = {};
  for (const [status, description] of Object.entries(operation.route.statuses)) {
    const type = operation.streams ? "text/event-stream" : "application/json";
    responses[status] = { description, content: operation.answer && { [type]: { schema: convert(operation.answer) } } };
  }
  for (const [status, codes] of refusalsByStatus(operation)) {
    responses[status] = {
      description: codes.join(", "),
      content: { "application/problem+json": { schema: convert(problem) } },
    };
  }
  return {
    operationId: operation.route.id,
    summary: operation.route.summary,
    description: `Roles: ${ROLES_FOR[operation.permission].join(", ")}.`,
    tags: [operation.route.path.split("/")[1]],
    parameters: parametersOf(operation, operation.query && convert(operation.query)),
    requestBody: operation.body && {
      required: !operation.body.safeParse({}).success,
      content: { "application/json": { schema: convert(operation.body) } },
    },
    responses,
  };
}

function parametersOf(operation: Routed, query: Schema | undefined): object[] {
  const text = { type: "string" };
  const inPath = [...operation.route.path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: text,
  }));
  const inQuery = Object.entries(query?.properties ?? {}).map(([name, schema]) => {
    return { name, in: "query", required: query?.required?.includes(name) ?? false, schema };
  });
  const inHeader = operation.method === "POST" ? ["Idempotency-Key", "Holdshort-Actor"] : [];
  if (operation.streams && operation.method === "GET") inHeader.push("Last-Event-ID");
  return [...inPath, ...inQuery, ...inHeader.map((name) => ({ name, in: "header", schema: text }))];
}

function refusalsByStatus(operation: Routed): Map<number, RefusalCode[]> {
  const codes: RefusalCode[] = [
    ...(operation.route.refusals ?? []),
    "unauthenticated",
    "forbidden",
    "foreign_host",
    "foreign_origin",
    "unavailable",
    "overloaded",
  ];
  if (operation.body) codes.push("invalid_json", "not_a_number", "too_deep", "request_too_large");
  if (operation.body || operation.query) codes.push("invalid_request");
  if (operation.method === "POST") codes.push("idempotency_mismatch");
  if (operation.route.path.includes("{")) codes.push("not_found");
  // What a session refuses once it has ended, a traced one refuses always.
  if (codes.includes("session_ended")) codes.push("illegal_transition");

  const byStatus = new Map<number, RefusalCode[]>();
  for (const code of new Set(codes)) {
    const { status } = new Refusal(code, "");
    byStatus.set(status, [...(byStatus.get(status) ?? []), code]);
  }
  return byStatus;
}
