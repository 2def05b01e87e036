import type pg from "pg";
import type { KnownTeam } from "../../core/protocol/admin/team.ts";
import type { Review } from "../db/generated/client.ts";
import { LINEAGE } from "../rules/sql.ts";
import type { Reservation } from "./members.ts";

/** An agent can name any team, so a list of them needs an end. */
const MOST_NAMES = 200;
const MOST_EARLIER = 200;

/** A review stays in the view of the team that it was escalated from. */
export function inTeam(name: string): string {
  return `(team = ${name} OR escalated_from = ${name})`;
}

/** The reviews in one team's view. Unlike `inTeam`, it lets two indexes be merged, so that a page needs no sort. */
export function reviewsOfTeam(name: string): string {
  return `(SELECT * FROM (SELECT *, team AS seen_by FROM reviews UNION ALL SELECT *, escalated_from FROM reviews) AS seen
    WHERE seen_by = ${name}) AS reviews`;
}

export interface TeamCount {
  name: string;
  open: number;
}

export async function selectTeamCounts(pool: pg.Pool): Promise<TeamCount[]> {
  const count = (column: string): string => `SELECT ${column} AS name, count(*) AS open FROM reviews
    WHERE status = 'open' AND ${column} IS NOT NULL AND rule_outcome IS DISTINCT FROM 'pending' GROUP BY 1`;
  const sql = `SELECT name, sum(open)::integer AS open FROM (${count("team")} UNION ALL ${count("escalated_from")}) AS counts
    GROUP BY name ORDER BY 2 DESC, name LIMIT ${MOST_NAMES}`;
  return (await pool.query<TeamCount>(sql)).rows;
}

export interface Use {
  name: string;
  source: KnownTeam["named_by"][number];
}

export async function selectTeamsInUse(pool: pg.Pool): Promise<Use[]> {
  const sql = `(SELECT DISTINCT escalate_to AS name, 'review' AS source FROM reviews
      WHERE status = 'open' AND escalate_to IS NOT NULL ORDER BY 1 LIMIT ${MOST_NAMES})
    UNION SELECT unnest(teams), 'destination' FROM destinations`;
  const open = (await selectTeamCounts(pool)).map(({ name }): Use => ({ name, source: "review" }));
  return [...open, ...(await pool.query<Use>(sql)).rows];
}

/** The pipelines' newest versions, where they may name a team. */
export async function selectRoutingVersions(pool: pg.Pool): Promise<{ name: string; version: string }[]> {
  const sql = `SELECT name, version FROM (
      SELECT DISTINCT ON (name) name, version FROM pipeline_versions ORDER BY name, created_at DESC, version DESC) AS newest
    JOIN pipeline_versions USING (name, version) WHERE definition ~ '"(team|escalate_to)":' LIMIT ${MOST_NAMES}`;
  return (await pool.query(sql)).rows;
}

/** The open, reserved reviews that have one of these ids or are in one of these sessions. */
export async function selectReserved(pool: pg.Pool, reviewIds: string[], sessionIds: string[]): Promise<Reservation[]> {
  // Hiding the status from the planner keeps it off the indexes of the whole queue.
  const sql = `SELECT review_id, team, reserved, escalated_from FROM reviews
    WHERE (review_id = ANY ($1) OR session_id = ANY ($2)) AND reserved AND status || '' = 'open'`;
  return (await pool.query<Reservation>(sql, [reviewIds, sessionIds])).rows;
}

export type EarlierReview = Reservation &
  Pick<Review, "session_id" | "kind" | "agent" | "evidence" | "escalate_to" | "escalated_at" | "routed_by"> & {
    seq: number;
    decided_seq: number | null;
  };

/** Newest first, in a session and those that it was forked from, back to the first that was reserved. */
export async function selectSinceReserved(pool: pg.Pool, sessionId: string, kinds: string[]): Promise<EarlierReview[]> {
  const ofLineage = "session_id = ANY (ARRAY(SELECT * FROM lineage)) AND kind = ANY ($2)";
  const sql = `${LINEAGE}
    SELECT review_id, session_id, seq, kind, agent, evidence, team, reserved, escalate_to, escalated_from, escalated_at,
      routed_by, (field_of(decision, 'seq')::json #>> '{}')::integer AS decided_seq
    FROM (SELECT *, count(*) FILTER (WHERE reserved) OVER (ORDER BY created_at, seq) AS reserved_so_far
      FROM reviews WHERE ${ofLineage}) AS earlier
    WHERE reserved_so_far > 0 ORDER BY created_at DESC, seq DESC LIMIT ${MOST_EARLIER}`;
  return (await pool.query<EarlierReview>(sql, [sessionId, kinds])).rows;
}
