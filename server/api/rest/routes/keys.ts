import { apiKey, keyRequest, newKey } from "../../../../core/protocol/admin/key.ts";
import { pageOf, pageQuery } from "../../../../core/protocol/common.ts";
import { createKey, listKeys, revokeKey } from "../../../access/keys/keys.ts";
import { created, ok, type Route, route } from "../../../http/operation.ts";

export const keyRoutes: Route[] = [
  route({
    id: "createKey",
    rule: "administer",
    method: "POST",
    path: "/keys",
    summary: "Make a key. It is not stored, so a repeat under the same Idempotency-Key is refused with name_taken",
    body: keyRequest,
    answer: newKey,
    unmasked: true,
    statuses: { 201: "The key, shown this once" },
    refusals: ["name_taken"],
    handle: async ({ runtime, caller, body }) => created(await createKey(runtime, caller, body)),
  }),
  route({
    id: "listKeys",
    rule: "administer",
    method: "GET",
    path: "/keys",
    summary: "List keys, newest first",
    query: pageQuery,
    answer: pageOf(apiKey),
    statuses: { 200: "A page" },
    handle: async ({ runtime, query }) => ok(await listKeys(runtime, query)),
  }),
  route({
    id: "revokeKey",
    rule: "administer",
    method: "DELETE",
    path: "/keys/{id}",
    summary: "Revoke a key, given its id or name",
    answer: apiKey,
    statuses: { 200: "Revoked, now or before" },
    handle: async ({ runtime, caller, params }) => ok(await revokeKey(runtime, caller, params.id)),
  }),
];
