import { z } from "zod";
import { label, pageQuery } from "../../../../core/protocol/common.ts";
import {
  automationRequest,
  causeQuery,
  fixQuery,
  fixRequest,
  saveFixRequest,
} from "../../../../core/protocol/reviews/fix.ts";
import { listCauses } from "../../../fixes/causes.ts";
import { getFix, listFixes, listFixResults, listSavedFixes } from "../../../fixes/reads.ts";
import { automateFix, deleteSavedFix, saveFix } from "../../../fixes/saved.ts";
import { createFix, resumeFix, stopFix } from "../../../fixes/writes.ts";
import { checked, procedure, router } from "../procedure.ts";

const oneFix = checked(z.object({ fix_id: label() }));
const saved = { saved_fix_id: label() };

export const fixesRouter = router({
  causes: procedure("view")
    .input(checked(causeQuery))
    .query(({ ctx, input }) => listCauses(ctx.runtime, input)),
  create: procedure("operate")
    .input(checked(fixRequest))
    .mutation(({ ctx, input }) => createFix(ctx.runtime, ctx.caller, input)),
  list: procedure("view")
    .input(checked(fixQuery))
    .query(({ ctx, input }) => listFixes(ctx.runtime, input)),
  get: procedure("view")
    .input(oneFix)
    .query(({ ctx, input }) => getFix(ctx.runtime, input.fix_id)),
  results: procedure("view")
    .input(checked(pageQuery.extend({ fix_id: label() })))
    .query(({ ctx, input }) => listFixResults(ctx.runtime, input.fix_id, input)),
  stop: procedure("operate", { keepsAnswer: true })
    .input(oneFix)
    .mutation(({ ctx, input }) => stopFix(ctx.runtime, ctx.caller, input.fix_id)),
  resume: procedure("operate", { keepsAnswer: true })
    .input(oneFix)
    .mutation(({ ctx, input }) => resumeFix(ctx.runtime, ctx.caller, input.fix_id)),
  saved: procedure("view")
    .input(checked(fixQuery))
    .query(({ ctx, input }) => listSavedFixes(ctx.runtime, input)),
  save: procedure("operate", { keepsAnswer: true })
    .input(checked(saveFixRequest))
    .mutation(async ({ ctx, input }) => (await saveFix(ctx.runtime, ctx.caller, input)).value),
  automate: procedure("administer")
    .input(checked(automationRequest.extend(saved)))
    .mutation(({ ctx, input }) => automateFix(ctx.runtime, ctx.caller, input.saved_fix_id, input.daily_cap)),
  deleteSaved: procedure("operate", { keepsAnswer: true })
    .input(checked(z.object(saved)))
    .mutation(({ ctx, input }) => deleteSavedFix(ctx.runtime, ctx.caller, input.saved_fix_id)),
});
