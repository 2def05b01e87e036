import { z } from "zod";
import { label, pageQuery, wholeNumber } from "../../../../core/protocol/common.ts";
import { openReviewRequest } from "../../../../core/protocol/review.ts";
import { cancelRequest, changeRequest, sessionQuery } from "../../../../core/protocol/session.ts";
import { openReview } from "../../../commands/reviews.ts";
import { cancelSession, changeSession } from "../../../commands/sessions.ts";
import { diffCheckpoints, getEntry, getRevertPreview, listTimeline } from "../../../queries/entries.ts";
import { getSession, listSessions } from "../../../queries/sessions.ts";
import { checked, procedure, router } from "../procedure.ts";

const named = { session_id: label() };
const seq = wholeNumber();

export const sessionsRouter = router({
  list: procedure.input(checked(sessionQuery)).query(({ ctx, input }) => listSessions(ctx.runtime, input)),
  get: procedure
    .input(checked(z.object({ ...named, at: seq.optional() })))
    .query(({ ctx, input }) => getSession(ctx.runtime, input.session_id, input.at)),
  timeline: procedure
    .input(checked(pageQuery.extend(named)))
    .query(({ ctx, input }) => listTimeline(ctx.runtime, input.session_id, input)),
  entry: procedure
    .input(checked(z.object({ ...named, seq })))
    .query(({ ctx, input }) => getEntry(ctx.runtime, input.session_id, input.seq)),
  diff: procedure
    .input(checked(z.object({ ...named, from: seq, to: seq })))
    .query(({ ctx, input }) => diffCheckpoints(ctx.runtime, input.session_id, input.from, input.to)),
  revertPreview: procedure
    .input(checked(z.object({ ...named, to: seq })))
    .query(({ ctx, input }) => getRevertPreview(ctx.runtime, input.session_id, input.to)),
  change: procedure
    .input(checked(changeRequest.extend(named)))
    .mutation(({ ctx, input: { session_id, ...request } }) =>
      changeSession(ctx.runtime, ctx.caller, session_id, request),
    ),
  openReview: procedure
    .input(checked(openReviewRequest.extend(named)))
    .mutation(({ ctx, input: { session_id, ...request } }) => openReview(ctx.runtime, ctx.caller, session_id, request)),
  cancel: procedure
    .input(checked(cancelRequest.extend(named)))
    .mutation(({ ctx, input: { session_id, ...request } }) =>
      cancelSession(ctx.runtime, ctx.caller, session_id, request),
    ),
});
