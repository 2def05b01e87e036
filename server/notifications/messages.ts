import { createHmac, randomBytes } from "node:crypto";
import { shorten } from "../../core/json/describe.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { maskText } from "../../core/masking/credentials.ts";
import type { WebhookEvent } from "../../core/protocol/admin/notification.ts";
import type { ReviewKind } from "../../core/protocol/reviews/review.ts";
import type { Decision } from "../../core/protocol/session.ts";
import type { Delivery as DeliveryRow } from "../db/generated/client.ts";
import { parseStored } from "../store/history.ts";
import type { CardText } from "./cards.ts";

const SECRET_PREFIX = "whsec_";
const LONGEST_TITLE = 300;
/** Slack refuses a section of more than 3,000 characters, and a message whose blocks are too long together. */
const ROOM_FOR_CARD = 2900;
const ROOM_FOR_CARDS = 9000;
const QUEUE_FILTERS: Record<string, string> = {
  "review.decided": "status=decided&",
  "approval.given": "view=second_person&",
};

/** What a message is made from: the first of `count` deliveries of one event, cause and team. */
export interface News {
  delivery: DeliveryRow;
  review: { kind: string; cause: string; title: string; decision: string | null } | null;
  count: number;
  origin: string;
}

export function webhookBody(news: News, more?: object): string {
  const { event, created_at, session_id, session_status, seq, pipeline, review_id, due_at, team } = news.delivery;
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
      team,
      url: linkOf(news),
      ...more,
    },
  };
  return stringifyJson(body);
}

export function newSigningSecret(): string {
  return SECRET_PREFIX + randomBytes(32).toString("base64");
}

/** The headers of Standard Webhooks. */
export function signedHeaders(secrets: string[], id: string, body: string, now: number): Record<string, string> {
  const timestamp = String(Math.floor(now / 1000));
  const signatures = secrets.map((secret) => {
    const key = Buffer.from(secret.slice(SECRET_PREFIX.length), "base64");
    return `v1,${createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64")}`;
  });
  return { "webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": signatures.join(" ") };
}

export function slackBody(news: News, cards: CardText[]): string {
  const words = [headlineOf(news), titleOf(news)].filter(Boolean).map(escapeForSlack).join("\n");
  const link = `<${linkOf(news).replaceAll("&", "&amp;")}|Open in Holdshort>`;
  // Values go only into plain text, where Slack reads no markup and makes no links.
  const sections = [
    ...paragraphsOf(news, cards, escapeForSlack).map((text) => ({ type: "plain_text", text, emoji: false })),
    { type: "mrkdwn", text: link, verbatim: true },
  ];
  const blocks = cards.length > 0 ? sections.map((text) => ({ type: "section", text })) : undefined;
  return JSON.stringify({ text: `${words}\n${link}`, blocks, parse: "none", unfurl_links: false, unfurl_media: false });
}

export function emailOf(news: News, cards: CardText[]): { subject: string; text: string } {
  const headline = headlineOf(news);
  const title = (news.count === 1 && cards[0]?.title) || titleOf(news);
  const paragraphs = cards.length > 0 ? paragraphsOf(news, cards, (text) => text) : [headline, title];
  return {
    subject: `[Holdshort] ${headline}${title && `: ${shorten(title, 100)}`}`,
    text: `${[...paragraphs, linkOf(news)].filter(Boolean).join("\n\n")}\n`,
  };
}

/** The headline, each card with as many of its fields as fit, and how many were left out. */
function paragraphsOf(news: News, cards: CardText[], escaped: (text: string) => string): string[] {
  const room = Math.min(ROOM_FOR_CARD, ROOM_FOR_CARDS / cards.length);
  const shown = cards.map(({ title, lines }) => {
    let text = escaped(title);
    for (const [place, line] of lines.entries()) {
      const longer = `${text}\n${escaped(line)}`;
      if (longer.length > room) return `${text}\nFields not shown: ${lines.length - place}`;
      text = longer;
    }
    return text;
  });
  const rest = news.count - cards.length;
  return [escaped(headlineOf(news)), ...shown, rest > 0 ? `And ${rest} more` : ""].filter(Boolean);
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
  const pipeline = delivery.pipeline === null ? "" : ` in ${delivery.pipeline}`;
  const where = delivery.team === null ? pipeline : `${pipeline} for ${delivery.team}`;
  const reviews = count === 1 ? "Review" : `${count} reviews of one cause`;
  switch (delivery.event) {
    case "review.opened":
      return `${reviews} opened${where}`;
    case "review.overdue":
      return `${reviews} overdue${where}`;
    case "review.escalated":
      return `${reviews}${pipeline} escalated to ${delivery.team}`;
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
  return shorten(maskText(review?.title ?? "").replace(/[\s\p{Cc}]+/gu, " "), LONGEST_TITLE);
}

function linkOf({ delivery, review, count, origin }: News): string {
  const { event, review_id, session_id, session_status, pipeline, team } = delivery;
  if (review && count > 1)
    return `${origin}/reviews?${QUEUE_FILTERS[event] ?? ""}${new URLSearchParams({ ...(team && { team }), cause: review.cause })}`;
  if (review_id !== null) return `${origin}/reviews/${encodeURIComponent(review_id)}`;
  if (session_id === null) return `${origin}/settings/notifications`;
  if (count === 1 || event === "approval.given") return `${origin}/sessions/${encodeURIComponent(session_id)}`;
  return `${origin}/sessions?${new URLSearchParams({ status: session_status ?? "", ...(pipeline && { pipeline }) })}`;
}
