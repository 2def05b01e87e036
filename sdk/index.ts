export { z } from "zod";
export { ExactNumber, isExactNumber } from "../core/json/json.ts";
export { JsonError, parseJson, stringifyJson } from "../core/json/text.ts";
export type { ApiKey, KeyRequest, NewKey } from "../core/protocol/admin/key.ts";
export type { CallbackEvent, Delivery, Destination, WebhookEvent } from "../core/protocol/admin/notification.ts";
export type { Rule } from "../core/protocol/admin/rule.ts";
export type { RulesPreview } from "../core/protocol/admin/rule-preview.ts";
export type { KnownTeam, Team } from "../core/protocol/admin/team.ts";
export type { FieldError, Page, Problem } from "../core/protocol/common.ts";
export { END } from "../core/protocol/constants.ts";
export type { ExternalId } from "../core/protocol/external-id.ts";
export type { OwnRouting, Routing } from "../core/protocol/reviews/routing.ts";
export type { Budget } from "../core/protocol/usage.ts";
export { type ApprovalOptions, requireApproval } from "./approval/require-approval.ts";
export type { CaseResult } from "./cases/test-case.ts";
export {
  type CallOptions,
  type Client,
  type ClientOptions,
  createClient,
  type Listing,
  type WaitOptions,
} from "./client.ts";
export type { Criterion } from "./delegation/criteria.ts";
export type { DelegateOptions } from "./delegation/delegator.ts";
export { parseSpec, renderSpec, renderSystemMessage } from "./delegation/text.ts";
export { HoldshortError, NonRetryableError, ReplayError } from "./errors.ts";
export type { Migrated, MigrateOptions } from "./pipeline/migrate.ts";
export type { ApproveOptions, AskOptions, Backoff, EffectOptions, Gate, Step } from "./pipeline/stage.ts";
export { type PayloadOf, type Pipeline, pipeline, type Shape, type StartOptions } from "./pipeline.ts";
export type { Replay, ReplayOptions } from "./replay.ts";
export type * from "./wire.ts";
export type { Worker, WorkOptions } from "./worker.ts";
