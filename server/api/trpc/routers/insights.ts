import { insightsQuery } from "../../../../core/protocol/reviews/insights.ts";
import { getInsights } from "../../../insights/reads.ts";
import { checked, procedure, router } from "../procedure.ts";

export const insightsRouter = router({
  get: procedure("view")
    .input(checked(insightsQuery))
    .query(({ ctx, input }) => getInsights(ctx.runtime, input)),
});
