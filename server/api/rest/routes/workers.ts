import {
  effectAnswer,
  effectRequest,
  heartbeatAnswer,
  leaseAnswer,
  leaseRequest,
} from "../../../../core/protocol/lease.ts";
import { recordAnswer, recordRequest } from "../../../../core/protocol/record.ts";
import { created, ok, type Route, route } from "../../../http/operation.ts";
import { heartbeat, leaseStages, recordEffect, releaseLease } from "../../../leases/writes.ts";
import { addRecords } from "../../../sessions/records.ts";

export const workerRoutes: Route[] = [
  route({
    id: "leaseStages",
    rule: "work",
    method: "POST",
    path: "/leases",
    summary: "Lease stages that are due, waiting for some if there are none",
    body: leaseRequest,
    answer: leaseAnswer,
    statuses: { 200: "The leases, which may be none" },
    handle: async ({ runtime, caller, body, signal }) =>
      ok({ items: await leaseStages(runtime, caller, body, signal()) }),
  }),
  route({
    id: "heartbeatLease",
    rule: "work",
    method: "POST",
    path: "/leases/{id}/heartbeat",
    summary: "Keep a lease for another lease_ms",
    answer: heartbeatAnswer,
    statuses: { 200: "Kept" },
    refusals: ["lease_lost"],
    handle: async ({ runtime, params }) => ok(await heartbeat(runtime, params.id)),
  }),
  route({
    id: "releaseLease",
    rule: "work",
    method: "DELETE",
    path: "/leases/{id}",
    summary: "Give a lease back, so that another worker can run the stage now",
    statuses: { 204: "The lease has ended" },
    handle: async ({ runtime, params }) => ({ status: 204, value: await releaseLease(runtime, params.id) }),
  }),
  route({
    id: "recordEffect",
    rule: "work",
    method: "POST",
    path: "/sessions/{id}/effects",
    summary: "Record something done to the outside world. It is kept even where the answer is 409",
    body: effectRequest,
    answer: effectAnswer,
    statuses: { 201: "Recorded" },
    refusals: ["lease_lost", "stale_epoch"],
    handle: async ({ runtime, caller, params, body }) => created(await recordEffect(runtime, caller, params.id, body)),
  }),
  route({
    id: "addRecords",
    rule: "work",
    method: "POST",
    path: "/sessions/{id}/records",
    summary: "For adapters: record what an outside engine did, with its own state, starting the session if need be",
    body: recordRequest,
    answer: recordAnswer,
    statuses: { 201: "Recorded, all in one commit" },
    refusals: ["stale_seq", "session_exists", "session_waiting", "session_ended", "illegal_transition", "patch_failed"],
    handle: async ({ runtime, caller, params, body }) => created(await addRecords(runtime, caller, params.id, body)),
  }),
];
