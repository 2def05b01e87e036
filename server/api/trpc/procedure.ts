import { initTRPC, type TRPC_ERROR_CODE_KEY, TRPCError } from "@trpc/server";
import type { z } from "zod";
import type { Json } from "../../../core/json/json.ts";
import { measure } from "../../../core/json/measure.ts";
import type { Rule } from "../../../core/protocol/access.ts";
import type { Problem } from "../../../core/protocol/common.ts";
import { parseRequest } from "../../../core/protocol/parse.ts";
import { wireTransformer } from "../../../core/protocol/transformer.ts";
import { Refusal } from "../../../core/refusal.ts";
import { refuseIfLimited } from "../../access/scope.ts";
import { authorise, type Caller } from "../../caller.ts";
import { toRefusal } from "../../http/problems.ts";
import { MaskingEdge } from "../../masking/edge.ts";
import type { Runtime } from "../../runtime.ts";
import { answerOnce, keyedRequest } from "../../store/repeats.ts";

export interface TrpcContext {
  runtime: Runtime;
  caller: Caller;
  /** For streams: aborts when the caller hangs up or the server begins to stop. */
  signal(): AbortSignal;
}

const trpc = initTRPC
  .context<TrpcContext>()
  .meta<{ rule: Rule; unmasked?: true }>()
  .create({
    transformer: wireTransformer,
    isDev: false,
    sse: { ping: { enabled: true, intervalMs: 3000 }, client: { reconnectAfterInactivityMs: 8000 } },
    errorFormatter: ({ shape, error }) => {
      const problem: Problem =
        error.cause instanceof Refusal
          ? error.cause.toProblem()
          : { title: "invalid request", status: shape.data.httpStatus, code: "invalid_request", detail: error.message };
      return { ...shape, message: problem.detail, data: { ...shape.data, problem } };
    },
  });

const CODE_FOR_STATUS: Record<number, TRPC_ERROR_CODE_KEY> = {
  401: "UNAUTHORIZED",
  403: "FORBIDDEN",
  404: "NOT_FOUND",
  409: "CONFLICT",
  413: "PAYLOAD_TOO_LARGE",
  422: "UNPROCESSABLE_CONTENT",
  500: "INTERNAL_SERVER_ERROR",
  503: "SERVICE_UNAVAILABLE",
};

export const router = trpc.router;

interface ProcedureOptions {
  /** The answer is meant to show a secret. */
  unmasked?: true;
  /** It writes no entry to hold its idempotency key, so its first answer is kept for repeats. */
  keepsAnswer?: true;
}

/** There is no other way to make a procedure, so each one declares who may call it. */
export function procedure(rule: Rule, options: ProcedureOptions = {}): typeof trpc.procedure {
  const guarded = trpc.procedure.meta({ rule, ...options }).use(async ({ ctx, next, getRawInput, path, type }) => {
    const { depth } = ctx.runtime.settings.limits;
    try {
      authorise(ctx.caller, rule);
      refuseIfLimited(ctx.caller);
      if (measure(((await getRawInput()) ?? null) as Json).depth > depth) {
        throw new Refusal("too_deep", `The request nests deeper than ${depth} levels.`);
      }
    } catch (error) {
      throw error instanceof Refusal ? toTrpcError(error) : error;
    }
    if (!ctx.caller.masked) {
      const result = await next();
      if (result.ok) return result;
      throw toTrpcError(toRefusal(ctx.runtime, result.error.cause ?? result.error));
    }

    const sent = await getRawInput();
    const edge = new MaskingEdge(ctx.runtime, ctx.caller, sent);
    try {
      const meant = type === "mutation" ? await edge.admit(sent) : sent;
      const result = await next({ getRawInput: async () => meant });
      if (!result.ok) throw result.error.cause ?? result.error;
      if (options.unmasked) return result;
      if (type === "subscription") return { ...result, data: edge.showEach(result.data as AsyncIterable<unknown>) };
      return { ...result, data: await edge.show(result.data, path) };
    } catch (error) {
      const refusal = edge.showRefusal(toRefusal(ctx.runtime, error));
      throw toTrpcError(await refusal.catch((failure) => toRefusal(ctx.runtime, failure)));
    }
  });
  return options.keepsAnswer ? guarded.use(onlyOnce) : guarded;
}

/** It runs inside the masking, so a repeat is masked by the rules of its own time. */
const onlyOnce = trpc.middleware(async ({ ctx, next, getRawInput, path }) => {
  const input = (await getRawInput()) as { dry_run?: boolean } | undefined;
  const request = input?.dry_run ? undefined : keyedRequest(ctx.caller, path, input);
  if (!request) return next();
  return answerOnce(ctx.runtime, request, async () => {
    const result = await next();
    if (!result.ok) throw result.error;
    return { ok: result.ok, marker: result.marker, data: result.data };
  });
});

function toTrpcError(refusal: Refusal): TRPCError {
  return new TRPCError({ code: CODE_FOR_STATUS[refusal.status] ?? "BAD_REQUEST", cause: refusal });
}

/** An input parser that refuses in the same words as the REST routes. Like a route, it shows its `schema`. */
export function checked<Value>(schema: z.ZodType<Value>): (raw: unknown) => Value {
  return Object.assign((raw: unknown) => parseRequest(schema, raw), { schema });
}
