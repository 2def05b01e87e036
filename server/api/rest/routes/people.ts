import {
  invitation,
  oneTimeLink,
  person,
  personChange,
  personWithLink,
} from "../../../../core/protocol/admin/people.ts";
import { pageOf } from "../../../../core/protocol/common.ts";
import { changePerson, listPeople } from "../../../access/people.ts";
import { firstAdminLink, invite, renewLink } from "../../../access/sign-in/links.ts";
import { created, ok, type Route, route } from "../../../http/operation.ts";

export const peopleRoutes: Route[] = [
  route({
    id: "listPeople",
    rule: "administer",
    method: "GET",
    path: "/people",
    summary: "List everyone who has an account",
    answer: pageOf(person),
    statuses: { 200: "All of them, oldest first" },
    handle: async ({ runtime }) => ok({ items: await listPeople(runtime), next_cursor: null }),
  }),
  route({
    id: "invitePerson",
    rule: "administer",
    unmasked: true,
    method: "POST",
    path: "/people",
    summary: "Invite a person",
    body: invitation,
    answer: personWithLink,
    statuses: { 201: "The person, and the link that sets their password" },
    refusals: ["name_taken"],
    handle: async ({ runtime, caller, body }) => created(await invite(runtime, caller, body)),
  }),
  route({
    id: "changePerson",
    rule: "administer",
    method: "PUT",
    path: "/people/{id}",
    summary: "Change a person's name, role or permission to reveal, or deactivate them",
    body: personChange,
    answer: person,
    statuses: { 200: "The person" },
    refusals: ["name_taken", "last_admin"],
    handle: async ({ runtime, caller, params, body }) => ok(await changePerson(runtime, caller, params.id, body)),
  }),
  route({
    id: "renewLink",
    rule: "administer",
    unmasked: true,
    method: "POST",
    path: "/people/{id}/link",
    summary: "Make a link that sets a person's password, and cancel their earlier links",
    answer: personWithLink,
    statuses: { 201: "The person and the link" },
    handle: async ({ runtime, caller, params }) => created(await renewLink(runtime, caller, params.id)),
  }),
  route({
    id: "createFirstAdminLink",
    rule: "administer",
    unmasked: true,
    method: "POST",
    path: "/first-admin-link",
    summary: "Make a link that creates the first admin, which turns sign-in on",
    answer: oneTimeLink,
    statuses: { 201: "The link" },
    refusals: ["name_taken"],
    handle: async ({ runtime }) => created(await firstAdminLink(runtime)),
  }),
];
