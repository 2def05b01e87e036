import { z } from "zod";
import { invitation, personChange } from "../../../../core/protocol/admin/people.ts";
import { label } from "../../../../core/protocol/common.ts";
import { changePerson, listPeople } from "../../../access/people.ts";
import { firstAdminLink, invite, renewLink } from "../../../access/sign-in/links.ts";
import { checked, procedure, router } from "../procedure.ts";

const named = { person_id: label() };

export const peopleRouter = router({
  list: procedure("administer").query(({ ctx }) => listPeople(ctx.runtime)),
  invite: procedure("administer", { unmasked: true })
    .input(checked(invitation))
    .mutation(({ ctx, input }) => invite(ctx.runtime, ctx.caller, input)),
  change: procedure("administer")
    .input(checked(personChange.extend(named)))
    .mutation(({ ctx, input: { person_id, ...change } }) => changePerson(ctx.runtime, ctx.caller, person_id, change)),
  renewLink: procedure("administer", { unmasked: true })
    .input(checked(z.object(named)))
    .mutation(({ ctx, input }) => renewLink(ctx.runtime, ctx.caller, input.person_id)),
  firstAdminLink: procedure("administer", { unmasked: true }).mutation(({ ctx }) => firstAdminLink(ctx.runtime)),
});
