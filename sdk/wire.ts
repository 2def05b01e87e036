// The wire's types as a client with native numbers reads and writes them.

import type { Json, JsonObject } from "../core/json/json.ts";
import type * as blames from "../core/protocol/blame.ts";
import type * as common from "../core/protocol/common.ts";
import type * as delegations from "../core/protocol/delegation.ts";
import type * as entries from "../core/protocol/entry.ts";
import type * as leases from "../core/protocol/lease.ts";
import type * as marks from "../core/protocol/mark.ts";
import type * as migrations from "../core/protocol/migration.ts";
import type * as calls from "../core/protocol/reviews/call.ts";
import type * as cards from "../core/protocol/reviews/card.ts";
import type * as fixes from "../core/protocol/reviews/fix.ts";
import type * as reviews from "../core/protocol/reviews/review.ts";
import type * as teamwork from "../core/protocol/reviews/teamwork.ts";
import type * as sessions from "../core/protocol/session.ts";
import type { Native, Written } from "./client/types.ts";

export type JsonValue = Native<Json>;
export type Session<Payload = Native<JsonObject>> = Omit<Native<sessions.Session>, "payload"> & { payload: Payload };
export type SessionSummary = Native<sessions.SessionSummary>;
export type UserContext = Native<sessions.UserContext>;
export type Decision = Native<sessions.Decision>;
export type Entry = Native<entries.Entry>;
export type Answer = Native<entries.Answer>;
export type Call = Native<calls.Call>;
export type Verdict = Native<calls.Verdict>;
export type Card = Native<cards.Card>;
export type Review = Native<reviews.Review>;
export type ReviewSummary = Native<reviews.ReviewSummary>;
export type Cause = fixes.Cause;
export type Fix = Native<fixes.Fix>;
export type FixResult = Native<fixes.FixResult>;
export type SavedFix = Native<fixes.SavedFix>;
export type Comment = teamwork.Comment;
export type Mark = marks.Mark;
export type Blame = Native<blames.Blame>;
export type Effect = Native<sessions.Effect>;
export type Change = Native<common.Change>;
export type MigrationResult = Native<migrations.MigrationResult>;
export type Delegation = Native<delegations.Delegation>;
export type HandoffSpec = Native<delegations.HandoffSpec>;
export type Lease = Native<leases.Lease>;

export type StartRequest = Written<sessions.StartRequest>;
export type StepRequest = Written<sessions.StepRequest>;
export type ImportRequest = Written<sessions.ImportRequest>;
export type DecisionRequest = Written<reviews.DecisionRequest>;
