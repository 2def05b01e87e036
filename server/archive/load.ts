import type pg from "pg";
import { compileContract } from "../../core/contracts/contract.ts";
import {
  describeCount,
  EXPORT_FORMAT,
  type ImportPart,
  type Restoration,
  type RestoreRequest,
} from "../../core/protocol/admin/data.ts";
import { parseRequest } from "../../core/protocol/parse.ts";
import { type PipelineDefinition, pipelineDefinition } from "../../core/protocol/pipeline.ts";
import { invalidField, Refusal } from "../../core/refusal.ts";
import type { Identity } from "../caller.ts";
import { insertRows, inTransaction, UNLESS_PRESENT } from "../db/tables.ts";
import { ALL_PIPELINES, NOTE_RULE_CHANGE, selectRulesVersion } from "../masking/rule-changes.ts";
import { giveWay } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { auditRow } from "../store/audit-log.ts";
import { EVERYTHING } from "../store/changes.ts";
import { parseStored } from "../store/history.ts";
import { Batch } from "./batch.ts";
import { Definitions, selectDefinition } from "./definitions.ts";
import { definitionHash } from "./export.ts";
import { type Destination, SessionLoader } from "./load-session.ts";
import { type ExportRecord, type Fields, readRecord, Unfit } from "./records.ts";

type Records = AsyncGenerator<ExportRecord | Unfit>;

interface Load extends Destination {
  done: Restoration;
  /** The pipelines to which it brings rules, or text that was masked by another server's. */
  unmasked: Set<string>;
}

export async function stagePart({ database }: Runtime, importId: string, { part, text }: ImportPart): Promise<void> {
  const sql = `INSERT INTO import_parts (import_id, part, text) VALUES ($1, $2, $3)
    ON CONFLICT (import_id, part) DO UPDATE SET text = excluded.text`;
  await database.pool.query(sql, [importId, part, text]);
}

export async function dropAbandonedParts({ database }: Runtime): Promise<void> {
  await database.pool.query(`DELETE FROM import_parts WHERE import_id IN (
    SELECT import_id FROM import_parts GROUP BY import_id HAVING max(created_at) < now() - interval '1 hour' LIMIT 1)`);
}

/** Loads one stretch of an export in one transaction. What does not fit is reported, and leaves no trace. */
export async function loadExport(
  { database, changes, vaults }: Runtime,
  by: Identity,
  importId: string,
  request: RestoreRequest,
): Promise<Restoration> {
  if (request.format > EXPORT_FORMAT)
    throw invalidField("/format", `is ${request.format}, and this server reads up to ${EXPORT_FORMAT}: upgrade it`);
  const { listed: masking, version } = await vaults.rules();
  const restored = await inTransaction(database.pool, async (client) => {
    // The triggers that queue notifications look for this: what is loaded is no news.
    await client.query("SET LOCAL holdshort.restoring = 'on'; SAVEPOINT stretch");
    const load = (batch: Batch): Promise<Load> =>
      loadAll({ batch, definitions: new Definitions(client), masking }, recordsIn(client, importId, request));
    const { done, unmasked } = await load(new Batch(client, "together")).catch(async (error: unknown) => {
      asUnfit(error);
      await client.query("ROLLBACK TO SAVEPOINT stretch");
      return load(new Batch(client, "apart"));
    });
    await client.query("DELETE FROM import_parts WHERE import_id = $1", [importId]);
    if (done.sessions + done.records === 0) return done;
    if ((await selectRulesVersion(client)) !== version) unmasked.add(ALL_PIPELINES);
    for (const pipeline of unmasked) await client.query(NOTE_RULE_CHANGE, [pipeline]);
    const what = `restore ${describeCount(done.sessions, "session")} and ${describeCount(done.records, "other record")}`;
    await insertRows(client, "audit_events", [auditRow(by, { action: "data.imported", what })]);
    return done;
  });
  changes.publish(EVERYTHING);
  return restored;
}

async function loadAll(destination: Destination, records: Records): Promise<Load> {
  const { batch } = destination;
  const done: Restoration = { sessions: 0, unchanged: 0, records: 0, problems: [] };
  const load = { ...destination, done, unmasked: new Set<string>() };
  for await (const record of records) {
    if (record instanceof Unfit) done.problems.push(record.message);
    else
      await batch.part(() =>
        record.type === "session" ? loadSession(load, record.fields, records) : loadOther(load, record),
      );
  }
  await batch.write();
  done.records += batch.auditEventsAdded;
  return load;
}

