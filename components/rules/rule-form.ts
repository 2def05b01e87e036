import type { Rule } from "@/core/protocol/admin/rule.ts";
import { DEFAULT_DAILY_CAP } from "@/core/protocol/constants.ts";
import type { ReviewKind } from "@/core/protocol/reviews/review.ts";
import type { Priority } from "@/core/protocol/reviews/routing.ts";
import { conditionsOf, whenOf } from "@/core/rules/wording/conditions.ts";
import { inUnits, readAmount, scaled, TIME_UNITS, type TimeUnit, typedForm } from "@/core/rules/wording/numbers.ts";
import { EMPTY_ROW, type Row, readRows, rowsOf } from "./condition-rows.ts";

/** A rule as it is typed. What the chosen outcome does not show stays here, and out of the rule. */
export interface RuleForm {
  name: string;
  on: "review" | "completed";
  pipeline: string;
  kind: ReviewKind | "";
  agent: string;
  call: string;
  rows: Row[];
  /** A condition that the rows cannot express. It is saved as it came. */
  kept: Rule["when"];
  outcome: "approve" | "deny" | "route";
  cap: string;
  reason: string;
  percent: string;
  /** A rule that decides also routes what it leaves to people. */
  routesToo: boolean;
  team: string;
  reserved: boolean | undefined;
  person: string;
  priority: Priority | "";
  due: string;
  unit: TimeUnit;
  escalateTo: string;
}

export type Mistakes = Partial<Record<keyof RuleForm | `row ${number}`, string>>;

export function formOf({ name, on = "review", match = {}, when, then }: Rule): RuleForm {
  const { action, daily_cap = DEFAULT_DAILY_CAP, reason = "", spot_check, ...routing } = then;
  const conditions = conditionsOf(when);
  const due = then.due_in_ms === undefined ? undefined : inUnits(then.due_in_ms);
  return {
    name,
    on,
    pipeline: match.pipeline ?? "",
    kind: match.kind ?? "",
    agent: match.agent ?? "",
    call: match.call ?? "",
    rows: rowsOf(conditions ?? [], action === "approve"),
    kept: conditions ? undefined : when,
    outcome: action ?? "route",
    cap: String(daily_cap),
    reason,
    percent: spot_check === undefined ? "" : typedForm(scaled(spot_check, 100)),
    routesToo: action !== undefined && Object.values(routing).some((value) => value !== undefined),
    team: then.team ?? "",
    reserved: then.reserved,
    person: then.assigned_to ?? "",
    priority: then.priority ?? "",
    due: due ? typedForm(due.count) : "",
    unit: due?.unit ?? "hours",
    escalateTo: then.escalate_to ?? "",
  };
}

export const NEW_FORM: RuleForm = { ...formOf({ name: "", then: { action: "approve" } }), rows: [EMPTY_ROW] };

export function approves({ on, outcome }: RuleForm): boolean {
  return on === "review" && outcome === "approve";
}

export function mayDecide(kind: string | undefined): boolean {
  return !kind || kind === "approval" || kind === "question";
}

/** The name that a rule gets if it is given none. */
export function suggestedName(form: RuleForm, taken: string[]): string {
  const { on, outcome } = form;
  const about = ((on === "review" && (given(form.call) ?? given(form.agent))) || given(form.pipeline))?.slice(0, 40);
  const to = (given(form.team) ?? given(form.person))?.slice(0, 40);
  const words =
    on === "completed" ? ["check", about] : outcome === "route" && to ? [about, "to", to] : [outcome, about];
  const base = words.filter(Boolean).join(" ");
  let name = base;
  for (let count = 2; taken.includes(name); count++) name = `${base} ${count}`;
  return name;
}

/** `taken` has the names of the other rules. There is a rule only if there is no mistake. */
export function ruleOf(form: RuleForm, taken: string[]): { rule?: Rule; mistakes: Mistakes } {
  const read = readRows(form.rows, approves(form));
  const mistakes: Mistakes = Object.fromEntries(
    read.mistakes.flatMap((one, place) => (one ? [[`row ${place}`, one]] : [])),
  );
  const name = given(form.name) ?? suggestedName(form, taken);
  if (taken.includes(name)) mistakes.name = "Another rule has this name.";
  const isReview = form.on === "review";
  const narrower = isReview && { kind: form.kind || undefined, agent: given(form.agent), call: given(form.call) };
  const match = withoutBlanks({ pipeline: given(form.pipeline), ...narrower });
  if (match.call && match.kind && match.kind !== "question") mistakes.call = "Only a question is about a call.";
  const rule = withoutBlanks<Rule>({
    name,
    on: isReview ? undefined : "completed",
    match: Object.keys(match).length > 0 ? match : undefined,
    when: form.kept ?? (Object.keys(mistakes).length > 0 ? undefined : whenOf(read.conditions)),
    then: withoutBlanks(thenOf(form, mistakes)),
  });
  return Object.keys(mistakes).length > 0 ? { mistakes } : { rule, mistakes };
}

function thenOf(form: RuleForm, mistakes: Mistakes): Rule["then"] {
  function number(field: "cap" | "percent" | "due", isRight: (value: number) => boolean, rule: string): number {
    const read = readAmount(field === "percent" ? form.percent.replace(/%\s*$/, "") : form[field]);
    if ("mistake" in read) mistakes[field] = `This ${read.mistake}.`;
    else if (!isRight(Number(read.value))) mistakes[field] = `This must be ${rule}.`;
    return "value" in read ? Number(read.value) : 0;
  }
  const share = (): number =>
    scaled(
      number("percent", (value) => value > 0 && value <= 100, "above 0, and at most 100"),
      0.01,
    );
  const team = given(form.team);
  if (form.on === "completed") return { spot_check: share(), team };

  const action = form.outcome === "route" ? undefined : form.outcome;
  if (action && !mayDecide(form.kind)) mistakes.outcome = "Only approvals and questions can be decided by a rule.";
  const deciding = action && {
    action,
    daily_cap: number(
      "cap",
      (cap) => Number.isInteger(cap) && cap >= 1 && cap <= 1e6,
      "a whole number from 1 to a million",
    ),
    reason: given(form.reason),
    spot_check: action === "approve" && given(form.percent) ? share() : undefined,
  };
  if (deciding && !form.routesToo) return deciding;

  const inMs = (count: number): number => Math.round(count * TIME_UNITS[form.unit]);
  const isDue = (count: number): boolean => inMs(count) > 0 && inMs(count) <= 366 * TIME_UNITS.days;
  const routing = withoutBlanks({
    team,
    reserved: form.reserved && !team ? undefined : form.reserved,
    assigned_to: given(form.person),
    priority: form.priority || undefined,
    due_in_ms: given(form.due) ? inMs(number("due", isDue, "above 0, and at most a year")) : undefined,
    escalate_to: given(form.escalateTo),
  });
  if (team && routing.escalate_to === team) mistakes.escalateTo = "This must be another team.";
  if (!deciding && Object.keys(routing).length === 0)
    mistakes.team = "Give a team, a person, a priority or a due time.";
  return { ...deciding, ...routing };
}

function given(text: string): string | undefined {
  return text.trim() || undefined;
}

function withoutBlanks<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}
