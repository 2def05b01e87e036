import type pg from "pg";
import { stringifyJson } from "../../core/json/text.ts";
import type { Visitor } from "../../core/masking/walk.ts";
import type { FixRepair } from "../../core/protocol/reviews/fix.ts";
import { SYSTEM } from "../caller.ts";
import type { Fix as FixRow, SavedFix as SavedFixRow } from "../db/generated/client.ts";
import { insertRows } from "../db/tables.ts";
import { cleanText, searchable } from "../db/text.ts";
import { newId } from "../ids.ts";
import type { ReviewText } from "../masking/review-text.ts";
import { auditRow, maskedText } from "../store/audit-log.ts";
import { parseStored } from "../store/history.ts";

/** Masks the titles, names and notes of these causes' fixes, and gives the notes that it changed, as they were. */
export async function maskFixes(client: pg.ClientBase, masking: Visitor, causes: string[]): Promise<string[]> {
  const notes: string[] = [];
  const maskedRepair = (text: string): string => {
    const repair = parseStored<FixRepair>(text);
    const note = repair.note && masking.prose(repair.note);
    if (note === repair.note) return text;
    notes.push(cleanText(repair.note ?? ""));
    return stringifyJson({ ...repair, note });
  };

  for (const fix of (await client.query<FixRow>("SELECT * FROM fixes WHERE cause = ANY ($1)", [causes])).rows) {
    const { fix_id } = fix;
    const [title, repair] = [maskedText(fix.title, masking), maskedRepair(fix.repair)];
    // An automatic fix acts under its name.
    const actor = fix.actor_id === fix_id ? maskedText(fix.actor, masking) : fix.actor;
    if (title === fix.title && repair === fix.repair && actor === fix.actor) continue;
    await client.query("UPDATE fixes SET (title, repair, actor) = ($2, $3, $4) WHERE fix_id = $1", [
      fix_id,
      title,
      repair,
      actor,
    ]);
    await client.query("UPDATE audit_events SET actor = $3 WHERE actor_id = $1 AND actor = $2", [
      fix_id,
      fix.actor,
      actor,
    ]);
  }
  for (const saved of await selectSaved(client, causes)) {
    const text = {
      name: maskedText(saved.name, masking),
      title: maskedText(saved.title, masking),
      repair: maskedRepair(saved.repair),
    };
    if (text.name !== saved.name || text.title !== saved.title || text.repair !== saved.repair)
      await storeSaved(client, { ...saved, ...text });
  }
  return notes;
}

/** Gives fixes the new title and cause of a review that they were made for. */
export async function followReviews(client: pg.ClientBase, before: ReviewText, after: ReviewText): Promise<void> {
  for (const table of ["fixes", "saved_fixes"]) {
    const sql = `UPDATE ${table} SET title = $3 WHERE cause = $1 AND title = $2 AND title <> $3`;
    await client.query(sql, [before.cause, before.title, after.title]);
  }
  if (after.cause === before.cause) return;
  await client.query("UPDATE fixes SET cause = $2 WHERE cause = $1", [before.cause, after.cause]);

  // The reviews of one cause may part ways, and its saved fixes then stand with each part.
  const isLeft = (await client.query("SELECT FROM reviews WHERE cause = $1 LIMIT 1", [before.cause])).rows.length > 0;
  const there = await selectSaved(client, [after.cause]);
  for (const saved of await selectSaved(client, [before.cause])) {
    const isCopy = there.some(({ repair, created_at }) => repair === saved.repair && +created_at === +saved.created_at);
    if (isCopy) {
      if (!isLeft) await client.query("DELETE FROM saved_fixes WHERE saved_fix_id = $1", [saved.saved_fix_id]);
      continue;
    }
    await storeSaved(client, { ...saved, cause: after.cause });
    if (isLeft) await insertRows(client, "saved_fixes", [{ ...saved, saved_fix_id: newId("saved"), daily_cap: null }]);
    // Text that was stored unfolded differs from today's without any change to its masking.
    if (saved.daily_cap !== null && searchable(after.search) !== searchable(before.search))
      await stopApplying(client, saved);
  }
}

/** Failures that differ only in a masked word have one cause, which may be more than the admin gave leave for. */
async function stopApplying(client: pg.ClientBase, { saved_fix_id, name, pipeline }: SavedFixRow): Promise<void> {
  const why = "Masking has changed which reviews have its cause. Check them, and turn it on again";
  await client.query("UPDATE saved_fixes SET daily_cap = NULL WHERE saved_fix_id = $1", [saved_fix_id]);
  await client.query("UPDATE fixes SET status = 'stopped', reason = $2 WHERE fix_id = $1", [saved_fix_id, why]);
  const what = `stop "${name}" applying by itself`;
  await insertRows(client, "audit_events", [auditRow(SYSTEM, { action: "fix.automated", what, why, pipeline })]);
}

async function selectSaved(client: pg.ClientBase, causes: string[]): Promise<SavedFixRow[]> {
  return (await client.query<SavedFixRow>("SELECT * FROM saved_fixes WHERE cause = ANY ($1) FOR UPDATE", [causes]))
    .rows;
}

// Two names may differ only in what is masked.
const STORE_SAVED = `UPDATE saved_fixes SET cause = $2, title = $4, repair = $5, name = $3 || CASE
    WHEN EXISTS (SELECT FROM saved_fixes WHERE cause = $2 AND name = $3 AND saved_fix_id <> $1)
    THEN ' (' || right($1, 6) || ')' ELSE '' END
  WHERE saved_fix_id = $1`;

async function storeSaved(
  client: pg.ClientBase,
  { saved_fix_id, cause, name, title, repair }: SavedFixRow,
): Promise<void> {
  await client.query(STORE_SAVED, [saved_fix_id, cause, name, title, repair]);
}
