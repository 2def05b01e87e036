import { erasureRequest, retention } from "../../../../core/protocol/admin/data.ts";
import { eraseUser } from "../../../archive/erasure.ts";
import { getRetention, setRetention } from "../../../archive/retention.ts";
import { checked, procedure, router } from "../procedure.ts";

export const dataRouter = router({
  retention: procedure("administer").query(({ ctx }) => getRetention(ctx.runtime)),
  setRetention: procedure("administer")
    .input(checked(retention))
    .mutation(({ ctx, input }) => setRetention(ctx.runtime, ctx.caller, input)),
  erase: procedure("administer", { keepsAnswer: true })
    .input(checked(erasureRequest))
    .mutation(({ ctx, input }) => eraseUser(ctx.runtime, ctx.caller, input)),
});
