import { z } from "zod";
import {
  type AllowedTargets,
  type AllowedTargetsChange,
  DEFAULT_GATHER_SECONDS,
  type Destination,
  type DestinationChange,
  type DestinationKind,
  type DestinationRequest,
  type NewDestination,
  type NotificationEvent,
} from "../../core/protocol/admin/notification.ts";
import type { Page, PageQuery } from "../../core/protocol/common.ts";
import { invalidField, Refusal } from "../../core/refusal.ts";
import { refuseIfChanged } from "../../core/settings.ts";
import type { Identity } from "../caller.ts";
import type { Destination as DestinationRow } from "../db/generated/client.ts";
import { byTime } from "../db/paging.ts";
import { cleanText } from "../db/text.ts";
import { newId } from "../ids.ts";
import type { Runtime } from "../runtime.ts";
import { audit } from "../store/audit-log.ts";
import { describeDifferences } from "../store/differences.ts";
import { ALLOWED_TARGETS, isAllowance, resolveTarget, TargetRefused } from "./guard.ts";
import { newSigningSecret } from "./messages.ts";

export async function listDestinations({ database }: Runtime, query: PageQuery): Promise<Page<Destination>> {
  const list = byTime(query, "created_at", "destination_id", "asc");
  const rows = await database.prisma.destination.findMany({ where: { AND: list.after }, ...list.window });
  return list.page(rows, toDestination);
}

export async function findDestination({ database }: Runtime, id: string): Promise<DestinationRow> {
  const row = await database.prisma.destination.findUnique({ where: { destination_id: cleanText(id) } });
  if (!row) throw new Refusal("not_found", `There is no destination ${id}.`);
  return row;
}

export async function createDestination(
  runtime: Runtime,
  by: Identity,
  request: DestinationRequest,
): Promise<NewDestination> {
  const { kind, name, events, pipelines = [], gather_seconds = DEFAULT_GATHER_SECONDS, enabled = true } = request;
  refuseValuesForWebhook(kind, request);
  const row: DestinationRow = {
    destination_id: newId("dst"),
    kind,
    name,
    target: await checkedTarget(runtime, kind, request.target),
    secret: kind === "webhook" ? newSigningSecret() : null,
    events: [...new Set(events)],
    pipelines,
    teams: request.teams ?? [],
    gather_seconds,
    show_values: request.show_values ?? false,
    enabled,
    disabled_reason: null,
    paused_until: null,
    created_at: new Date(),
  };
  await runtime.database.prisma
    .$transaction(async (tables) => {
      await tables.destination.create({ data: row });
      await audit(tables, by, { action: "setting.changed", what: `added ${describe(row)}` });
    })
    .catch(explainConflict);
  return { ...toDestination(row), signing_secret: row.secret };
}

export async function changeDestination(
  runtime: Runtime,
  by: Identity,
  id: string,
  { expected, ...change }: DestinationChange,
): Promise<Destination> {
  const { destination_id, kind } = await findDestination(runtime, id);
  refuseValuesForWebhook(kind, change);
  const data = {
    ...change,
    events: change.events && [...new Set(change.events)],
    target: change.target && (await checkedTarget(runtime, kind, change.target)),
    disabled_reason: change.enabled === undefined ? undefined : null,
  };
  return runtime.database.prisma
    .$transaction(async (tables) => {
      const where = { destination_id };
      // Writing the row back locks it.
      const before = await tables.destination.update({ where, data: { kind } });
      refuseIfChanged(expected, toDestination(before), data);
      const startsAfresh = (data.enabled && !before.enabled) || (data.target && data.target !== before.target);
      const row = await tables.destination.update({
        where,
        data: startsAfresh ? { ...data, paused_until: null } : data,
      });
      const changes = describeChanges(before, row);
      const what = `the ${kind} destination ${before.name}: ${changes}`;
      if (changes) await audit(tables, by, { action: "setting.changed", what });
      return toDestination(row);
    })
    .catch(explainConflict);
}

export async function deleteDestination(runtime: Runtime, by: Identity, id: string): Promise<void> {
  const row = await findDestination(runtime, id);
  const where = { destination_id: row.destination_id };
  await runtime.database.prisma
    .$transaction(async (tables) => {
      await tables.destination.delete({ where });
      await audit(tables, by, { action: "setting.changed", what: `deleted ${describe(row)}` });
    })
    .catch(explainConflict);
  await runtime.database.prisma.delivery.deleteMany({ where });
}

