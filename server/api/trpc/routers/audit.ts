import { z } from "zod";
import { auditQuery } from "../../../../core/protocol/audit.ts";
import { label } from "../../../../core/protocol/common.ts";
import { giveSecondApproval, listFirstApprovals } from "../../../commands/approvals.ts";
import { listAudit } from "../../../queries/audit.ts";
import { checked, procedure, router } from "../procedure.ts";

const named = { session_id: label() };

export const auditRouter = router({
  list: procedure("view")
    .input(checked(auditQuery))
    .query(({ ctx, input }) => listAudit(ctx.runtime, input)),
});

export const approvalsRouter = router({
  list: procedure("view")
    .input(checked(z.object(named)))
    .query(({ ctx, input }) => listFirstApprovals(ctx.runtime, ctx.caller, input.session_id)),
  second: procedure("operate")
    .input(checked(z.object({ ...named, approval_id: label() })))
    .mutation(({ ctx, input }) => giveSecondApproval(ctx.runtime, ctx.caller, input.session_id, input.approval_id)),
});
