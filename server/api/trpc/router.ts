import { demoStatus, removeDemo, startDemo } from "../../commands/demo.ts";
import { liveChanges } from "./live.ts";
import { procedure, router } from "./procedure.ts";
import { checklistRouter } from "./routers/checklist.ts";
import { delegationsRouter } from "./routers/delegations.ts";
import { fixesRouter } from "./routers/fixes.ts";
import { insightsRouter } from "./routers/insights.ts";
import { pipelinesRouter } from "./routers/pipelines.ts";
import { reviewsRouter } from "./routers/reviews.ts";
import { sessionsRouter } from "./routers/sessions.ts";
import { teamworkRouter } from "./routers/teamwork.ts";

export const appRouter = router({
  checklist: checklistRouter,
  pipelines: pipelinesRouter,
  reviews: reviewsRouter,
  fixes: fixesRouter,
  insights: insightsRouter,
  teamwork: teamworkRouter,
  sessions: sessionsRouter,
  delegations: delegationsRouter,
  live: { changes: procedure.subscription(({ ctx }) => liveChanges(ctx.runtime, ctx.signal())) },
  demo: {
    status: procedure.query(({ ctx }) => demoStatus(ctx.runtime)),
    start: procedure.mutation(({ ctx }) => startDemo(ctx.runtime)),
    remove: procedure.mutation(({ ctx }) => removeDemo(ctx.runtime)),
  },
});

export type AppRouter = typeof appRouter;
