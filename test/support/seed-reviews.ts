import type pg from "pg";

/** Copies one review `count` times, a second apart, over many causes. The copies are for listing, not deciding. */
export async function seedReviews(pool: pg.Pool, likeReviewId: string, count: number, causes: number) {
  await pool.query(
    `INSERT INTO reviews (review_id, session_id, seq, pipeline, kind, status, cause, title, agent, evidence, search, created_at)
     SELECT 'seed-' || n, session_id, seq, pipeline, kind, 'open', 'cause-' || n % $3::integer, 'Seeded ' || n, agent, evidence, '',
       now() - ($2 - n) * interval '1 second'
     FROM reviews, generate_series(1, $2::integer) AS n WHERE review_id = $1`,
    [likeReviewId, count, causes],
  );
}
