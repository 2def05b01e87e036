import { z } from "zod";
import { isJsonObject } from "../../core/json/json.ts";
import { parseOrNothing } from "../../core/json/text.ts";
import { label, timestamp, wholeNumber } from "../../core/protocol/common.ts";
import { RULE_OUTCOMES } from "../../core/protocol/constants.ts";
import { reviewKind } from "../../core/protocol/reviews/review.ts";

const text = z.string();
const id = label(500);
const hex = text.regex(/^(?:[0-9a-f]{2})+$/, "must be hexadecimal");
const objectText = text.refine(holdsObject, "must hold a JSON object");

/** An export's records by their `type`. Users' JSON stays inside strings, so that it is carried byte for byte. */
export const RECORDS = {
  pipeline: z.object({ name: id, version: id, definition: objectText, created_at: timestamp }),
  session: z.object({ session_id: id, seq: wholeNumber(), head_hash: hex, pipeline_hash: hex.nullish() }),
  entry: z.object({ body: text, hash: hex, idempotency_key: hex.nullish(), request_hash: hex.nullish() }),
  session_end: z.object({ records: wholeNumber(), removed: z.boolean().optional() }),
  review: z.object({
    review_id: id,
    pipeline: text.nullish(),
    kind: reviewKind,
    cause: text,
    title: text,
    agent: text.nullish(),
    evidence: objectText,
    raw: text.nullish(),
    search: text,
    priority: wholeNumber(0, 3),
    assigned_to: text.nullish(),
    claimed_by: text.nullish(),
    claimed_until: timestamp.nullish(),
    due_at: timestamp.nullish(),
    team: text.nullish(),
    reserved: z.boolean().default(false),
    escalate_to: text.nullish(),
    escalate_at: timestamp.nullish(),
    escalated_from: text.nullish(),
    escalated_at: timestamp.nullish(),
    rule: text.nullish(),
    rule_outcome: z.enum(RULE_OUTCOMES).nullish(),
    rule_note: text.nullish(),
    routed_by: text.nullish(),
    callback_url: text.nullish(),
    callback_masked: z.boolean().nullish(),
    decision: objectText.nullish(),
    decided_at: timestamp.nullish(),
    created_at: timestamp,
  }),
  comment: z.object({
    comment_id: id,
    session_id: id.nullish(),
    review_id: id.nullish(),
    actor: text,
    text,
    created_at: timestamp,
  }),
  mark: z.object({
    mark_id: id,
    seq: wholeNumber(),
    agent: id,
    label: label(2000),
    note: text.refine((source) => typeof parseOrNothing(source) === "string", "must hold a JSON string").nullish(),
    actor: text,
    person: text,
    created_at: timestamp,
  }),
  spot_check: z.object({
    check_id: id,
    review_id: id.nullish(),
    seq: wholeNumber(),
    rule: id,
    team: id.nullish(),
    mark_id: id.nullish(),
    created_at: timestamp,
  }),
  external_id: z.object({ system: text, external_id: text }),
  delegation: z.object({
    delegation_id: id,
    key: text.nullish(),
    request_hash: text,
    facts: objectText,
    spec: text,
    created_at: timestamp,
  }),
  saved_fix: z.object({
    saved_fix_id: id,
    name: text,
    cause: text,
    title: text,
    pipeline: text.nullish(),
    repair: objectText,
    created_by: text,
    created_at: timestamp,
  }),
  audit_event: z.object({
    audit_id: id,
    at: timestamp,
    actor: text,
    actor_id: text,
    action: text,
    session_id: text.nullish(),
    review_id: text.nullish(),
    pipeline: text.nullish(),
    what: text,
    why: text.nullish(),
  }),
};

export type RecordType = keyof typeof RECORDS;
export type Fields<Type extends RecordType> = z.infer<(typeof RECORDS)[Type]>;
export type ExportRecord = { [Type in RecordType]: { type: Type; fields: Fields<Type> } }[RecordType];

/** Why a session or record is left out. The rest of the export still goes in. */
export class Unfit extends Error {}

export function readRecord(line: string): ExportRecord {
  const value = parseOrNothing(line);
  if (!isJsonObject(value)) throw new Unfit("a line is not a JSON object");
  const type = String(value.type) as RecordType;
  if (!Object.hasOwn(RECORDS, type)) throw new Unfit(`a record has the unknown type ${type.slice(0, 40)}`);
  const { data, error } = RECORDS[type].safeParse(value);
  const [issue] = error?.issues ?? [];
  if (issue) throw new Unfit(`a record of type ${type} has a bad ${issue.path.join(".")}: ${issue.message}`);
  return { type, fields: data } as ExportRecord;
}

function holdsObject(source: string): boolean {
  return isJsonObject(parseOrNothing(source));
}
