import type { Rule } from "../protocol/admin/rule.ts";
import { PRIORITIES } from "../protocol/constants.ts";
import type { ReviewOpening } from "../protocol/reviews/review.ts";
import type { OwnRouting } from "../protocol/reviews/routing.ts";
import { routingIn } from "../protocol/reviews/routing-fields.ts";
import { invalidField } from "../refusal.ts";

/** The part of an opening that says whom a question or gate has asked for. */
export function askedRouting(asked: OwnRouting): Pick<ReviewOpening, "routing" | "due_at"> {
  if (asked.reserved && asked.team === undefined) throw invalidField("/reserved", "needs a team");
  const { due_at, ...routing } = routingIn(asked);
  return {
    routing: Object.keys(routing).length > 0 ? routing : undefined,
    due_at: due_at && new Date(due_at).toISOString(),
  };
}

/** As a review's row has it. */
export interface Route {
  team?: string;
  reserved: boolean;
  assigned_to?: string;
  priority: number;
  due_at?: string;
  escalate_to?: string;
  /** Set where `due_at` is a deadline that decides, which a rule must not move. */
  escalate_at?: string;
}

/** A rule comes before what the review asked for itself, so that an agent cannot pick who decides. */
export function routeOf(
  { routing = {}, due_at, default_action }: Pick<ReviewOpening, "routing" | "due_at" | "default_action">,
  openedAt: string,
  rule?: Rule,
): Route {
  const then = rule?.then ?? {};
  // A person whom the agent named need not be in the rule's team.
  const { team, assigned_to, escalate_to } = then.team === undefined ? routing : {};
  const dueByRule = then.due_in_ms && new Date(Date.parse(openedAt) + then.due_in_ms).toISOString();
  const sooner = dueByRule && !(due_at && due_at <= dueByRule) ? dueByRule : undefined;
  return {
    team: then.team ?? team,
    reserved: then.reserved ?? routing.reserved ?? false,
    assigned_to: then.assigned_to ?? assigned_to,
    priority: PRIORITIES.indexOf(then.priority ?? routing.priority ?? "normal"),
    escalate_to: then.escalate_to ?? escalate_to,
    ...(default_action ? { due_at, escalate_at: sooner } : { due_at: sooner ?? due_at }),
  };
}
