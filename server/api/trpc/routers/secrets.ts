import { maskingRules, revealRequest } from "../../../../core/protocol/admin/masking.ts";
import { label } from "../../../../core/protocol/common.ts";
import { MASKING } from "../../../masking/vaults.ts";
import { reveal, setMaskingRules } from "../../../masking/writes.ts";
import { checked, procedure, router } from "../procedure.ts";

export const secretsRouter = router({
  reveal: procedure("view", { unmasked: true })
    .input(checked(revealRequest.extend({ session_id: label() })))
    .mutation(({ ctx, input }) => reveal(ctx.runtime, ctx.caller, input.session_id, input)),
  rules: procedure("administer").query(({ ctx }) => ctx.runtime.stored.get(MASKING)),
  setRules: procedure("administer")
    .input(checked(maskingRules))
    .mutation(({ ctx, input }) => setMaskingRules(ctx.runtime, ctx.caller, input)),
});
