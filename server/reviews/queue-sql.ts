import type pg from "pg";
import { PRIORITIES, SECTIONS } from "../../core/protocol/constants.ts";
import type { ReviewQuery } from "../../core/protocol/reviews/review.ts";
import type { Within } from "../caller.ts";
import type { Prisma, Review } from "../db/generated/client.ts";
import { ifSmall } from "../db/paging.ts";
import { Values } from "../db/values.ts";
import { STANDING_FIRST_APPROVALS } from "../four-eyes/sql.ts";
import { type Condition, queryList } from "../search/matching.ts";
import { inTeam, reviewsOfTeam } from "../teams/sql.ts";

export type QueueRow = Omit<Review, "evidence" | "raw" | "search" | "happened_at"> & { about?: string | null };

export const ABOUT = "(SELECT about FROM sessions s WHERE s.session_id = reviews.session_id) AS about";

/** The order of open reviews, and of the indexes on them. */
const OPEN_ORDER = "section, priority, created_at, review_id";

/** A large decision is left out, though the status says that there is one. */
const COLUMNS = `review_id, session_id, seq, pipeline, kind, status, cause, title, card, agent, priority, claimed_by,
  claimed_until, assigned_to, ${ifSmall("decision")} AS decision, default_action, due_at, created_at, decided_at,
  section, team, reserved, escalate_to, escalate_at, escalated_from, escalated_at,
  rule, rule_outcome, rule_note, routed_by, ${ABOUT}`;

/** A rule is about to decide the others, so nobody need see them. */
const NOT_FOR_A_RULE = "rule_outcome IS DISTINCT FROM 'pending'";

const UNCLAIMED = "(claimed_until IS NULL OR claimed_until <= now())";

/** A change to a session that names no review shows on all of its open ones. */
const APPROVED_ONCE = `SELECT unnest(CASE WHEN a.review_id IS NOT NULL THEN ARRAY[a.review_id]
  ELSE ARRAY(SELECT review_id FROM reviews r WHERE r.session_id = a.session_id) END) FROM ${STANDING_FIRST_APPROVALS}`;

/** A list's filters. Its `q` counts only as the condition that search has made of it. */
export type QueueQuery = Within<ReviewQuery> & { matches?: Condition };

function conditions(query: QueueQuery, actor: string, values: Values): string[] {
  const where = (["session_id", "pipeline", "kind", "rule", "assigned_to"] as const)
    .filter((column) => query[column] !== undefined)
    .map((column) => `${column} = ${values.add(query[column])}`);
  if (query.team !== undefined) where.push(inTeam(values.add(query.team)));
  if (query.within) {
    const own = `pipeline = ANY(${values.add(query.within)}::text[])`;
    // A kept handoff may have been attached to a session of another pipeline than the one that it named.
    where.push(
      own,
      `(session_id IS NULL OR (SELECT s.${own} FROM sessions s WHERE s.session_id = reviews.session_id))`,
    );
  }
  // With `=` the planner may walk the whole queue; ANY and ordering by cause keep it to the index by cause.
  if (query.cause !== undefined) where.push(`cause = ANY(ARRAY[${values.add(query.cause)}::text])`);
  // Written out, since the planner uses a partial index only for a literal.
  if (query.status) where.push(query.status === "open" ? "status = 'open'" : "status = 'decided'");
  if (query.section) where.push(`section = ${SECTIONS.indexOf(query.section)}`);
  // Naming every section lets the index lead to one priority in each.
  if (query.priority)
    where.push(`section IN (${[...SECTIONS.keys()]}) AND priority = ${PRIORITIES.indexOf(query.priority)}`);
  if (query.view === "overdue") where.push("status = 'open' AND due_at <= now()");
  if (query.view === "second_person") where.push(`status = 'open' AND review_id = ANY (ARRAY(${APPROVED_ONCE}))`);
  if (query.view === "mine") {
    const me = values.add(actor);
    where.push(`status = 'open' AND (assigned_to = ${me} OR (claimed_by = ${me} AND claimed_until > now()))`);
  }
  if (query.matches) where.push(query.matches(values));
  return [...where, NOT_FOR_A_RULE];
}

export type QueuePlace = [section: number, priority: number, time: string, id: string];

export function queuePlace(query: ReviewQuery, row: QueueRow): QueuePlace {
  return [
    row.section,
    row.priority,
    ((query.status === "decided" && row.decided_at) || row.created_at).toISOString(),
    row.review_id,
  ];
}

/** Open reviews are worked from the live, most urgent and oldest; what is done is read from the newest. */
export function queueStatement(
  query: QueueQuery,
  actor: string,
  after: QueuePlace | undefined,
  most: number,
  values = new Values(),
): pg.QueryConfig {
  const where = conditions({ ...query, team: undefined }, actor, values);
  const source = query.team === undefined ? "reviews" : reviewsOfTeam(values.add(query.team));
  const decided = query.status === "decided";
  const key = query.status === "open" ? OPEN_ORDER.split(", ") : [decided ? "decided_at" : "created_at", "review_id"];
  if (after) {
    const place = after.slice(-key.length).map((part) => values.add(part));
    // The planner judges a row comparison by its first column: from `section >` it would expect no rows at all.
    where.push(`(${key.join(", ")}) ${decided ? "<=" : ">="} (${place.join(", ")})`, `review_id <> ${place.at(-1)}`);
  }
  const byCause = query.cause !== undefined && query.status === "open" ? "cause, " : "";
  const order = key.map((column) => (decided ? `${column} DESC` : column)).join(", ");
  return {
    text: `SELECT ${COLUMNS} FROM ${source} WHERE ${where.join(" AND ")} ORDER BY ${byCause}${order} LIMIT ${most}`,
    values: values.list,
  };
}

