import { procedure, router } from "./api/trpc/procedure.ts";
import { approvalsRouter, auditRouter } from "./api/trpc/routers/audit.ts";
import { checklistRouter } from "./api/trpc/routers/checklist.ts";
import { dataRouter } from "./api/trpc/routers/data.ts";
import { delegationsRouter } from "./api/trpc/routers/delegations.ts";
import { draftsRouter } from "./api/trpc/routers/drafts.ts";
import { fixesRouter } from "./api/trpc/routers/fixes.ts";
import { insightsRouter } from "./api/trpc/routers/insights.ts";
import { keysRouter } from "./api/trpc/routers/keys.ts";
import { notificationsRouter } from "./api/trpc/routers/notifications.ts";
import { peopleRouter } from "./api/trpc/routers/people.ts";
import { pipelinesRouter } from "./api/trpc/routers/pipelines.ts";
import { reviewsRouter } from "./api/trpc/routers/reviews.ts";
import { secretsRouter } from "./api/trpc/routers/secrets.ts";
import { sessionsRouter } from "./api/trpc/routers/sessions.ts";
import { teamworkRouter } from "./api/trpc/routers/teamwork.ts";
import { demoStatus, removeDemo, startDemo } from "./demo/demo.ts";
import { liveChanges } from "./live/changes.ts";

export const appRouter = router({
  checklist: checklistRouter,
  pipelines: pipelinesRouter,
  reviews: reviewsRouter,
  audit: auditRouter,
  people: peopleRouter,
  data: dataRouter,
  keys: keysRouter,
  approvals: approvalsRouter,
  fixes: fixesRouter,
  insights: insightsRouter,
  notifications: notificationsRouter,
  teamwork: teamworkRouter,
  sessions: sessionsRouter,
  secrets: secretsRouter,
  delegations: delegationsRouter,
  drafts: draftsRouter,
  me: procedure("view").query(({ ctx: { caller } }) => ({
    actor: caller.actor,
    role: caller.role,
    local: caller.id === "local",
    may_reveal: caller.mayReveal,
  })),
  live: { changes: procedure("view").subscription(({ ctx }) => liveChanges(ctx.runtime, ctx.signal())) },
  demo: {
    status: procedure("view").query(({ ctx }) => demoStatus(ctx.runtime)),
    start: procedure("administer").mutation(({ ctx }) => startDemo(ctx.runtime)),
    remove: procedure("administer").mutation(({ ctx }) => removeDemo(ctx.runtime, ctx.caller)),
  },
});

export type AppRouter = typeof appRouter;
