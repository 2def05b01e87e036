import { type LucideIcon, Mail, MessageSquare, Webhook } from "lucide-react";
import type { Delivery, DestinationKind } from "@/core/protocol/admin/notification.ts";

export const KINDS: Record<DestinationKind, { label: string; icon: LucideIcon; field: string; example: string }> = {
  webhook: { label: "Webhook", icon: Webhook, field: "URL", example: "https://agents.example.com/holdshort" },
  slack: {
    label: "Slack",
    icon: MessageSquare,
    field: "Incoming webhook URL",
    example: "https://hooks.slack.com/services/…",
  },
  email: { label: "Email", icon: Mail, field: "Addresses, with commas between", example: "ops@example.com" },
};

export const EVENT_LABELS: Record<Delivery["event"], string> = {
  "review.opened": "Review opened",
  "review.decided": "Review decided",
  "review.overdue": "Review overdue",
  "review.escalated": "Review escalated",
  "approval.given": "Second person needed",
  "session.ended": "Session ended",
  test: "Test",
};
