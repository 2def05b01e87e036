import type pg from "pg";
import { stringifyJson } from "../../core/json/text.ts";
import { evolve } from "../../core/session/evolve.ts";
import { chainHash } from "../../server/store/heads.ts";
import { parseStored } from "../../server/store/history.ts";

/** Adds entries to a session that has just started, by SQL, with a snapshot at each seq that `hasSnapshot` names. */
export async function seedHistory(database: pg.Pool | pg.Client, id, facts, hasSnapshot = (_seq: number) => false) {
  const sql = "SELECT body, encode(hash, 'hex') AS hash FROM entries WHERE session_id = $1";
  const [start] = (await database.query(sql, [id])).rows;
  const entries = [parseStored<never>(start.body)] as ReturnType<typeof JSON.parse>[];
  const rows = [];
  const snapshots = [];
  let { hash } = start;
  let state = null;
  for (const more of facts) {
    const seq = entries.length;
    const step = more.kind ? {} : { kind: "step", status: "passed", step_index: seq };
    entries.push({ seq, actor: "agent", timestamp: entries[0].timestamp, ...step, ...more });
    const body = stringifyJson(entries[seq]);
    hash = chainHash(hash, body);
    rows.push({ seq, kind: entries[seq].kind, body, hash });
    if (!hasSnapshot(seq)) continue;
    state = entries.slice(state ? state.seq + 1 : 0).reduce((before, entry) => evolve(before, entry), state);
    snapshots.push({ seq, state: stringifyJson(state), hash });
  }
  await database.query(
    `WITH added AS (INSERT INTO entries (session_id, seq, kind, body, hash)
       SELECT $1, seq, kind, body, decode(hash, 'hex') FROM json_to_recordset($2) AS e(seq int, kind text, body text, hash text)),
     taken AS (INSERT INTO snapshots (session_id, seq, state, hash)
       SELECT $1, seq, state, decode(hash, 'hex') FROM json_to_recordset($3) AS s(seq int, state text, hash text))
     UPDATE sessions SET seq = $4, head_hash = decode($5, 'hex') WHERE session_id = $1`,
    [id, JSON.stringify(rows), JSON.stringify(snapshots), rows.length, hash],
  );
  return entries;
}
