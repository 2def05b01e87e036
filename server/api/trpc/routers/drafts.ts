import { z } from "zod";
import { label } from "../../../../core/protocol/common.ts";
import { listDrafts } from "../../../drafts/reads.ts";
import { checked, procedure, router } from "../procedure.ts";

export const draftsRouter = router({
  ofSession: procedure("view")
    .input(checked(z.object({ session_id: label() })))
    .query(({ ctx, input }) => listDrafts(ctx.runtime, input.session_id)),
});
