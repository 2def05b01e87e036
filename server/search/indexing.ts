import { isJsonObject, type Json } from "../../core/json/json.ts";
import { type Visitor, walkData } from "../../core/masking/walk.ts";
import type { SessionState } from "../../core/session/state.ts";
import { isOutage } from "../db/errors.ts";
import { searchable } from "../db/text.ts";
import { maskerForStoring } from "../masking/derived.ts";
import type { Runtime } from "../runtime.ts";
import { type SearchRow, selectUnindexed, storeSearchText } from "./sql.ts";

const BATCH = 100;
const CONTEXT_CHARACTERS = 4000;
const PAYLOAD_CHARACTERS = 32_000;
/** Nobody searches inside an image or a hash, and its random characters would take the index a dozen times their size. */
const ENCODED_DATA = /(?<![\w+/=-])([\w+/=-]{100})[\w+/=-]{400,}/g;

/**
 * Brings the search text of changed sessions up to date, off the step path. Returns whether more may be left.
 * A session that is still busy is left for later, unless `quietMs` is 0 because someone is searching now.
 */
export async function indexSessions(runtime: Runtime, quietMs: number): Promise<boolean> {
  const { database, heads } = runtime;
  // Another replica's clock may be ahead of this one.
  const quietSince = new Date(quietMs === 0 ? Date.now() + 86_400_000 : Date.now() - quietMs);
  const sessionIds = await selectUnindexed(database.pool, quietSince, BATCH);
  const rows: SearchRow[] = [];
  for (const session_id of sessionIds) {
    // One damaged session must not stop every search; reading it, or `holdshort verify`, reports the damage.
    const head = await heads.latest(session_id).catch((error) => (isOutage(error) ? Promise.reject(error) : undefined));
    if (!head) continue;
    const masking = await maskerForStoring(runtime, head.state, head);
    rows.push({ session_id, hash: head.hash, text: searchText(head.state, masking) });
  }
  if (rows.length > 0) await storeSearchText(database.pool, rows);
  return sessionIds.length === BATCH;
}

function searchText(state: SessionState, masking: Visitor): string {
  const payload = walkData(state.payload, masking.envelope.child("payload"), masking);
  return `${contextText(state, masking)}\n${searchable(textOf(payload, PAYLOAD_CHARACTERS))}`;
}

export function contextText({ session_id, user_context }: SessionState, masking: Visitor): string {
  const context = walkData(user_context, masking.envelope.child("user_context"), masking);
  return searchable(`${session_id}\n${textOf(context, CONTEXT_CHARACTERS)}`);
}

/** Keys and values, shallow ones first, so that a long conversation does not crowd out the fields beside it. */
function textOf(root: Json, most: number): string {
  const texts = new Set<string>();
  const queue = [root];
  let length = 0;
  const add = (text: string): void => {
    const piece = text.slice(0, most / 4);
    if (!texts.has(piece)) length += piece.length + 1;
    texts.add(piece);
  };
  for (const value of queue) {
    if (length > most) break;
    if (Array.isArray(value)) {
      for (const item of value.slice(0, most - queue.length)) queue.push(item);
    } else if (isJsonObject(value)) {
      for (const key of Object.keys(value).slice(0, most - queue.length)) {
        add(key);
        queue.push(value[key] ?? null);
      }
    } else if (value !== null) {
      add(String(value));
    }
  }
  return [...texts].join("\n").slice(0, most).replace(ENCODED_DATA, "$1");
}
