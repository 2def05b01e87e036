import { keys, me, people } from "./access/operations.ts";
import { agUiRoutes } from "./ag-ui/operations.ts";
import { archiveRoutes, data } from "./archive/operations.ts";
import { auditLog, auditRoutes } from "./audit/operations.ts";
import { callRoutes } from "./calls/operations.ts";
import { caseRoutes, cases } from "./cases/operations.ts";
import { delegationRoutes, delegations } from "./delegations/operations.ts";
import { demo } from "./demo/operations.ts";
import { draftRoutes, drafts } from "./drafts/operations.ts";
import { externalIdRoutes, externalIds } from "./external-ids/operations.ts";
import { fixes } from "./fixes/operations.ts";
import { fourEyes } from "./four-eyes/operations.ts";
import { handoffRoutes, handoffs } from "./handoffs/operations.ts";
import type { Routed } from "./http/operation.ts";
import { flatten } from "./http/operation.ts";
import { routerOf } from "./http/procedures.ts";
import { Routes } from "./http/routes.ts";
import { figures } from "./insights/operations.ts";
import { leaseRoutes } from "./leases/operations.ts";
import { live } from "./live/operations.ts";
import { marks } from "./marks/operations.ts";
import { masking } from "./masking/operations.ts";
import { notifications } from "./notifications/operations.ts";
import { pipelineRoutes, pipelines } from "./pipelines/operations.ts";
import { reviewRoutes, reviews } from "./reviews/operations.ts";
import { rules } from "./rules/operations.ts";
import { sessionRoutes, sessions } from "./sessions/operations.ts";
import { sessionPage } from "./sessions/page-operations.ts";
import { stepRoutes } from "./sessions/step-operations.ts";
import { spotChecks } from "./spot-checks/operations.ts";
import { teams } from "./teams/operations.ts";
import { teamwork } from "./teamwork/operations.ts";
import { threadRoutes } from "./threads/operations.ts";
import { traceRoutes } from "./traces/operations.ts";

/** What the dashboard can call. Those of them that have a route are in the REST API too. */
const FOR_DASHBOARD = {
  me,
  live,
  demo,
  sessions: { ...sessions, ...sessionPage },
  reviews,
  handoffs,
  teamwork,
  teams,
  marks,
  spotChecks,
  fourEyes,
  fixes,
  rules,
  cases,
  pipelines,
  delegations,
  drafts,
  externalIds,
  insights: figures,
  audit: auditLog,
  masking,
  people,
  keys,
  notifications,
  data,
};

export const OPERATIONS = flatten({
  ...FOR_DASHBOARD,
  sessionRoutes,
  stepRoutes,
  reviewRoutes,
  callRoutes,
  caseRoutes,
  handoffRoutes,
  pipelineRoutes,
  leaseRoutes,
  delegationRoutes,
  agUiRoutes,
  draftRoutes,
  externalIdRoutes,
  auditRoutes,
  archiveRoutes,
  traceRoutes,
  threadRoutes,
});

export const routes = new Routes(
  OPERATIONS.map(([, one]) => one).filter((one): one is Routed => one.route !== undefined),
);

export const appRouter = routerOf(FOR_DASHBOARD);
export type AppRouter = typeof appRouter;
