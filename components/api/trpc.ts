import {
  createTRPCClient,
  httpLink,
  httpSubscriptionLink,
  isTRPCClientError,
  splitLink,
  type TRPCClient,
  type TRPCLink,
} from "@trpc/client";
import { tap } from "@trpc/server/observable";
import { createTRPCContext } from "@trpc/tanstack-react-query";
import { readActor } from "@/components/api/actor.ts";
import { IdempotencyKeys } from "@/components/api/idempotency.ts";
import { fetchOrSignIn } from "@/components/api/sign-in.ts";
import type { Problem } from "@/core/protocol/common.ts";
import { wireTransformer } from "@/core/protocol/transformer.ts";
import type { AppRouter } from "@/server/operations.ts";

export const { TRPCProvider, useTRPC, useTRPCClient } = createTRPCContext<AppRouter>();

function idempotencyLink(): TRPCLink<AppRouter> {
  const keys = new IdempotencyKeys();
  return () =>
    ({ op, next }) => {
      if (op.type !== "mutation") return next(op);
      const key = keys.keyFor(op.path, op.input);
      return next({ ...op, context: { ...op.context, key } }).pipe(
        tap({ next: () => keys.answered(key), error: (error) => isRefusal(error) && keys.answered(key) }),
      );
    };
}

export function createClient(): TRPCClient<AppRouter> {
  const connection = { url: "/api/trpc", transformer: wireTransformer };
  return createTRPCClient<AppRouter>({
    links: [
      idempotencyLink(),
      splitLink({
        condition: (operation) => operation.type === "subscription",
        true: httpSubscriptionLink(connection),
        false: httpLink({
          ...connection,
          fetch: fetchOrSignIn,
          headers: ({ op }) => ({
            "Holdshort-Actor": encodeURIComponent(readActor()),
            "Idempotency-Key": op.context.key as string | undefined,
          }),
        }),
      }),
    ],
  });
}

export function problemOf(error: unknown): Problem | null {
  if (!isTRPCClientError(error)) return null;
  // A request that is turned away before it reaches a procedure, as by a busy server, gets a bare problem.
  const bare = error.meta?.responseJSON as Problem | undefined;
  return (error.data as { problem?: Problem } | undefined)?.problem ?? (typeof bare?.detail === "string" ? bare : null);
}

/** The server judged the request and said no. After any other failure, it may or may not have been carried out. */
export function isRefusal(error: unknown): boolean {
  const status = problemOf(error)?.status ?? 500;
  return status < 500 && status !== 408 && status !== 429;
}

/** The request was recorded as the first of two approvals. */
export function isFirstApproval(error: unknown): boolean {
  const problem = problemOf(error);
  return problem?.code === "second_person_needed" && problem.approval_id !== undefined;
}

/** No answer came from the server, as opposed to a refusal. */
export function isUnreachable(error: unknown): boolean {
  return isTRPCClientError(error) && !error.data && problemOf(error) === null;
}

export function messageOf(error: unknown): string {
  if (isUnreachable(error)) return "The server did not answer. Check that it is running, then try again.";
  return problemOf(error)?.detail ?? (error instanceof Error ? error.message : String(error));
}