async function* recordsIn(client: pg.ClientBase, importId: string, { parts = 0, text }: RestoreRequest): Records {
  let rest = "";
  for (let part = 0; part <= parts; part += 1) {
    const lines = (part < parts ? await selectPart(client, importId, part) : `${text}\n`).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) {
      await giveWay();
      if (line.trim() !== "") yield orUnfit(line);
    }
  }
}

function orUnfit(line: string): ExportRecord | Unfit {
  try {
    return readRecord(line);
  } catch (error) {
    return asUnfit(error);
  }
}

async function selectPart(client: pg.ClientBase, importId: string, part: number): Promise<string> {
  const sql = "SELECT text FROM import_parts WHERE import_id = $1 AND part = $2";
  const [row] = (await client.query<{ text: string }>(sql, [importId, part])).rows;
  if (!row) throw invalidField("/parts", `counts part ${part}, which is not here: import the file again`);
  return row.text;
}

/** Takes the session's records up to its end, whatever becomes of it. */
async function loadSession(load: Load, listed: Fields<"session">, records: Records): Promise<void> {
  const { batch, done } = load;
  const session = new SessionLoader(load, listed);
  let unfit: Unfit | undefined;
  // At once, since a failed statement lets no other run, not even the one for the stretch's next part.
  const note = async (error: unknown): Promise<undefined> => {
    const found = asUnfit(error);
    if (!unfit) await batch.undo();
    unfit ??= found;
  };
  const present = await session.isPresent().catch(note);
  let end: Fields<"session_end"> | undefined;
  let count = 0;
  for (let next = await records.next(); !next.done; next = await records.next()) {
    const record = next.value;
    if (record instanceof Unfit) await note(record);
    else if (record.type === "session_end") {
      end = record.fields;
      break;
    } else if (!present && !unfit) await session.add(record).catch(note);
    count += 1;
  }
  if (end?.records !== count) await note(new Unfit("some of its records are missing"));
  if (!present && !unfit) await session.finish().catch(note);

  if (end?.removed) return batch.undo();
  if (unfit) done.problems.push(`session ${listed.session_id} was left out: ${unfit.message}`);
  else done[present ? "unchanged" : "sessions"] += 1;
}

async function loadOther(load: Load, record: ExportRecord): Promise<void> {
  const { batch, done, unmasked } = load;
  try {
    const { type, fields } = record;
    if (type === "audit_event") await batch.add("audit_events", fields);
    else if ((await insertOther(load, record)) > 0) {
      done.records += 1;
      if (type === "review" || type === "saved_fix") unmasked.add(fields.pipeline ?? ALL_PIPELINES);
      if (type === "pipeline" && parseStored<PipelineDefinition>(fields.definition).sensitive)
        unmasked.add(fields.name);
    }
  } catch (error) {
    done.problems.push(`a record of type ${record.type} was left out: ${asUnfit(error).message}`);
    await batch.undo();
  }
}

async function insertOther({ batch, definitions }: Load, { type, fields }: ExportRecord): Promise<number> {
  const { client } = batch;
  const add = (table: string, row: object): Promise<number> => insertRows(client, table, [row], UNLESS_PRESENT);
  switch (type) {
    case "pipeline": {
      const { name, version, definition } = fields;
      compileContract(name, version, parseRequest(pipelineDefinition, parseStored(definition)));
      const added = await add("pipeline_versions", fields);
      definitions.forget();
      const here = (await selectDefinition(client, name, version)) ?? definition;
      if (definitionHash(here) === definitionHash(definition)) return added;
      throw new Unfit(`version ${version} of ${name} has another definition here`);
    }
    case "review":
      return add("reviews", { ...fields, status: fields.decision ? "decided" : "open" });
    case "comment":
      return add("comments", fields);
    case "saved_fix":
      return add("saved_fixes", fields);
    default:
      throw new Unfit("it belongs to no session");
  }
}

/** Throws again whatever is not the records' own fault. Postgres files bad values under 22 and conflicts under 23. */
function asUnfit(error: unknown): Unfit {
  if (error instanceof Unfit) return error;
  const isRefused = error instanceof Error && "code" in error && /^2[23]\w{3}$/.test(String(error.code));
  if (isRefused || error instanceof Refusal) return new Unfit(error.message);
  throw error;
}
