import { z } from "zod";
import { approvalNote, auditQuery } from "../../../../core/protocol/admin/audit.ts";
import { label } from "../../../../core/protocol/common.ts";
import { listAudit } from "../../../audit/reads.ts";
import { dismissApproval, giveSecondApproval, listFirstApprovals } from "../../../four-eyes/first-approvals.ts";
import { checked, procedure, router } from "../procedure.ts";

const on = z.union([z.object({ session_id: label() }), z.object({ review_id: label() })]);
const named = approvalNote.extend({ session_id: label(), approval_id: label() });

export const auditRouter = router({
  list: procedure("view")
    .input(checked(auditQuery))
    .query(({ ctx, input }) => listAudit(ctx.runtime, input)),
});

export const approvalsRouter = router({
  list: procedure("view")
    .input(checked(on))
    .query(({ ctx, input }) => listFirstApprovals(ctx.runtime, ctx.caller, input)),
  second: procedure("operate")
    .input(checked(named))
    .mutation(({ ctx, input }) =>
      giveSecondApproval(ctx.runtime, ctx.caller, input.session_id, input.approval_id, input),
    ),
  dismiss: procedure("operate", { keepsAnswer: true })
    .input(checked(named))
    .mutation(({ ctx, input }) => dismissApproval(ctx.runtime, ctx.caller, input.session_id, input.approval_id, input)),
});
