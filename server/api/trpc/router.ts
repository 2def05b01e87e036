import { demoStatus, removeDemo, startDemo } from "../../commands/demo.ts";
import { liveChanges } from "./live.ts";
import { procedure, router } from "./procedure.ts";
import { approvalsRouter, auditRouter } from "./routers/audit.ts";
import { checklistRouter } from "./routers/checklist.ts";
import { dataRouter } from "./routers/data.ts";
import { delegationsRouter } from "./routers/delegations.ts";
import { draftsRouter } from "./routers/drafts.ts";
import { fixesRouter } from "./routers/fixes.ts";
import { insightsRouter } from "./routers/insights.ts";
import { keysRouter } from "./routers/keys.ts";
import { notificationsRouter } from "./routers/notifications.ts";
import { peopleRouter } from "./routers/people.ts";
import { pipelinesRouter } from "./routers/pipelines.ts";
import { reviewsRouter } from "./routers/reviews.ts";
import { secretsRouter } from "./routers/secrets.ts";
import { sessionsRouter } from "./routers/sessions.ts";
import { teamworkRouter } from "./routers/teamwork.ts";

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
