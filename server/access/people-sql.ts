import type { Prisma } from "../db/generated/client.ts";

/** Changes to people take turns, so that two admins cannot remove each other, nor two people use one link. */
export async function lockPeople(tables: Prisma.TransactionClient): Promise<void> {
  await tables.$executeRaw`SELECT pg_advisory_xact_lock('people'::regclass::oid::bigint)`;
}

/** Adds one to the subject's count, which starts again once its window has passed. */
export async function countAttempt(
  tables: Prisma.TransactionClient,
  subject: string,
  windowSeconds: number,
): Promise<{ count: number; seconds_left: number }> {
  const [row] = await tables.$queryRaw<[{ count: number; seconds_left: number }]>`
    INSERT INTO sign_in_attempts AS old (subject, count, expires_at)
    VALUES (${subject}, 1, now() + ${windowSeconds}::int * interval '1 second')
    ON CONFLICT (subject) DO UPDATE SET
      count = CASE WHEN old.expires_at <= now() THEN 1 ELSE old.count + 1 END,
      expires_at = CASE WHEN old.expires_at <= now() THEN excluded.expires_at ELSE old.expires_at END
    RETURNING count, ceil(extract(epoch FROM expires_at - now()))::int AS seconds_left`;
  return row;
}

export async function sweepSignIns(tables: Prisma.TransactionClient): Promise<void> {
  const past = { lt: new Date() };
  await tables.signInAttempt.deleteMany({ where: { expires_at: past } });
  await tables.oneTimeLink.deleteMany({ where: { expires_at: past } });
  await tables.login.deleteMany({ where: { expiresAt: past } });
  await tables.signOnState.deleteMany({ where: { expiresAt: past } });
}
