import { z } from "zod";
import { label, pageQuery } from "../../../../core/protocol/common.ts";
import { getDelegation, listDelegations } from "../../../delegations/reads.ts";
import { checked, procedure, router } from "../procedure.ts";

export const delegationsRouter = router({
  list: procedure("view")
    .input(checked(pageQuery.extend({ session_id: label() })))
    .query(({ ctx, input }) => listDelegations(ctx.runtime, input.session_id, input)),
  get: procedure("view")
    .input(checked(z.object({ delegation_id: label() })))
    .query(({ ctx, input }) => getDelegation(ctx.runtime, input.delegation_id)),
});
