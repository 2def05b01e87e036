import { checklistRequest } from "../../../../core/protocol/checklist.ts";
import { getChecklist } from "../../../pipelines/checklist.ts";
import { checked, procedure, router } from "../procedure.ts";

export const checklistRouter = router({
  get: procedure("view")
    .input(checked(checklistRequest))
    .query(({ ctx, input }) => getChecklist(ctx.runtime, input)),
});