export function selectQueue(pool: pg.Pool, ...statement: Parameters<typeof queueStatement>): Promise<QueueRow[]> {
  return queryList(pool, queueStatement(...statement), statement[0].matches);
}

export type OpenRow = QueueRow & {
  /** Set where the review is behind the cursor, and is listed because its priority changed. */
  change: number | null;
  last_change: number;
};

/**
 * A page of open reviews, led by those whose priority has changed since `seenChange` and that now sort before `after`.
 * It is one statement, so that none can slip from one part to the other in between.
 */
export function selectOpenQueue(
  pool: pg.Pool,
  query: QueueQuery,
  actor: string,
  [after, seenChange]: [QueuePlace, number] | [],
  most: number,
): Promise<OpenRow[]> {
  const values = new Values();
  const parts = [
    `SELECT *, NULL::integer AS change FROM (${queueStatement(query, actor, after, most, values).text}) AS ahead`,
  ];
  if (after) {
    parts.push(`(SELECT ${COLUMNS}, change FROM priority_changes JOIN reviews USING (review_id)
      WHERE change > ${values.add(seenChange)} AND ${conditions(query, actor, values).join(" AND ")}
        AND (${OPEN_ORDER}) < (${after.map((part) => values.add(part)).join(", ")})
      ORDER BY change LIMIT ${most})`);
  }
  const sql = `SELECT *, (SELECT coalesce(max(change), 0) FROM priority_changes) AS last_change
    FROM (${parts.join(" UNION ALL ")}) AS page ORDER BY change NULLS LAST, ${OPEN_ORDER} LIMIT ${most}`;
  return queryList(pool, { text: sql, values: values.list }, query.matches);
}

/** Call it in the transaction that sets the priority, and first. The lock makes changes commit in the order of their numbers. */
export async function notePriorityChange(
  tables: Prisma.TransactionClient,
  reviewIds: string[],
  priority: number,
): Promise<void> {
  await tables.$executeRaw`SELECT pg_advisory_xact_lock('priority_changes'::regclass::oid::bigint)`;
  await tables.$executeRaw`INSERT INTO priority_changes (review_id)
    SELECT review_id FROM reviews WHERE review_id = ANY (${reviewIds}::text[]) AND status = 'open' AND priority <> ${priority}::integer
    FOR KEY SHARE ON CONFLICT (review_id) DO UPDATE SET change = excluded.change`;
}

export interface QueueCounts {
  open: number;
  mine: number;
  overdue: number;
  second_person: number;
}

export async function selectQueueCounts(pool: pg.Pool, actor: string): Promise<QueueCounts> {
  const values = new Values();
  const count = (view: ReviewQuery["view"]): string =>
    `(SELECT count(*)::integer FROM reviews WHERE ${conditions({ view }, actor, values).join(" AND ")}) AS ${view}`;
  const sql = `SELECT (SELECT coalesce(sum(open), 0)::integer FROM review_tallies WHERE open <> 0) AS open, ${count("mine")}, ${count("overdue")}, ${count("second_person")}`;
  return (
    (await pool.query<QueueCounts>(sql, values.list)).rows[0] ?? { open: 0, mine: 0, overdue: 0, second_person: 0 }
  );
}

function claimSql(values: Values, actor: string, claimMs: number, which: string): string {
  return `UPDATE reviews SET claimed_by = ${values.add(actor)},
    claimed_until = now() + ${values.add(claimMs)}::integer * interval '1 millisecond' WHERE ${which} RETURNING ${COLUMNS}`;
}

export async function claimReview(
  pool: pg.Pool,
  reviewId: string,
  actor: string,
  claimMs: number,
  takeOver: boolean,
): Promise<QueueRow | undefined> {
  const values = new Values();
  const free = takeOver ? "true" : `(${UNCLAIMED} OR claimed_by = ${values.add(actor)})`;
  const which = `review_id = ${values.add(reviewId)} AND status = 'open' AND ${free}`;
  return (await pool.query<QueueRow>(claimSql(values, actor, claimMs, which), values.list)).rows[0];
}

/** SKIP LOCKED is what gives people who ask at the same instant different reviews. Without `teams`, none is reserved. */
export async function claimFirstFree(
  pool: pg.Pool,
  query: QueueQuery,
  actor: string,
  claimMs: number,
  teams: string[] | undefined,
): Promise<QueueRow | undefined> {
  const values = new Values();
  const where = conditions({ ...query, status: "open" }, actor, values);
  if (teams) where.push(`(NOT reserved OR ${inTeam(`ANY (${values.add(teams)}::text[])`)})`);
  const which = `review_id = (SELECT review_id FROM reviews WHERE ${where.join(" AND ")} AND ${UNCLAIMED}
    AND (assigned_to IS NULL OR assigned_to = ${values.add(actor)})
    AND review_id <> ALL (ARRAY(${APPROVED_ONCE} AND a.actor = ${values.add(actor)} AND a.review_id IS NOT NULL))
    ORDER BY ${OPEN_ORDER} LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)`;
  const text = claimSql(values, actor, claimMs, which);
  return (await queryList<QueueRow>(pool, { text, values: values.list }, query.matches))[0];
}
