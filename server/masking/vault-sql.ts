import type pg from "pg";
import { stringifyJson } from "../../core/json/text.ts";
import { MEGABYTE } from "../../core/limits.ts";
import type { Reach } from "../../core/masking/known.ts";
import type { Pieces } from "../../core/masking/pieces.ts";
import type { Leaf } from "../../core/masking/walk.ts";
import { giveWay } from "../pacing.ts";
import { type EntryRef, parseStored, type StoredEntry } from "../store/history.ts";
import type { ForkPoint, Vault } from "./vault.ts";

const BATCH_BYTES = 4 * MEGABYTE;
/** Each line of a row's secrets holds this many, so that a long list is written and read in pieces. */
const SECRETS_IN_A_LINE = 2000;

export interface StoredVault extends EntryRef {
  session_id: string;
  rules: string;
  late: number;
  forked_from: string | null;
  secrets: string | null;
}

type StoredSecret = [seq: number, reach: Reach, value: Leaf];
/** A row that has holders of names gives them a line of their own. */
type Line = StoredSecret[] | { holders: string[] };

export async function selectVaults(pool: pg.Pool, sessionIds: string[]): Promise<Map<string, StoredVault>> {
  if (sessionIds.length === 0) return new Map();
  const sql = `SELECT session_id, rules, seq, encode(hash, 'hex') AS hash, late, forked_from, secrets
    FROM vaults WHERE session_id = ANY ($1)`;
  const { rows } = await pool.query<StoredVault>(sql, [sessionIds]);
  return new Map(rows.map((row) => [row.session_id, row]));
}

/** Fills an empty vault, unless the row was learned under other rules. */
export function* restore(vault: Vault, stored: StoredVault | undefined): Pieces<void> {
  if (stored?.rules !== vault.rules) {
    // So that whoever learns it again replaces the row, however short the history is.
    if (stored) vault.unsavedBytes = Number.POSITIVE_INFINITY;
    return;
  }
  for (const text of stored.secrets?.split("\n") ?? []) {
    const line = parseStored<Line>(text);
    if (Array.isArray(line)) yield* vault.add(line.map(([seq, reach, value]) => ({ seq, reach, value })));
    else for (const key of line.holders) vault.holders.add(key);
  }
  vault.ref = { seq: stored.seq, hash: stored.hash };
  vault.late = stored.late;
  vault.forkedFrom = stored.forked_from === null ? undefined : parseStored<ForkPoint>(stored.forked_from);
}

// The join with its last entry keeps a removed session's secrets from a new session that has taken its id.
const STORE = `INSERT INTO vaults (session_id, rules, seq, hash, late, forked_from, secrets)
  SELECT v.session_id, v.rules, v.seq, decode(v.hash, 'hex'), v.late, v.forked_from, v.secrets
  FROM json_to_recordset($1)
    AS v(session_id text, rules text, seq integer, hash text, late integer, forked_from text, secrets text),
    LATERAL (SELECT FROM sessions WHERE session_id = v.session_id FOR KEY SHARE SKIP LOCKED) AS kept
  WHERE decode(v.hash, 'hex') = (SELECT hash FROM entries WHERE session_id = v.session_id AND seq = v.seq)
  ORDER BY v.session_id
  ON CONFLICT (session_id) DO UPDATE SET (rules, seq, hash, late, forked_from, secrets) =
    (excluded.rules, excluded.seq, excluded.hash, excluded.late, excluded.forked_from, excluded.secrets)
  WHERE vaults.rules <> excluded.rules OR vaults.seq <= excluded.seq`;

/** A row has only what its own session's entries hold, so that no secret outlives its session in a fork's row. */
export async function storeVaults(pool: pg.Pool, vaults: [sessionId: string, Vault][]): Promise<void> {
  const rows: StoredVault[] = [];
  for (const [session_id, vault] of vaults) {
    const { ref, rules, late, forkedFrom } = vault;
    if (!ref || vault.isPartial) continue;
    vault.unsavedBytes = 0;
    const forked_from = forkedFrom ? stringifyJson(forkedFrom) : null;
    rows.push({ session_id, rules, ...ref, late, forked_from, secrets: await linesOf(vault) });
  }
  if (rows.length > 0) await pool.query(STORE, [JSON.stringify(rows)]);
}

async function linesOf(vault: Vault): Promise<string | null> {
  const [secrets, holders] = [vault.ownSecrets(), [...vault.holders.keys]];
  const lines = holders.length > 0 ? [stringifyJson({ holders })] : [];
  for (let from = 0; from < secrets.length; from += SECRETS_IN_A_LINE) {
    const line = secrets.slice(from, from + SECRETS_IN_A_LINE).map(({ seq, reach, value }) => [seq, reach, value]);
    lines.push(stringifyJson(line));
    await giveWay();
  }
  return lines.join("\n") || null;
}

/** The entries of a session from `after`, which comes without its body, to `upTo`. */
export type Tail = [sessionId: string, after: number, upTo: number];

const TAILS = `SELECT place, seq, body, encode(hash, 'hex') AS hash FROM (
    SELECT *, sum(octet_length(body)) OVER (ORDER BY place, seq) - octet_length(body) AS bytes_before FROM (
      SELECT place::integer, seq, hash, CASE WHEN seq > after THEN body ELSE '' END AS body
      FROM unnest($1::text[], $2::integer[], $3::integer[]) WITH ORDINALITY AS tail(id, after, up_to, place),
        LATERAL (SELECT * FROM entries WHERE session_id = id AND seq BETWEEN after AND up_to OFFSET 0) AS e) AS wanted
    ) AS weighed
  WHERE bytes_before < ${BATCH_BYTES} ORDER BY place, seq`;

/** As much of each as fits in a batch, in their order. The first gets at least one new entry, if it has any. */
export async function selectTails(pool: pg.Pool, tails: Tail[]): Promise<StoredEntry[][]> {
  const columns = [0, 1, 2].map((column) => tails.map((tail) => tail[column]));
  const found = tails.map((): StoredEntry[] => []);
  for (const row of (await pool.query<StoredEntry & { place: number }>(TAILS, columns)).rows)
    found[row.place - 1]?.push(row);
  return found;
}
