import { maskingRules, revealed, revealRequest } from "../../../../core/protocol/admin/masking.ts";
import { ok, type Route, route } from "../../../http/operation.ts";
import { MASKING } from "../../../masking/vaults.ts";
import { reveal, setMaskingRules } from "../../../masking/writes.ts";

export const secretRoutes: Route[] = [
  route({
    id: "revealSecret",
    rule: "view",
    unmasked: true,
    method: "POST",
    path: "/sessions/{id}/reveal",
    summary: "Read a masked value. It needs the permission to reveal, and is audited",
    body: revealRequest,
    answer: revealed,
    statuses: { 200: "The real value" },
    handle: async ({ runtime, caller, params, body }) => ok(await reveal(runtime, caller, params.id, body)),
  }),
  route({
    id: "getMaskingRules",
    rule: "administer",
    method: "GET",
    path: "/settings/masking",
    summary: "Read the paths and keys that are masked in every session",
    answer: maskingRules,
    statuses: { 200: "The rules" },
    handle: async ({ runtime }) => ok(await runtime.stored.get(MASKING)),
  }),
  route({
    id: "setMaskingRules",
    rule: "administer",
    method: "PUT",
    path: "/settings/masking",
    summary: "Set the paths and keys that are masked in every session",
    body: maskingRules,
    answer: maskingRules,
    statuses: { 200: "The rules" },
    handle: async ({ runtime, caller, body }) => ok(await setMaskingRules(runtime, caller, body)),
  }),
];
