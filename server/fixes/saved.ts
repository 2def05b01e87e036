import { stringifyJson } from "../../core/json/text.ts";
import { TRACED_CAUSE } from "../../core/protocol/constants.ts";
import type { AutomationRequest, SavedFix, SaveFixRequest } from "../../core/protocol/reviews/fix.ts";
import { invalidField, Refusal } from "../../core/refusal.ts";
import { refuseIfChanged } from "../../core/settings.ts";
import { authorise, type Caller } from "../caller.ts";
import { newId } from "../ids.ts";
import type { Runtime } from "../runtime.ts";
import { audit, maskedText } from "../store/audit-log.ts";
import type { Created } from "../store/write.ts";
import { causesForPeople, describeCause, maskerOfCause } from "./causes.ts";
import { toSavedFix } from "./reads.ts";
import { QUEUE_AUTOMATIC_SQL } from "./sql.ts";

/** A saved fix never changes, since an admin may have let exactly this one apply by itself. */
export async function saveFix(
  runtime: Runtime,
  caller: Caller,
  { name: typed, cause, ...request }: SaveFixRequest,
): Promise<Created<SavedFix>> {
  const { savedFix } = runtime.database.prisma;
  const about = await describeCause(runtime, cause);
  if (cause.startsWith(TRACED_CAUSE) && request.action !== "reject")
    throw invalidField("/action", "must be reject, since the runs of this cause were only traced");
  const masking = await maskerOfCause(runtime, about, request, true);
  const name = maskedText(typed, masking);
  const repair = stringifyJson({ ...request, note: request.note && masking.prose(request.note) });
  const data = {
    saved_fix_id: newId("saved"),
    name,
    ...about,
    title: maskedText(about.title, masking),
    repair,
    created_by: caller.actor,
    created_at: new Date(),
  };
  const count = await runtime.database.prisma.$transaction(async (tables) => {
    const added = await tables.savedFix.createMany({ data, skipDuplicates: true });
    if (added.count === 1)
      await audit(tables, caller, { action: "fix.saved", what: `save "${name}"`, pipeline: about.pipeline });
    return added.count;
  });
  const row = await savedFix.findUniqueOrThrow({ where: { cause_name: { cause, name } } });
  await masking.settle();
  if (row.repair !== repair)
    throw new Refusal(
      "name_taken",
      `This cause has another saved fix called ${name}. Choose another name, or delete that one.`,
    );
  runtime.changes.announce({ reviews: true });
  return { value: toSavedFix(row, await causesForPeople(runtime, [row])), created: count === 1 };
}

/** With a cap it applies by itself from now on; without one it stops doing so. */
export async function automateFix(
  runtime: Runtime,
  caller: Caller,
  saved_fix_id: string,
  { daily_cap: dailyCap, expected }: AutomationRequest,
): Promise<SavedFix> {
  const found = await runtime.database.prisma.savedFix.findUnique({ where: { saved_fix_id } });
  if (dailyCap !== undefined && found && (await causesForPeople(runtime, [found])).has(found.cause)) {
    const detail =
      "A fix cannot decide approvals, questions or flags by itself, since those of one cause differ in their values.";
    throw new Refusal("invalid_action", detail);
  }
  const saved = await runtime.database.prisma.$transaction(async (tables) => {
    // Writing the row back locks it.
    const [row] = await tables.savedFix.updateManyAndReturn({ where: { saved_fix_id }, data: { saved_fix_id } });
    if (!row) throw new Refusal("not_found", `There is no saved fix ${saved_fix_id}. GET /saved-fixes lists them.`);
    const data = { daily_cap: dailyCap ?? null };
    refuseIfChanged(expected, { daily_cap: row.daily_cap }, data);
    const { name, cause, title, pipeline, repair } = row;
    const standing =
      dailyCap === undefined
        ? { status: "stopped", reason: "It no longer applies by itself" }
        : { status: "running", reason: null };
    const fix = {
      fix_id: saved_fix_id,
      cause,
      title,
      pipeline,
      repair,
      actor: `fix: ${name}`,
      actor_id: saved_fix_id,
      created_at: new Date(),
      ...standing,
    };
    if (dailyCap !== undefined) await tables.fix.createMany({ data: fix, skipDuplicates: true });
    await tables.fix.updateMany({ where: { fix_id: saved_fix_id }, data: standing });
    const what =
      dailyCap === undefined
        ? `stop "${name}" applying by itself`
        : `let "${name}" apply by itself, ${dailyCap} times a day`;
    await audit(tables, caller, { action: "fix.automated", what, pipeline });
    return tables.savedFix.update({ where: { saved_fix_id }, data });
  });
  runtime.changes.announce({ reviews: true });
  return toSavedFix(saved, await causesForPeople(runtime, [saved]));
}

export async function deleteSavedFix(runtime: Runtime, caller: Caller, saved_fix_id: string): Promise<void> {
  await runtime.database.prisma.$transaction(async (tables) => {
    const saved = await tables.savedFix.findUnique({ where: { saved_fix_id } });
    if (!saved) return;
    if (saved.daily_cap !== null) authorise(caller, "administer");
    await tables.savedFix.deleteMany({ where: { saved_fix_id } });
    await tables.fix.updateMany({
      where: { fix_id: saved_fix_id },
      data: { status: "stopped", reason: "Its saved fix was deleted" },
    });
    await audit(tables, caller, { action: "fix.deleted", what: `delete "${saved.name}"`, pipeline: saved.pipeline });
  });
  runtime.changes.announce({ reviews: true });
}

export async function queueAutomaticFixes({ database: { prisma } }: Runtime): Promise<void> {
  const stopped = await prisma.fix.findMany({
    where: { status: "stopped", fix_id: { startsWith: "saved_" } },
    select: { fix_id: true },
  });
  const where = { daily_cap: { not: null }, saved_fix_id: { notIn: stopped.map(({ fix_id }) => fix_id) } };
  for (const { saved_fix_id, cause, daily_cap } of await prisma.savedFix.findMany({ where })) {
    await prisma.$transaction(async (tables) => {
      // Writing the row back locks it, and finds out whether it was turned off a moment ago.
      const { count } = await tables.savedFix.updateMany({ where: { saved_fix_id, daily_cap }, data: { daily_cap } });
      if (count === 1) await tables.$executeRawUnsafe(QUEUE_AUTOMATIC_SQL, saved_fix_id, cause, daily_cap);
    });
  }
}
