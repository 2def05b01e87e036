import { z } from "zod";
import { label } from "../../../../core/protocol/common.ts";
import { attachRequest } from "../../../../core/protocol/handoff.ts";
import { decisionRequest, reviewQuery } from "../../../../core/protocol/reviews/review.ts";
import { attachHandoff } from "../../../handoffs/attach.ts";
import { countReviews, getReview, listReviews } from "../../../reviews/reads.ts";
import { decide } from "../../../reviews/writes.ts";
import { withoutBulk } from "../../../sessions/page.ts";
import { checked, procedure, router } from "../procedure.ts";

const named = { review_id: label() };

export const reviewsRouter = router({
  list: procedure("view")
    .input(checked(reviewQuery))
    .query(({ ctx, input }) => listReviews(ctx.runtime, ctx.caller, input)),
  counts: procedure("view").query(({ ctx }) => countReviews(ctx.runtime, ctx.caller)),
  get: procedure("view")
    .input(checked(z.object(named)))
    .query(({ ctx, input }) => getReview(ctx.runtime, input.review_id)),
  attach: procedure("operate")
    .input(checked(attachRequest.extend(named)))
    .mutation(({ ctx, input: { review_id, ...request } }) =>
      attachHandoff(ctx.runtime, ctx.caller, review_id, request),
    ),
  check: procedure("operate")
    .input(checked(decisionRequest.extend(named)))
    .mutation(async ({ ctx, input: { review_id, ...request } }) => {
      const { session, diff, effects } = await decide(ctx.runtime, ctx.caller, review_id, {
        ...request,
        dry_run: true,
      });
      return { session: session && withoutBulk(session), diff, effects };
    }),
  decide: procedure("operate")
    .input(checked(decisionRequest.extend(named)))
    .mutation(({ ctx, input: { review_id, ...request } }) => decide(ctx.runtime, ctx.caller, review_id, request)),
});
