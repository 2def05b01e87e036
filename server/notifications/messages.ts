import { createHmac } from "node:crypto";
import type { WebhookEvent } from "../../core/protocol/notification.ts";
import type { ReviewKind } from "../../core/protocol/review.ts";
import type { Decision } from "../../core/protocol/session.ts";
import { maskText } from "../../core/secrets/patterns.ts";
import type { Delivery as DeliveryRow } from "../db/generated/client.ts";
import { parseStored } from "../db/history.ts";

export const SECRET_PREFIX = "whsec_";
const LONGEST_TITLE = 300;
const QUEUE_FILTERS: Record<string, string> = {
  "review.decided": "status=decided&",
  "approval.given": "view=second_person&",
};

/** What a message is made from: the first of `count` deliveries of one event and cause. */
export interface News {
  delivery: DeliveryRow;
  review: { kind: string; cause: string; title: string; decision: string | null } | null;
  count: number;
  origin: string;
}

export function webhookBody(news: News): string {
  const { event, created_at, session_id, session_status, seq, pipeline, review_id, due_at } = news.delivery;
  const body: WebhookEvent = {
    type: event as WebhookEvent["type"],
    timestamp: created_at.toISOString(),
    data: {
      session_id,
      session_status: session_status as WebhookEvent["data"]["session_status"],
      seq,
      pipeline,
      review_id,
      review_status: news.review && (event === "review.decided" ? "decided" : "open"),
      kind: (news.review?.kind ?? null) as ReviewKind | null,
      action: actionOf(news),
      due_at: due_at?.toISOString() ?? null,
      url: linkOf(news),
    },
  };
  return JSON.stringify(body);
}

/** The headers of Standard Webhooks. */
export function signedHeaders(secret: string, id: string, body: string, now: number): Record<string, string> {
  const timestamp = String(Math.floor(now / 1000));
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), "base64");
  const signature = createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64");
  return { "webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": `v1,${signature}` };
}

export function slackBody(news: News): string {
  const words = [headlineOf(news), titleOf(news)].filter(Boolean).map(escapeForSlack).join("\n");
  const link = `<${linkOf(news).replaceAll("&", "&amp;")}|Open in Holdshort>`;
  return JSON.stringify({ text: `${words}\n${link}`, parse: "none", unfurl_links: false, unfurl_media: false });
}

export function emailOf(news: News): { subject: string; text: string } {
  const [headline, title] = [headlineOf(news), titleOf(news)];
  return {
    subject: `[Holdshort] ${headline}${title && `: ${shortened(title, 100)}`}`,
    text: `${[headline, title, linkOf(news)].filter(Boolean).join("\n\n")}\n`,
  };
}

// The zero-width space keeps @channel from being a mention in tools that copy Slack's format but parse names.
function escapeForSlack(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll("@", "@\u200B");
}

function actionOf({ delivery, review }: News): Decision["action"] | null {
  return delivery.event === "review.decided" && review?.decision ? parseStored<Decision>(review.decision).action : null;
}

function headlineOf(news: News): string {
  const { count, delivery } = news;
  const where = delivery.pipeline === null ? "" : ` in ${delivery.pipeline}`;
  const reviews = count === 1 ? "Review" : `${count} reviews of one cause`;
  switch (delivery.event) {
    case "review.opened":
      return `${reviews} opened${where}`;
    case "review.overdue":
      return `${reviews} overdue${where}`;
    case "review.decided":
      return `${reviews} decided${count === 1 ? ` (${actionOf(news)})` : ""}${where}`;
    case "approval.given":
      return `${count === 1 ? "A change waits" : `${count} changes wait`} for a second person${where}`;
    case "session.ended":
      return `${count === 1 ? "Session" : `${count} sessions`} ${delivery.session_status}${where}`;
    default:
      return "This is a test: notifications reach this destination";
  }
}

function titleOf({ review }: News): string {
  return shortened(maskText(review?.title ?? "").replace(/[\s\p{Cc}]+/gu, " "), LONGEST_TITLE);
}

function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).toWellFormed()}…` : text;
}

function linkOf({ delivery, review, count, origin }: News): string {
  const { event, review_id, session_id, session_status, pipeline } = delivery;
  if (review && count > 1) return `${origin}/reviews?${QUEUE_FILTERS[event] ?? ""}cause=${review.cause}`;
  if (review_id !== null) return `${origin}/reviews/${encodeURIComponent(review_id)}`;
  if (session_id === null) return `${origin}/settings/notifications`;
  if (count === 1 || event === "approval.given") return `${origin}/sessions/${encodeURIComponent(session_id)}`;
  return `${origin}/sessions?${new URLSearchParams({ status: session_status ?? "", ...(pipeline && { pipeline }) })}`;
}
