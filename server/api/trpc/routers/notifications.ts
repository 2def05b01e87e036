import { z } from "zod";
import {
  allowedTargets,
  deliveryQuery,
  destinationChange,
  destinationRequest,
} from "../../../../core/protocol/admin/notification.ts";
import { label, pageQuery } from "../../../../core/protocol/common.ts";
import { listDeliveries, redeliver, sendTest } from "../../../notifications/deliveries.ts";
import {
  changeDestination,
  createDestination,
  deleteDestination,
  getAllowedTargets,
  listDestinations,
  setAllowedTargets,
} from "../../../notifications/destinations.ts";
import { checked, procedure, router } from "../procedure.ts";

const named = z.object({ id: label() });

export const notificationsRouter = router({
  destinations: procedure("administer")
    .input(checked(pageQuery))
    .query(({ ctx, input }) => listDestinations(ctx.runtime, input)),
  canEmail: procedure("administer").query(({ ctx }) => ctx.runtime.settings.smtpUrl !== undefined),
  create: procedure("administer", { unmasked: true, keepsAnswer: true })
    .input(checked(destinationRequest))
    .mutation(({ ctx, input }) => createDestination(ctx.runtime, ctx.caller, input)),
  change: procedure("administer")
    .input(checked(destinationChange.extend(named.shape)))
    .mutation(({ ctx, input: { id, ...change } }) => changeDestination(ctx.runtime, ctx.caller, id, change)),
  delete: procedure("administer", { keepsAnswer: true })
    .input(checked(named))
    .mutation(({ ctx, input }) => deleteDestination(ctx.runtime, ctx.caller, input.id)),
  test: procedure("administer", { keepsAnswer: true })
    .input(checked(named))
    .mutation(({ ctx, input }) => sendTest(ctx.runtime, ctx.caller, input.id)),
  deliveries: procedure("administer")
    .input(checked(deliveryQuery))
    .query(({ ctx, input }) => listDeliveries(ctx.runtime, input)),
  redeliver: procedure("administer", { keepsAnswer: true })
    .input(checked(named))
    .mutation(({ ctx, input }) => redeliver(ctx.runtime, ctx.caller, input.id)),
  allowedTargets: procedure("administer").query(({ ctx }) => getAllowedTargets(ctx.runtime)),
  allowTargets: procedure("administer")
    .input(checked(allowedTargets))
    .mutation(({ ctx, input }) => setAllowedTargets(ctx.runtime, ctx.caller, input)),
});