export async function getAllowedTargets({ stored }: Runtime): Promise<AllowedTargets> {
  return { allowed: await stored.read(ALLOWED_TARGETS) };
}

export async function setAllowedTargets(
  { stored }: Runtime,
  by: Identity,
  { allowed, expected }: AllowedTargetsChange,
): Promise<AllowedTargets> {
  const faulty = allowed.findIndex((entry) => !isAllowance(entry));
  if (faulty >= 0)
    throw invalidField(`/allowed/${faulty}`, "must be a host name, an address or a range such as 10.2.0.0/16");
  const what = (before: string[]): string => {
    refuseIfChanged(expected, { allowed: before }, { allowed });
    return describeDifferences({ "allowed hosts": before }, { "allowed hosts": allowed });
  };
  return { allowed: await stored.set(by, ALLOWED_TARGETS, allowed, what) };
}

function refuseValuesForWebhook(kind: string, { show_values }: DestinationChange): void {
  if (kind === "webhook" && show_values)
    throw invalidField("/show_values", "is only for Slack and email: a webhook's body never holds values");
}

async function checkedTarget(runtime: Runtime, kind: string, target: string): Promise<string> {
  if (kind === "email") {
    const addresses = target.split(",").map((address) => address.trim());
    if (!z.array(z.email({ pattern: z.regexes.html5Email })).safeParse(addresses).success)
      throw invalidField("/target", "must be email addresses with commas between");
    if (!runtime.settings.smtpUrl) throw invalidField("/kind", "cannot be email until HOLDSHORT_SMTP_URL is set");
    return addresses.join(", ");
  }
  const url = URL.canParse(target) ? new URL(target) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw invalidField("/target", "must be an http or https URL");
  // A name that does not resolve yet is let through: every attempt checks again.
  await resolveTarget(url, await runtime.stored.get(ALLOWED_TARGETS)).catch((error: unknown) => {
    if (error instanceof TargetRefused) throw invalidField("/target", `is refused: ${error.message}`);
  });
  return url.href;
}

function explainConflict(error: { code?: string }): never {
  if (error.code === "P2002") throw new Refusal("name_taken", "Another destination has that name.");
  if (error.code === "P2025") throw new Refusal("not_found", "That destination has just been deleted.");
  throw error;
}

function describe({ kind, name, target, events, pipelines, teams, enabled, show_values }: DestinationRow): string {
  const to = kind === "email" ? target : new URL(target).host;
  const whose = teams.length > 0 ? ` of the teams ${teams.join(", ")}` : "";
  const scope = `${events.join(", ")} in ${pipelines.join(", ") || "all pipelines"}${whose}`;
  const values = kind === "webhook" ? "" : `, ${show_values ? "with" : "without"} the values of cards`;
  return `the ${kind} destination ${name} (${enabled ? "on" : "off"}, to ${to}, for ${scope}${values})`;
}

function describeChanges(before: DestinationRow, after: DestinationRow): string {
  const settings = ({
    kind,
    name,
    target,
    events,
    pipelines,
    teams,
    gather_seconds,
    show_values,
    enabled,
  }: DestinationRow) => ({
    name,
    addresses: kind === "email" ? target.split(", ") : [],
    events,
    pipelines: pipelines.length > 0 ? pipelines : ["(all)"],
    teams: teams.length > 0 ? teams : ["(all)"],
    gather_seconds,
    show_values,
    enabled,
  });
  const hasNewUrl = after.kind !== "email" && before.target !== after.target;
  const url = hasNewUrl && `changed the URL to one at ${new URL(after.target).host}`;
  return [describeDifferences(settings(before), settings(after)), url].filter(Boolean).join("; ");
}

/** A Slack URL's path is its credential, and a webhook's may have one in its query or before its host. */
function shownTarget({ kind, target }: DestinationRow): string {
  if (kind === "email") return target;
  const { origin, pathname, search } = new URL(target);
  return kind === "slack" ? `${origin}/…` : `${origin}${pathname}${search && "?…"}`;
}

function toDestination(row: DestinationRow): Destination {
  const { secret: _secret, ...shown } = row;
  return {
    ...shown,
    kind: row.kind as DestinationKind,
    target: shownTarget(row),
    events: row.events as NotificationEvent[],
    paused_until: row.paused_until && row.paused_until > new Date() ? row.paused_until.toISOString() : null,
    created_at: row.created_at.toISOString(),
  };
}
