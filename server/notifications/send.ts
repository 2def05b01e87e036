import { SYSTEM } from "../caller.ts";
import type { Destination as DestinationRow } from "../db/generated/client.ts";
import { cleanText } from "../db/text.ts";
import { maskerOfSession } from "../masking/derived.ts";
import type { Runtime } from "../runtime.ts";
import { audit } from "../store/audit-log.ts";
import { secondsAsked, secondsOfPause, secondsUntilRetry } from "./backoff.ts";
import { callbackPost, TakenBack } from "./callbacks.ts";
import { readCardTexts } from "./cards.ts";
import { ALLOWED_TARGETS } from "./guard.ts";
import { type Mail, sendMail } from "./mail.ts";
import { emailOf, type News, signedHeaders, slackBody, webhookBody } from "./messages.ts";
import {
  type Addresses,
  type Claim,
  pauseDestination,
  type Recipient,
  releaseClaim,
  settleClaim,
} from "./outbox-sql.ts";
import { type Post, post } from "./post.ts";

const GONE = 410;

interface Outcome extends Partial<Addresses> {
  http_status: number | null;
  error: string | null;
  /** Trying again would not help. */
  isFinal?: boolean;
  retryAfter?: string;
}

/** Longer than an attempt can take. After a crash, this is how long its deliveries wait. */
export function claimSeconds({ kind }: Recipient): number {
  return kind === "email" ? 180 : 30;
}

/** Makes one attempt and records it. No database connection is held while the target is called. */
export async function sendClaim(runtime: Runtime, destination: Recipient, claim: Claim): Promise<void> {
  const { pool } = runtime.database;
  const news = await readNews(runtime, destination, claim);
  if (!news) return releaseClaim(pool, claim);
  const at = new Date().toISOString();
  const outcome = await transmit(runtime, destination, news, claim).catch(describeFailure);
  const { http_status, error, mailed = news.delivery.mailed, refused = news.delivery.refused } = outcome;
  const result = { attempt: { at, http_status, error }, mailed, refused };
  if (error === null) return settleClaim(pool, claim, { ...result, status: "delivered" });
  const wasAnswered = http_status !== null || outcome.mailed !== undefined;
  if (runtime.stopping.aborted && !wasAnswered) return releaseClaim(pool, claim);

  const asked = secondsAsked(outcome.retryAfter, Date.now());
  const pause = secondsOfPause(http_status, asked);
  // What one callback is answered says nothing of the others to its host.
  if ("target" in destination) {
    if (http_status === GONE) await disable(runtime, destination);
    if (pause) await pauseDestination(pool, destination, pause);
  }
  const isFinal = outcome.isFinal || news.delivery.event === "test";
  const wait = isFinal ? undefined : secondsUntilRetry(claim.tries, asked, pause !== undefined);
  await settleClaim(pool, claim, { ...result, status: wait === undefined ? "failed" : "pending", waitSeconds: wait });
  if (wait === undefined) {
    const facts = { destination_id: destination.destination_id, delivery_id: news.delivery.delivery_id };
    runtime.log.warn(facts, "a notification failed and will not be tried again");
  }
}

/** Undefined if its session has been erased since the claim. */
async function readNews(runtime: Runtime, { kind }: Recipient, { ids }: Claim): Promise<News | undefined> {
  const { prisma } = runtime.database;
  const delivery = await prisma.delivery.findUnique({ where: { delivery_id: ids[0] } });
  if (!delivery) return undefined;
  const { review_id, session_id } = delivery;
  const select = { kind: true, cause: true, title: true, decision: true };
  const review = review_id === null ? null : await prisma.review.findUnique({ where: { review_id }, select });
  if (review_id !== null && !review) return undefined;
  // The title may quote what has become a secret since it was stored. A webhook carries no title.
  if (review && session_id !== null && (kind === "slack" || kind === "email")) {
    const masking = await maskerOfSession(runtime, session_id);
    if (!masking) return undefined;
    review.title = masking.prose(review.title);
  }
  return { delivery, review, count: ids.length, origin: runtime.access.url ?? "" };
}

async function transmit(runtime: Runtime, destination: Recipient, news: News, { ids }: Claim): Promise<Outcome> {
  if (!("target" in destination)) return call(runtime, await callbackPost(runtime, news));
  const { kind, target, secret, show_values } = destination;
  const cards = show_values ? await readCardTexts(runtime, ids) : [];
  if (kind === "email") return email(runtime, { to: target.split(", "), ...emailOf(news, cards) }, news.delivery);
  const body = kind === "slack" ? slackBody(news, cards) : webhookBody(news);
  const headers = secret === null ? {} : signedHeaders([secret], news.delivery.delivery_id, body, Date.now());
  return call(runtime, { url: new URL(target), body, headers });
}

async function call(runtime: Runtime, request: Post): Promise<Outcome> {
  const allowed = await runtime.stored.get(ALLOWED_TARGETS);
  const { status, retryAfter } = await post(request, allowed, runtime.stopping);
  if (status >= 200 && status < 300) return { http_status: status, error: null };
  const hint = status >= 300 && status < 400 ? ", and redirects are not followed" : "";
  return { http_status: status, error: `The target answered ${status}${hint}`, isFinal: status === GONE, retryAfter };
}

async function email(runtime: Runtime, mail: Mail, before: Addresses): Promise<Outcome> {
  const refusedBefore = mail.to.filter((address) => before.refused.includes(address));
  const to = mail.to.filter((address) => !before.mailed.includes(address) && !refusedBefore.includes(address));
  const rejections = to.length > 0 ? await sendMail(runtime, { ...mail, to }) : [];
  const reasons = [
    ...rejections.map(({ reason }) => reason),
    ...refusedBefore.map((address) => `The mail server refused ${address} at an earlier attempt`),
  ];
  return {
    http_status: null,
    error: cleanText(reasons.join(". ")) || null,
    isFinal: !rejections.some(({ isDeferred }) => isDeferred),
    mailed: [...before.mailed, ...to.filter((one) => !rejections.some(({ address }) => address === one))],
    refused: [...refusedBefore, ...rejections.filter(({ isDeferred }) => !isDeferred).map(({ address }) => address)],
  };
}

// Failing to reach any of several addresses gives an error with a code and no message.
function describeFailure(error: NodeJS.ErrnoException): Outcome {
  const why = cleanText((error.message || error.code || "It could not be sent").slice(0, 300));
  return { http_status: null, error: why, isFinal: error instanceof TakenBack };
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
