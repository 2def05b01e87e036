import { z } from "zod";
import { keyRequest } from "../../../../core/protocol/admin/key.ts";
import { label, pageQuery } from "../../../../core/protocol/common.ts";
import { createKey, listKeys, revokeKey } from "../../../access/keys/keys.ts";
import { checked, procedure, router } from "../procedure.ts";

export const keysRouter = router({
  list: procedure("administer")
    .input(checked(pageQuery))
    .query(({ ctx, input }) => listKeys(ctx.runtime, input)),
  create: procedure("administer", { unmasked: true })
    .input(checked(keyRequest))
    .mutation(({ ctx, input }) => createKey(ctx.runtime, ctx.caller, input)),
  revoke: procedure("administer")
    .input(checked(z.object({ key_id: label() })))
    .mutation(({ ctx, input }) => revokeKey(ctx.runtime, ctx.caller, input.key_id)),
});
