import { z } from "zod";
import { apiKey, keyRequest, newKey, role } from "../../core/protocol/admin/key.ts";
import { invitation, oneTimeLink, person, personChange, personWithLink } from "../../core/protocol/admin/people.ts";
import { pageOf, pageQuery } from "../../core/protocol/common.ts";
import { ours } from "../../core/protocol/contents.ts";
import { wholePage } from "../db/paging.ts";
import { operation } from "../http/operation.ts";
import { wholeServer } from "../http/scope.ts";
import { selectRulesVersion } from "../masking/rule-changes.ts";
import { createKey, listKeys, revokeKey } from "./keys/keys.ts";
import { changePerson, listPeople } from "./people.ts";
import { firstAdminLink, invite, renewLink } from "./sign-in/links.ts";

const aPerson = wholeServer("person_id");

export const me = operation({
  permission: "view",
  scope: wholeServer(),
  method: "GET",
  answer: z.object({ actor: ours, role, local: z.boolean(), may_reveal: z.boolean(), masking_version: z.int() }),
  handle: async ({ runtime, caller }) => ({
    actor: caller.actor,
    role: caller.role,
    local: caller.id === "local",
    may_reveal: caller.mayReveal,
    masking_version: await selectRulesVersion(runtime.database.pool),
  }),
});

export const keys = {
  create: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "POST",
    route: {
      id: "createKey",
      path: "/keys",
      summary: "Make a key. It is not stored, so a repeat under the same Idempotency-Key is refused with name_taken",
      statuses: { 201: "The key, shown this once" },
      refusals: ["name_taken"],
    },
    body: keyRequest,
    answer: newKey,
    unmasked: true,
    handle: ({ runtime, caller, body }) => createKey(runtime, caller, body),
  }),
  list: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "GET",
    route: { id: "listKeys", path: "/keys", summary: "List keys, newest first", statuses: { 200: "A page" } },
    query: pageQuery,
    answer: pageOf(apiKey),
    handle: ({ runtime, query }) => listKeys(runtime, query),
  }),
  revoke: operation({
    permission: "administer",
    scope: wholeServer("key_id"),
    method: "DELETE",
    route: {
      id: "revokeKey",
      path: "/keys/{id}",
      summary: "Revoke a key, given its id or name",
      statuses: { 200: "Revoked, now or before" },
    },
    answer: apiKey,
    handle: ({ runtime, caller, params }) => revokeKey(runtime, caller, params.key_id),
  }),
};

export const people = {
  list: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "GET",
    route: {
      id: "listPeople",
      path: "/people",
      summary: "List everyone who has an account",
      statuses: { 200: "All of them, oldest first" },
    },
    answer: pageOf(person),
    handle: ({ runtime }) => wholePage(listPeople(runtime)),
  }),
  invite: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "POST",
    route: {
      id: "invitePerson",
      path: "/people",
      summary: "Invite a person",
      statuses: { 201: "The person, and the link that sets their password" },
      refusals: ["name_taken"],
    },
    body: invitation,
    answer: personWithLink,
    unmasked: true,
    handle: ({ runtime, caller, body }) => invite(runtime, caller, body),
  }),
  change: operation({
    permission: "administer",
    scope: aPerson,
    method: "PUT",
    route: {
      id: "changePerson",
      path: "/people/{id}",
      summary: "Change a person's name, role or permission to reveal, or deactivate them",
      statuses: { 200: "The person" },
      refusals: ["stale_setting", "name_taken", "last_admin"],
    },
    body: personChange,
    answer: person,
    handle: ({ runtime, caller, params, body }) => changePerson(runtime, caller, params.person_id, body),
  }),
  renewLink: operation({
    permission: "administer",
    scope: aPerson,
    method: "POST",
    route: {
      id: "renewLink",
      path: "/people/{id}/link",
      summary: "Make a link that sets a person's password, and cancel their earlier links",
      statuses: { 201: "The person and the link" },
    },
    answer: personWithLink,
    unmasked: true,
    handle: ({ runtime, caller, params }) => renewLink(runtime, caller, params.person_id),
  }),
  firstAdminLink: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "POST",
    route: {
      id: "createFirstAdminLink",
      path: "/first-admin-link",
      summary: "Make a link that creates the first admin, which turns sign-in on",
      statuses: { 201: "The link" },
      refusals: ["name_taken"],
    },
    answer: oneTimeLink,
    unmasked: true,
    handle: ({ runtime }) => firstAdminLink(runtime),
  }),
};
