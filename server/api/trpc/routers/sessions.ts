import { z } from "zod";
import { blameQuery } from "../../../../core/protocol/blame.ts";
import { label, pageQuery, wholeNumber } from "../../../../core/protocol/common.ts";
import { migrateRequest } from "../../../../core/protocol/migration.ts";
import { openReviewRequest } from "../../../../core/protocol/reviews/review.ts";
import { cancelRequest, changeRequest, forkRequest, sessionQuery } from "../../../../core/protocol/session.ts";
import { listExternalIds } from "../../../external-ids/reads.ts";
import { migrateSession } from "../../../pipelines/migrations.ts";
import { openReview } from "../../../reviews/writes.ts";
import { getBlame } from "../../../sessions/blame.ts";
import { diffCheckpoints, getEntry, getRevertPreview, listTimeline } from "../../../sessions/entries.ts";
import { getEditSchemas, getPayload, getPayloadPatch, getSessionHead, withoutBulk } from "../../../sessions/page.ts";
import { getSession, listSessions } from "../../../sessions/reads.ts";
import { cancelSession, changeSession, forkSession } from "../../../sessions/writes.ts";
import { checked, procedure, router } from "../procedure.ts";

const named = { session_id: label() };
const seq = wholeNumber();
const passedStage = z.object({ stage: label(), approved: z.boolean() });

export const sessionsRouter = router({
  list: procedure("view")
    .input(checked(sessionQuery))
    .query(({ ctx, input }) => listSessions(ctx.runtime, input)),
  get: procedure("view")
    .input(checked(z.object({ ...named, at: seq.optional() })))
    .query(({ ctx, input }) => getSession(ctx.runtime, input.session_id, input.at)),
  head: procedure("view")
    .input(checked(z.object(named)))
    .query(({ ctx, input }) => getSessionHead(ctx.runtime, input.session_id)),
  payload: procedure("view")
    .input(checked(z.object({ ...named, at: seq })))
    .query(({ ctx, input }) => getPayload(ctx.runtime, input.session_id, input.at)),
  payloadPatch: procedure("view")
    .input(checked(z.object({ ...named, from: seq, to: seq })))
    .query(({ ctx, input }) => getPayloadPatch(ctx.runtime, input.session_id, input.from, input.to)),
  editSchemas: procedure("view")
    .input(checked(z.object({ ...named, at: seq, past: passedStage.optional(), next: label().optional() })))
    .query(({ ctx, input }) => getEditSchemas(ctx.runtime, input.session_id, input)),
  timeline: procedure("view")
    .input(checked(pageQuery.extend({ ...named, from: seq.optional() })))
    .query(({ ctx, input }) => listTimeline(ctx.runtime, input.session_id, input)),
  entry: procedure("view")
    .input(checked(z.object({ ...named, seq })))
    .query(({ ctx, input }) => getEntry(ctx.runtime, input.session_id, input.seq)),
  diff: procedure("view")
    .input(checked(z.object({ ...named, from: seq, to: seq })))
    .query(({ ctx, input }) => diffCheckpoints(ctx.runtime, input.session_id, input.from, input.to)),
  revertPreview: procedure("view")
    .input(checked(z.object({ ...named, to: seq })))
    .query(({ ctx, input }) => getRevertPreview(ctx.runtime, input.session_id, input.to)),
  change: procedure("operate")
    .input(checked(changeRequest.extend(named)))
    .mutation(({ ctx, input: { session_id, ...request } }) =>
      changeSession(ctx.runtime, ctx.caller, session_id, request),
    ),
  checkChange: procedure("operate")
    .input(checked(changeRequest.extend(named)))
    .mutation(async ({ ctx, input: { session_id, ...request } }) =>
      withoutBulk(await changeSession(ctx.runtime, ctx.caller, session_id, { ...request, dry_run: true })),
    ),
  openReview: procedure("operate")
    .input(checked(openReviewRequest.extend(named)))
    .mutation(({ ctx, input: { session_id, ...request } }) => openReview(ctx.runtime, ctx.caller, session_id, request)),
  blame: procedure("view")
    .input(checked(blameQuery.extend(named)))
    .query(({ ctx, input }) => getBlame(ctx.runtime, input.session_id, input)),
  externalIds: procedure("view")
    .input(checked(z.object(named)))
    .query(({ ctx, input }) => listExternalIds(ctx.runtime, input.session_id)),
  fork: procedure("operate")
    .input(checked(forkRequest.extend({ source_id: label() })))
    .mutation(
      async ({ ctx, input: { source_id, ...request } }) =>
        (await forkSession(ctx.runtime, ctx.caller, source_id, request)).value,
    ),
  migrate: procedure("operate")
    .input(checked(migrateRequest.extend(named)))
    .mutation(({ ctx, input: { session_id, ...request } }) =>
      migrateSession(ctx.runtime, ctx.caller, session_id, request),
    ),
  cancel: procedure("operate")
    .input(checked(cancelRequest.extend(named)))
    .mutation(({ ctx, input: { session_id, ...request } }) =>
      cancelSession(ctx.runtime, ctx.caller, session_id, request),
    ),
});
