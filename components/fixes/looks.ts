import {
  Ban,
  Check,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CircleSlash,
  CircleStop,
  CircleX,
  FlaskConical,
  Hourglass,
  Users,
} from "lucide-react";
import type { StatusLook } from "@/components/ui/status.tsx";
import type { FixResult, FixStatus, Recovery } from "@/core/protocol/reviews/fix.ts";

export const RESULT_LOOKS: Record<FixResult["outcome"] | Recovery | "first_approved" | "waiting", StatusLook> = {
  would_apply: { label: "Would apply", icon: Check, tone: "accent" },
  applied: { label: "Applied", icon: Check, tone: "accent" },
  recovered: { label: "Recovered", icon: CircleCheck, tone: "good" },
  failed_again: { label: "Failed again", icon: CircleX, tone: "bad" },
  running: { label: "Still running", icon: CircleDot, tone: "info" },
  waiting: { label: "Waiting for a person", icon: Hourglass, tone: "info" },
  queued: { label: "Untouched", icon: CircleDashed, tone: "neutral" },
  first_approved: { label: "Approved once", icon: Users, tone: "info" },
  refused: { label: "Refused", icon: Ban, tone: "warn" },
  ended: { label: "Ended", icon: CircleSlash, tone: "neutral" },
};

// A fix that is done has made its decisions, which says nothing yet of what recovered.
export const FIX_STATUS_LOOKS: Record<FixStatus, StatusLook> = {
  trying: { label: "Trying one", icon: FlaskConical, tone: "info" },
  running: { label: "Applying", icon: CircleDot, tone: "info" },
  stopped: { label: "Stopped", icon: CircleStop, tone: "warn" },
  done: { label: "Applied", icon: Check, tone: "neutral" },
};
