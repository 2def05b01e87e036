import type { TRPCClient } from "@trpc/client";
import type { Change } from "@/core/protocol/common.ts";
import type { AttachRequest } from "@/core/protocol/handoff.ts";
import type { DecisionRequest } from "@/core/protocol/reviews/review.ts";
import type { ChangeRequest, Effect, Session, SessionHead } from "@/core/protocol/session.ts";
import type { AppRouter } from "@/server/operations.ts";

/** The three ways in which a person changes a run. Each names the state that they saw, in `expected_seq`. */
export type Request =
  | ({ to: "decide"; review_id: string } & DecisionRequest)
  | ({ to: "attach"; review_id: string } & AttachRequest)
  | ({ to: "change"; session_id: string } & ChangeRequest);

/** What a request would do. */
export interface Preview {
  /** Only an attachment's has the step log. */
  session: (SessionHead & Partial<Pick<Session, "step_log">>) | null;
  /** Empty for a change, whose dialog works it out as the person types. */
  diff: Change[];
  /** Those that its edit or revert crosses. */
  effects: Effect[];
}

const bodyOf = <Sent extends Request>({ to: _, ...body }: Sent): Omit<Sent, "to"> => body;

export async function tryRequest(
  { reviews, sessions, handoffs }: TRPCClient<AppRouter>,
  request: Request,
): Promise<Preview> {
  if (request.to === "decide") return reviews.check.mutate(bodyOf(request));
  if (request.to === "attach") return handoffs.attach.mutate({ ...bodyOf(request), dry_run: true });
  const { effects = [], ...session } = await sessions.checkChange.mutate(bodyOf(request));
  return { session, diff: [], effects };
}

export async function sendRequest(
  { reviews, sessions, handoffs }: TRPCClient<AppRouter>,
  request: Request,
): Promise<SessionHead | null> {
  if (request.to === "decide") return (await reviews.decide.mutate(bodyOf(request))).session;
  if (request.to === "change") return sessions.change.mutate(bodyOf(request));
  return (await handoffs.attach.mutate(bodyOf(request))).session;
}
