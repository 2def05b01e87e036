import { TrieRouter } from "hono/router/trie-router";
import { isJsonObject, type Json } from "../../core/json/json.ts";
import type { Routed } from "./operation.ts";
import { decodeOrKeep } from "./request.ts";

export const API_BASE = "/api/v1";

/** Finds an operation by its REST route. */
export class Routes {
  readonly all: Routed[];
  private readonly router = new TrieRouter<Routed>();

  constructor(all: Routed[]) {
    this.all = all;
    for (const operation of all) {
      let count = 0;
      const pattern = operation.route.path.replace(/\{\w+\}/g, () => `:${count++}`);
      if (count !== operation.scope.params.length) throw new Error(`${operation.route.id}'s path and scope differ`);
      this.router.add(operation.method, API_BASE + pattern, operation);
    }
  }

  find(method: string, path: string): { operation: Routed; params: string[] } | undefined {
    const [match] = this.router.match(method, path)[0];
    return (
      match && { operation: match[0], params: Object.values(match[1] as Record<string, string>).map(decodeOrKeep) }
    );
  }
}

/** Many languages write an unset option as null. Only an answer can mean it. */
export function withoutNulls(body: Json): Json {
  if (!isJsonObject(body) || !Object.values(body).includes(null)) return body;
  return Object.fromEntries(Object.entries(body).filter(([key, value]) => value !== null || key === "answer"));
}
