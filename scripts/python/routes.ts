import { join } from "node:path";
import { buildOpenApi } from "../../server/http/openapi.ts";
import { routes } from "../../server/operations.ts";
import { packageRoot } from "../../server/package-root.ts";
import { PythonTypes, pascal, type Schema } from "./types.ts";

/** The routes that the package uses. */
const OFFERED = [
  /^\/(calls|external-ids|handoffs|leases|threads)\b/,
  /^\/sessions(\/\{id\})?$/,
  /^\/sessions\/\{id\}\/(calls|cancel|changes|effects|entries|external-ids|fork|heartbeat|reviews|steps|usage|wait)\b/,
  /^\/sessions\/\{id\}\/(answers|questions)$/,
  /^\/reviews(\/\{id\}(\/decision|\/wait)?)?$/,
  /^\/pipelines\/\{name\}\/versions\/\{version\}$/,
];

/** What a body needs, but the clients fill in. */
const FILLED_IN: Record<string, string> = { changeSession: "expected_seq", openReview: "kind" };

type Content = { content?: Record<string, { schema: Schema }> };

interface Operation {
  operationId: string;
  summary: string;
  parameters: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: Content;
  responses: Record<string, Content>;
}

interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

const NOTICE = "Written by `npx tsx scripts/generate-python.ts` from the OpenAPI document. Do not edit it.";

const TYPES_HEAD = `"""What the HTTP API takes and gives.

${NOTICE}
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Literal, TypeAlias, TypedDict

from ._json import Fields, Json, JsonObject

if TYPE_CHECKING:
    from typing_extensions import NotRequired`;

const API_HEAD = `"""One method for each route that the package uses.

${NOTICE}
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from . import types
from ._connection import CallOptions, Connection, segment

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Api(Connection):`;

const schemaIn = (part: Content | undefined): Schema | undefined => part?.content?.["application/json"]?.schema;

/** Each generated file's path and text. */
export function generatedFiles(): [string, string][] {
  const { paths, components } = buildOpenApi(routes.all) as OpenApi;
  const types = new PythonTypes(components.schemas);
  types.annotation({ $ref: "Problem" }, "", "read");
  const methods = Object.entries(paths)
    .filter(([path]) => OFFERED.some((offered) => offered.test(path)))
    .flatMap(([path, byVerb]) => Object.entries(byVerb).map(([verb, operation]) => ({ path, verb, operation })))
    .map((route) => {
      const answer = schemaIn(Object.values(route.operation.responses)[0]);
      const name = `${pascal(route.operation.operationId)}Answer`;
      return { ...route, answer: answer && `types.${types.annotation(answer, name, "read")}` };
    })
    .map((route) => methodFor(route, types));
  const folder = join(packageRoot(), "python/src/holdshort");
  return [
    [join(folder, "types.py"), `${[TYPES_HEAD, ...types.declarations.values()].join("\n\n\n")}\n`],
    [join(folder, "_api.py"), `${API_HEAD}\n${methods.join("\n\n")}\n`],
  ];
}

function methodFor(
  { path, verb, operation, answer }: { path: string; verb: string; operation: Operation; answer?: string },
  types: PythonTypes,
): string {
  const { operationId, parameters, requestBody, summary } = operation;
  const written = (schema: Schema, part: string): string => {
    const annotation = types.annotation(schema, pascal(operationId) + part, "written");
    return types.declarations.has(annotation) ? `types.${annotation}` : annotation;
  };
  // A wait is many requests, and the connection gives each its own `timeout`.
  const waits = path.endsWith("/wait");
  const inQuery = parameters.filter((one) => one.in === "query" && !(waits && one.name === "timeout"));
  const takes = parameters.filter((one) => one.in === "path").map(({ name }) => `${name}: str`);
  const route = path.replace(/\{(\w+)\}/g, (_, name) => `{segment(${name})}`);
  const passes = [...(waits ? [] : [`"${verb.toUpperCase()}"`]), `${route === path ? "" : "f"}"${route}"`];
  if (waits) passes.push("until", "seconds");
  passes.push("options");

  const body = schemaIn(requestBody);
  if (body) {
    const required = body.required?.filter((key) => key !== FILLED_IN[operationId]);
    takes.push(`body: ${written({ ...body, required }, "Body")}`);
    passes.push("body=body");
  }
  if (inQuery.length > 0) {
    const properties = Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema]));
    const required = inQuery.filter((one) => one.required).map(({ name }) => name);
    const type = written({ type: "object", properties, required }, "Query");
    takes.push(required.length > 0 ? `query: ${type}` : `query: ${type} | None = None`);
    passes.push("query=query");
  }
  if (waits) takes.push("*", `until: Callable[[${answer}], bool]`, "seconds: float");

  const call = `await self.${waits ? "poll" : "request"}(${passes.join(", ")})`;
  const name = operationId.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return [
    `    async def ${name}(${["self", ...takes, "**options: Unpack[CallOptions]"].join(", ")}) -> ${answer ?? "None"}:`,
    `        """${summary}."""`,
    `        ${!answer ? call : waits ? `return ${call}` : `return cast("${answer}", ${call})`}`,
  ].join("\n");
}
