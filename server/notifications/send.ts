import { SYSTEM } from "../caller.ts";
import type { Destination as DestinationRow } from "../db/generated/client.ts";
import { cleanText } from "../db/text.ts";
import type { Runtime } from "../runtime.ts";
import { audit } from "../store/audit-log.ts";
import { secondsUntilRetry } from "./backoff.ts";
import { readCardTexts } from "./cards.ts";
import { ALLOWED_TARGETS } from "./guard.ts";
import { sendMail } from "./mail.ts";
import { emailOf, type News, signedHeaders, slackBody, webhookBody } from "./messages.ts";
import { type Claim, releaseClaim, settleClaim } from "./outbox-sql.ts";
import { post } from "./post.ts";

const GONE = 410;

interface Outcome {
  http_status: number | null;
  error: string | null;
  retryAfter?: string;
}

/** Longer than an attempt can take. After a crash, this is how long its deliveries wait. */
export function claimSeconds({ kind }: DestinationRow): number {
  return kind === "email" ? 180 : 30;
}

/** Makes one attempt and records it. No database connection is held while the target is called. */
export async function sendClaim(runtime: Runtime, destination: DestinationRow, claim: Claim): Promise<void> {
  const { pool } = runtime.database;
  const news = await readNews(runtime, claim);
  if (!news) return releaseClaim(pool, claim);
  const at = new Date().toISOString();
  const { retryAfter, ...outcome } = await transmit(runtime, destination, news, claim).catch(describeFailure);
  const attempt = { at, ...outcome };
  if (outcome.error === null) return settleClaim(pool, claim, attempt, "delivered");
  if (runtime.stopping.aborted && outcome.http_status === null) return releaseClaim(pool, claim);

  if (outcome.http_status === GONE) await disable(runtime, destination);
  const isFinal = outcome.http_status === GONE || news.delivery.event === "test";
  const wait = isFinal ? undefined : secondsUntilRetry(claim.tries, retryAfter, Date.now());
  await settleClaim(pool, claim, attempt, wait === undefined ? "failed" : "pending", wait);
  if (wait === undefined) {
    const facts = { destination_id: destination.destination_id, delivery_id: news.delivery.delivery_id };
    runtime.log.warn(facts, "a notification failed and will not be tried again");
  }
}

/** Undefined if its session has been erased since the claim. */
async function readNews(runtime: Runtime, { ids }: Claim): Promise<News | undefined> {
  const { prisma } = runtime.database;
  const delivery = await prisma.delivery.findUnique({ where: { delivery_id: ids[0] } });
  if (!delivery) return undefined;
  const { review_id } = delivery;
  const select = { kind: true, cause: true, title: true, decision: true };
  const review = review_id === null ? null : await prisma.review.findUnique({ where: { review_id }, select });
  if (review_id !== null && !review) return undefined;
  return { delivery, review, count: ids.length, origin: runtime.access.url ?? "" };
}

async function transmit(runtime: Runtime, destination: DestinationRow, news: News, { ids }: Claim): Promise<Outcome> {
  const { kind, target, secret, show_values } = destination;
  const cards = show_values ? await readCardTexts(runtime, ids) : [];
  if (kind === "email") {
    const sent = await sendMail(runtime, { to: target.split(", "), ...emailOf(news, cards) });
    return { http_status: null, error: sent ? null : "HOLDSHORT_SMTP_URL is not set" };
  }
  const body = kind === "slack" ? slackBody(news, cards) : webhookBody(news);
  const headers = secret === null ? {} : signedHeaders(secret, news.delivery.delivery_id, body, Date.now());
  const allowed = await runtime.stored.get(ALLOWED_TARGETS);
  const { status, retryAfter } = await post({ url: new URL(target), body, headers }, allowed, runtime.stopping);
  if (status >= 200 && status < 300) return { http_status: status, error: null };
  const hint = status >= 300 && status < 400 ? ", and redirects are not followed" : "";
  return { http_status: status, error: `The target answered ${status}${hint}`, retryAfter };
}

// Failing to reach any of several addresses gives an error with a code and no message.
function describeFailure(error: NodeJS.ErrnoException): Outcome {
  return { http_status: null, error: cleanText((error.message || error.code || "It could not be sent").slice(0, 300)) };
}

async function disable({ database }: Runtime, { destination_id, name, target }: DestinationRow): Promise<void> {
  const why = "The target answered 410 Gone";
  await database.prisma.$transaction(async (tables) => {
    const { count } = await tables.destination.updateMany({
      where: { destination_id, target, enabled: true },
      data: { enabled: false, disabled_reason: why },
    });
    if (count > 0)
      await audit(tables, SYSTEM, { action: "setting.changed", what: `turned off the destination ${name}`, why });
  });
}
