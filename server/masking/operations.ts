import { maskingChange, maskingRules, maskReveal, revealed, revealRequest } from "../../core/protocol/admin/masking.ts";
import { operation } from "../http/operation.ts";
import { aSession, wholeServer } from "../http/scope.ts";
import { aReview } from "../reviews/scope.ts";
import { reveal, revealInReview } from "./reveal.ts";
import { MASKING } from "./vaults.ts";
import { setMaskingRules } from "./writes.ts";

export const masking = {
  reveal: operation({
    permission: "view",
    scope: aSession,
    method: "POST",
    route: {
      id: "revealSecret",
      path: "/sessions/{id}/reveal",
      summary: "Read a masked value. It needs the permission to reveal, and is audited",
      statuses: { 200: "The real value" },
    },
    body: revealRequest,
    answer: revealed,
    unmasked: true,
    handle: ({ runtime, caller, params, body }) => reveal(runtime, caller, params.session_id, body),
  }),
  revealInReview: operation({
    permission: "view",
    scope: aReview,
    method: "POST",
    route: {
      id: "revealInReview",
      path: "/reviews/{id}/reveal",
      summary: "Read a masked value of a review, which need not have a session. It is audited",
      statuses: { 200: "The real value" },
    },
    body: maskReveal,
    answer: revealed.pick({ value: true }),
    unmasked: true,
    handle: ({ runtime, caller, params, body }) => revealInReview(runtime, caller, params.review_id, body),
  }),
  rules: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "GET",
    route: {
      id: "getMaskingRules",
      path: "/settings/masking",
      summary: "Read the paths and keys that are masked in every session",
      statuses: { 200: "The rules" },
    },
    answer: maskingRules,
    handle: ({ runtime }) => runtime.stored.read(MASKING),
  }),
  setRules: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "PUT",
    route: {
      id: "setMaskingRules",
      path: "/settings/masking",
      summary: "Set the paths and keys that are masked in every session",
      statuses: { 200: "The rules" },
      refusals: ["stale_setting"],
    },
    body: maskingChange,
    answer: maskingRules,
    handle: ({ runtime, caller, body }) => setMaskingRules(runtime, caller, body),
  }),
};
