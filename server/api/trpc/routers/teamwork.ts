import { z } from "zod";
import { label, pageQuery } from "../../../../core/protocol/common.ts";
import {
  claimNextRequest,
  claimRequest,
  commentRequest,
  triageRequest,
} from "../../../../core/protocol/reviews/teamwork.ts";
import { listComments, listViewers } from "../../../teamwork/reads.ts";
import { addComment, claim, claimNext, noteViewer, releaseClaim, triage } from "../../../teamwork/writes.ts";
import { checked, procedure, router } from "../procedure.ts";

const named = { review_id: label() };
const on = z.union([z.strictObject(named), z.strictObject({ session_id: label() })]);

export const teamworkRouter = router({
  claim: procedure("operate")
    .input(checked(claimRequest.extend(named)))
    .mutation(({ ctx, input }) => claim(ctx.runtime, ctx.caller, input.review_id, input)),
  release: procedure("operate")
    .input(checked(z.object(named)))
    .mutation(({ ctx, input }) => releaseClaim(ctx.runtime, ctx.caller, input.review_id)),
  claimNext: procedure("operate", { keepsAnswer: true })
    .input(checked(claimNextRequest))
    .mutation(({ ctx, input }) => claimNext(ctx.runtime, ctx.caller, input)),
  triage: procedure("operate", { keepsAnswer: true })
    .input(checked(triageRequest))
    .mutation(({ ctx, input }) => triage(ctx.runtime, ctx.caller, input)),
  comments: procedure("view")
    .input(checked(pageQuery.extend({ on })))
    .query(({ ctx, input }) => listComments(ctx.runtime, input.on, input)),
  comment: procedure("operate")
    .input(checked(commentRequest.extend({ on })))
    .mutation(({ ctx, input }) => addComment(ctx.runtime, ctx.caller, input.on, input.text)),
  view: procedure("view")
    .input(checked(z.object({ viewer_id: label(), review_id: label().nullable() })))
    .mutation(({ ctx, input }) => noteViewer(ctx.runtime, ctx.caller, input.viewer_id, input.review_id)),
  viewers: procedure("view")
    .input(checked(z.object({ ...named, viewer_id: label() })))
    .query(({ ctx, input }) => listViewers(ctx.runtime, input.review_id, input.viewer_id)),
});
