import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "../sdk/index.ts";
import { queryOnce } from "../test/support/postgres-cluster.ts";
import type { Installation } from "./rig.ts";
import { textsFor } from "./workload.ts";

const CAUSES = 20;

/** Real sessions of ten entries, each failed in its own way. */
async function failOriginals({ server, settle }: Installation): Promise<void> {
  const { sessions } = createClient({ url: server.url });
  for (let cause = 0; cause < CAUSES; cause++) {
    const session_id = `original-${cause}-`;
    await sessions.start({ session_id, user_context: { user_id: "u-1", originating_task: "benchmark" } });
    for (const [index, text] of textsFor({ sessions: 1, steps: 8 }).entries())
      await sessions.step(session_id, {
        agent: "enrich",
        status: "passed",
        output: { [`note_${index}`]: text.slice(0, 40) },
      });
    await sessions.step(session_id, {
      agent: `agent-${cause}`,
      status: "failed",
      error: { message: "The CRM timed out" },
    });
  }
  await settle();
}

/** Fills the queue with copies of those sessions, under new ids and spread over a day. */
export async function seedQueue(installation: Installation, reviews: number): Promise<void> {
  await failOriginals(installation);
  const renamed = (column: string): string =>
    `replace(replace(${column}, c.original, c.id), c.original_review, c.review)`;
  await queryOnce(
    installation.databaseUrl,
    `CREATE TEMPORARY TABLE c AS
       SELECT session_id AS original, review_id AS original_review, gen_random_uuid()::text AS id,
         'rev_' || left(md5(n::text), 21) AS review, now() - interval '23 hours' * (1 - n::float / ${reviews}) AS at
       FROM generate_series(${CAUSES + 1}, ${reviews}) AS n JOIN sessions ON session_id = 'original-' || n % ${CAUSES} || '-'
       ORDER BY n;
     INSERT INTO sessions (session_id, pipeline_version, user_id, user_context, status, seq, head_hash, epoch, step_count,
         next, review_id, runnable, search_stale, created_at, updated_at)
       SELECT c.id, pipeline_version, user_id, user_context, status, seq, head_hash, epoch, step_count, next, c.review,
         false, false, c.at, c.at FROM c JOIN sessions ON session_id = c.original;
     INSERT INTO entries (session_id, seq, kind, body, hash, idempotency_key, request_hash, passed_by, failed_by)
       SELECT c.id, seq, kind, ${renamed("body")}, hash, idempotency_key, request_hash, passed_by, failed_by
       FROM c JOIN entries ON session_id = c.original;
     INSERT INTO session_search (session_id, digest, piece, text)
       SELECT c.id, digest, piece, ${renamed("text")} FROM c JOIN session_search ON session_id = c.original;
     INSERT INTO reviews (review_id, session_id, seq, kind, status, cause, title, agent, evidence, raw, search, created_at)
       SELECT c.review, c.id, seq, kind, status, cause, title, agent, ${renamed("evidence")}, raw, ${renamed("search")}, c.at
       FROM c JOIN reviews ON session_id = c.original`,
  );
  // Indexing one more session also signs the copied text.
  const { sessions } = createClient({ url: installation.server.url });
  await sessions.start({ user_context: { user_id: "u-1", originating_task: "benchmark" } });
  await installation.settle();
  while ((await queryOnce(installation.databaseUrl, "SELECT FROM review_count_changes LIMIT 1")).length > 0)
    await sleep(200);
  // What autovacuum would do within the minute.
  await queryOnce(installation.databaseUrl, "VACUUM ANALYZE");
}
