import type { Route } from "../../http/operation.ts";
import { agUiRoutes } from "./routes/ag-ui.ts";
import { auditRoutes } from "./routes/audit.ts";
import { checklistRoutes } from "./routes/checklist.ts";
import { dataRoutes } from "./routes/data.ts";
import { delegationRoutes } from "./routes/delegations.ts";
import { draftRoutes } from "./routes/drafts.ts";
import { externalIdRoutes } from "./routes/external-ids.ts";
import { fixRoutes } from "./routes/fixes.ts";
import { handoffRoutes } from "./routes/handoffs.ts";
import { insightRoutes } from "./routes/insights.ts";
import { keyRoutes } from "./routes/keys.ts";
import { notificationRoutes } from "./routes/notifications.ts";
import { peopleRoutes } from "./routes/people.ts";
import { pipelineRoutes } from "./routes/pipelines.ts";
import { reviewRoutes } from "./routes/reviews.ts";
import { secretRoutes } from "./routes/secrets.ts";
import { sessionRoutes } from "./routes/sessions.ts";
import { stepRoutes } from "./routes/steps.ts";
import { teamworkRoutes } from "./routes/teamwork.ts";
import { workerRoutes } from "./routes/workers.ts";

export const API_BASE = "/api/v1";

export const ROUTES: Route[] = [
  ...sessionRoutes,
  ...stepRoutes,
  ...reviewRoutes,
  ...handoffRoutes,
  ...pipelineRoutes,
  ...checklistRoutes,
  ...workerRoutes,
  ...delegationRoutes,
  ...agUiRoutes,
  ...draftRoutes,
  ...externalIdRoutes,
  ...auditRoutes,
  ...peopleRoutes,
  ...dataRoutes,
  ...keyRoutes,
  ...fixRoutes,
  ...teamworkRoutes,
  ...insightRoutes,
  ...secretRoutes,
  ...notificationRoutes,
];
