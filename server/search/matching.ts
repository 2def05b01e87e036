import type pg from "pg";
import { inTransaction } from "../db/tables.ts";
import { cleanText, searchable } from "../db/text.ts";
import type { Values } from "../db/values.ts";
import { rowsThatMayHold } from "./blocks.ts";

/** A term in more rows than this is common, and walking the list in its own order soon fills a page. */
const MOST_ROWS_LISTED = 500;
/** Looking up a term reads every signature, so only the longest of a search are tried. */
const MOST_LOOKUPS = 4;

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

export type Listed = "sessions" | "reviews";

/** SQL that holds for some rows of a list's table. */
export type Condition = (values: Values) => string;

/** Runs a list's statement. The planner takes a search for so costly that it would compile it, which takes far longer. */
export async function queryList<Row extends pg.QueryResultRow>(
  pool: pg.Pool,
  statement: pg.QueryConfig,
  matches: Condition | undefined,
): Promise<Row[]> {
  if (!matches) return (await pool.query<Row>(statement)).rows;
  return inTransaction(pool, async (client) => {
    await client.query("SET LOCAL jit = off");
    return (await client.query<Row>(statement)).rows;
  });
}

/** A term is folded only where it is compared, since older reviews and archives hold their text in plain lower case. */
export function asTerm(text: string): string {
  return cleanText(text).toLowerCase();
}

/** Words, and phrases in double quotes. Each is a part of the whole text, so what holds that holds them all. */
export function termsOf(text: string): string[] {
  const whole = asTerm(text);
  const found = [...whole.matchAll(/(?<!\S)"([^"]+)"(?!\S)|\S+/g)].map(([word, phrase]) => phrase ?? word);
  return [...new Set(found)].sort((a, b) => b.length - a.length);
}

/** The rows that hold every term, each in any field. */
export async function holdingAll(pool: pg.Pool, table: Listed, terms: string[]): Promise<Condition> {
  const tried = terms.slice(0, MOST_LOOKUPS);
  for (const rare of tried) {
    const holders = await selectHolders(pool, searchable(rare));
    if (!holders) continue;
    return (values) =>
      terms
        .map((term) =>
          term === rare
            ? orOwnText(table, term, values, `${table}.session_id = ANY (${values.add(holders)}::text[])`)
            : holding(table, term, values),
        )
        .join(" AND ");
  }
  return (values) => terms.map((term) => holding(table, term, values, tried.includes(term))).join(" AND ");
}

/** Reads the text of each row's session. With `bySignature`, which pays where the rows are many, only what may hold the term. */
export function holding(table: Listed, term: string, values: Values, bySignature = false): string {
  const sought = searchable(term);
  const among = bySignature ? `AND row_id <@ ${rowsThatMayHold(sought)}` : "";
  // OFFSET keeps the planner from reading all sessions' text instead.
  const inSession = `EXISTS (SELECT FROM session_search t WHERE t.session_id = ${table}.session_id ${among}
    AND strpos(t.text, ${values.add(sought)}) > 0 OFFSET 0)`;
  return orOwnText(table, term, values, inSession);
}

function orOwnText(table: Listed, term: string, values: Values, inSession: string): string {
  if (table === "sessions") return inSession;
  const inReview = [...new Set([searchable(term), term])].map((spelling) => inOwnText(spelling, values));
  return `(${[...inReview, inSession].join(" OR ")})`;
}

function inOwnText(term: string, values: Values): string {
  // The trigram index pays for each trigram, and a UUID's last twelve characters single it out as well as all of them do.
  const indexed = UUID.test(term) ? term.slice(-12) : term;
  const like = `search LIKE ${values.add(`%${indexed.replace(/[\\%_]/g, "\\$&")}%`)}`;
  return indexed === term ? like : `${like} AND strpos(search, ${values.add(term)}) > 0`;
}

/** The sessions whose text holds a term, unless it is common. */
async function selectHolders(pool: pg.Pool, term: string): Promise<string[] | undefined> {
  const sql = `SELECT session_id FROM unnest(${rowsThatMayHold(term)}) AS span, LATERAL (
      SELECT session_id FROM session_search WHERE row_id >= lower(span) AND row_id < upper(span) AND strpos(text, $1) > 0 OFFSET 0
    ) AS found LIMIT ${MOST_ROWS_LISTED + 1}`;
  const { rows } = await pool.query<{ session_id: string }>(sql, [term]);
  return rows.length > MOST_ROWS_LISTED ? undefined : [...new Set(rows.map((row) => row.session_id))];
}

// An external id that is masked is not in its session's text, and is not found.
const NAMED = `SELECT session_id AS id, session_id, NULL AS review_id FROM sessions WHERE session_id = ANY ($1)
  UNION ALL SELECT external_id, session_id, NULL FROM external_ids e
    WHERE (external_id = ANY ($1) OR lower(external_id) = ANY ($1))
    AND EXISTS (SELECT FROM session_search t WHERE t.session_id = e.session_id AND strpos(text, $2) > 0 OFFSET 0)
  UNION ALL SELECT trace_id, t.session_id, NULL FROM traces t JOIN sessions s ON s.session_id = t.session_id
    WHERE trace_id = ANY ($1)
  UNION ALL SELECT review_id, session_id, review_id FROM reviews WHERE review_id = ANY ($1)`;

interface Named {
  id: string;
  session_id: string | null;
  review_id: string | null;
}

/** The rows that an id names: a session's, an external one, a trace's or a review's. Undefined if it names nothing. */
export async function namedBy(pool: pg.Pool, table: Listed, id: string): Promise<Condition | undefined> {
  const { rows: inAnyCase } = await pool.query<Named>(NAMED, [[cleanText(id), asTerm(id)], searchable(id)]);
  const exact = inAnyCase.filter((row) => row.id === id);
  const rows = exact.length > 0 ? exact : inAnyCase;
  if (rows.length === 0) return undefined;
  const reviews = table === "reviews" ? rows.flatMap((row) => row.review_id ?? []) : [];
  const [column, ids] =
    reviews.length > 0 ? ["review_id", reviews] : ["session_id", rows.flatMap((row) => row.session_id ?? [])];
  return (values) => `${table}.${column} = ANY (${values.add(ids)}::text[])`;
}
