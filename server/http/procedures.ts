import {
  type AnyTRPCProcedure,
  initTRPC,
  type TRPC_ERROR_CODE_KEY,
  type TRPCBuiltRouter,
  TRPCError,
  type TRPCMutationProcedure,
  type TRPCQueryProcedure,
  type TRPCSubscriptionProcedure,
} from "@trpc/server";
import { isJsonObject } from "../../core/json/json.ts";
import type { Problem } from "../../core/protocol/common.ts";
import { wireTransformer } from "../../core/protocol/transformer.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Caller } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { flatten, type Line, type Operation, type Operations } from "./operation.ts";
import { perform } from "./perform.ts";
import { toRefusal } from "./problems.ts";
import { refuseIfTooDeep } from "./request.ts";

const trpc = initTRPC.context<{ runtime: Runtime; caller: Caller; line: Line }>().create({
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

/** A procedure takes its parameters beside the fields of its query or body. */
type Input<Param extends string, Fields> = [Param] extends [never]
  ? unknown extends Fields
    ? // biome-ignore lint/suspicious/noConfusingVoidType: tRPC lets only a void input be left out
      void
    : Fields
  : Record<Param, string> & Fields;

type Procedures<Group> = {
  [Name in keyof Group]: Group[Name] extends Operation<
    infer Verb,
    infer Param,
    infer Query,
    infer Body,
    infer Value,
    infer Streams
  >
    ? Streams extends true
      ? TRPCSubscriptionProcedure<{ input: Input<Param, Query>; output: AsyncIterable<Value>; meta: object }>
      : Verb extends "GET"
        ? TRPCQueryProcedure<{ input: Input<Param, Query>; output: Value; meta: object }>
        : TRPCMutationProcedure<{ input: Input<Param, Body>; output: Value; meta: object }>
    : Procedures<Group[Name]>;
};

export type RouterOf<Group> = TRPCBuiltRouter<(typeof trpc)["_config"]["$types"], Procedures<Group>>;

export function routerOf<Group extends Operations>(group: Group): RouterOf<Group> {
  const procedures = flatten(group).map(([name, operation]) => [name, procedureOf(name, operation)] as const);
  return trpc.router(Object.fromEntries(procedures)) as unknown as RouterOf<Group>;
}

function procedureOf(name: string, operation: Operation): AnyTRPCProcedure {
  const { params } = operation.scope;
  const type = operation.streams ? "subscription" : operation.method === "GET" ? "query" : "mutation";
  const procedure = trpc.procedure.input((input: unknown) => input);
  return (procedure[type] as typeof procedure.query)(async ({ ctx: { runtime, caller, line }, input = {} }) => {
    try {
      refuseIfTooDeep(runtime, input);
      const named = isJsonObject(input) ? input : {};
      const fields =
        named === input ? Object.fromEntries(Object.entries(named).filter(([key]) => !params.includes(key))) : input;
      const sent = { ...line, name, params: params.map((key) => named[key]), query: fields, body: () => fields };
      const { value, pieces } = await perform(runtime, { ...caller }, operation, sent);
      return pieces ?? value;
    } catch (error) {
      const refusal = toRefusal(runtime, error);
      throw new TRPCError({ code: CODE_FOR_STATUS[refusal.status] ?? "BAD_REQUEST", cause: refusal });
    }
  });
}
