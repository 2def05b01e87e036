import { z } from "zod";
import {
  allowedTargets,
  allowedTargetsChange,
  delivery,
  deliveryQuery,
  destination,
  destinationChange,
  destinationRequest,
  newDestination,
} from "../../core/protocol/admin/notification.ts";
import { pageOf, pageQuery } from "../../core/protocol/common.ts";
import { operation } from "../http/operation.ts";
import { wholeServer } from "../http/scope.ts";
import { listDeliveries, redeliver, sendTest } from "./deliveries.ts";
import {
  changeDestination,
  createDestination,
  deleteDestination,
  getAllowedTargets,
  listDestinations,
  setAllowedTargets,
} from "./destinations.ts";

const byId = wholeServer("id");

export const notifications = {
  destinations: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "GET",
    route: {
      id: "listDestinations",
      path: "/destinations",
      summary: "List where notifications go",
      statuses: { 200: "A page of destinations" },
    },
    query: pageQuery,
    answer: pageOf(destination),
    handle: ({ runtime, query }) => listDestinations(runtime, query),
  }),
  canEmail: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "GET",
    answer: z.boolean(),
    handle: ({ runtime }) => runtime.settings.smtpUrl !== undefined,
  }),
  create: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "POST",
    route: {
      id: "createDestination",
      path: "/destinations",
      summary: "Add a webhook, a Slack channel or email addresses",
      statuses: { 201: "The destination, with a webhook's signing secret" },
      refusals: ["name_taken"],
    },
    body: destinationRequest,
    answer: newDestination,
    unmasked: true,
    keepsAnswer: true,
    handle: ({ runtime, caller, body }) => createDestination(runtime, caller, body),
  }),
  change: operation({
    permission: "administer",
    scope: byId,
    method: "PUT",
    route: {
      id: "changeDestination",
      path: "/destinations/{id}",
      summary: "Change the fields given, or turn a destination on or off",
      statuses: { 200: "The destination" },
      refusals: ["stale_setting", "name_taken"],
    },
    body: destinationChange,
    answer: destination,
    handle: ({ runtime, caller, params, body }) => changeDestination(runtime, caller, params.id, body),
  }),
  delete: operation({
    permission: "administer",
    scope: byId,
    method: "DELETE",
    route: {
      id: "deleteDestination",
      path: "/destinations/{id}",
      summary: "Delete a destination and its deliveries",
      statuses: { 204: "Deleted" },
    },
    keepsAnswer: true,
    handle: ({ runtime, caller, params }) => deleteDestination(runtime, caller, params.id),
  }),
  test: operation({
    permission: "administer",
    scope: byId,
    method: "POST",
    route: {
      id: "testDestination",
      path: "/destinations/{id}/test",
      summary: "Send a test now",
      statuses: { 200: "How it went" },
    },
    answer: delivery,
    keepsAnswer: true,
    handle: ({ runtime, caller, params }) => sendTest(runtime, caller, params.id),
  }),
  deliveries: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "GET",
    route: {
      id: "listDeliveries",
      path: "/deliveries",
      summary: "Read the delivery log, newest first",
      statuses: { 200: "A page of deliveries" },
    },
    query: deliveryQuery,
    answer: pageOf(delivery),
    handle: ({ runtime, query }) => listDeliveries(runtime, query),
  }),
  redeliver: operation({
    permission: "administer",
    scope: byId,
    method: "POST",
    route: {
      id: "redeliverNotification",
      path: "/deliveries/{id}/redeliver",
      summary: "Send a delivery again under the same id",
      statuses: { 200: "The delivery, queued" },
    },
    answer: delivery,
    keepsAnswer: true,
    handle: ({ runtime, caller, params }) => redeliver(runtime, caller, params.id),
  }),
  allowedTargets: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "GET",
    route: {
      id: "getAllowedTargets",
      path: "/settings/allowed-targets",
      summary: "Read which private targets may be called",
      statuses: { 200: "The list" },
    },
    answer: allowedTargets,
    handle: ({ runtime }) => getAllowedTargets(runtime),
  }),
  allowTargets: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "PUT",
    route: {
      id: "setAllowedTargets",
      path: "/settings/allowed-targets",
      summary: "Set which private targets may be called",
      statuses: { 200: "The list" },
      refusals: ["stale_setting"],
    },
    body: allowedTargetsChange,
    answer: allowedTargets,
    handle: ({ runtime, caller, body }) => setAllowedTargets(runtime, caller, body),
  }),
};
