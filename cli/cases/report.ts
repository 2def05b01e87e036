import { pathChecked } from "../../core/cases/checks.ts";
import { count } from "../../core/checklist/tally.ts";
import { jsonEqual } from "../../core/json/equal.ts";
import type { Json } from "../../core/json/json.ts";
import { stringifyJson } from "../../core/json/text.ts";
import type { Case } from "../../core/protocol/reviews/case.ts";
import type { CaseResult } from "../../sdk/cases/test-case.ts";
import type { Compared, Trial } from "../../sdk/cases/trial.ts";
import { quoted } from "../rerunning.ts";

export const MARKS = { passed: "pass", failed: "FAIL", unjudged: "CANNOT JUDGE", left_out: "left out" };
export type Counts = Record<keyof typeof MARKS, number>;

const MOST_VALUES = 20;
const STACK_LINES = 3;

export function describeResult(place: string, saved: Case, result: CaseResult): string[] {
  const { actor, note } = saved.decision;
  const isPassed = result.verdict === "passed";
  const found = ({ problem, values }: Trial): string =>
    stringifyJson([problem, values.map(({ path, got }) => [path, got])]);
  const alone = new Set(result.trials.filter(({ after }) => !after).map(found));
  const telling = result.trials.filter(
    (trial) => !trial.after || trial.verdict === "passed" || !alone.has(found(trial)),
  );
  // A stage that fails does so for each value that was asked of it.
  const trials = new Set(telling.map((trial) => describeTrial(trial).join("\n")));
  const effects = new Set(telling.flatMap(({ verdict, effects = [] }) => (verdict === "failed" ? effects : [])));
  const details = [
    ...(isPassed ? [] : [`session ${saved.session_id}, repaired by ${actor}${note ? `: ${quoted(note)}` : ""}`]),
    ...[...trials].flatMap((trial) => trial.split("\n")),
    ...(effects.size > 0 ? [`These effects gave what they gave at the time: ${[...effects].join(", ")}`] : []),
    ...(result.problem ? [result.problem] : []),
    ...result.not_tested.map(({ path, reason }) => `${path} is not tested. ${reason}`),
  ];
  return [`${MARKS[result.verdict]} ${place}: ${saved.title}`, ...details.map((line) => `  ${line}`)];
}

function describeTrial({ stages, after = [], source, verdict, problem, error, values }: Trial): string[] {
  const ran = [...after, ...(stages.length > 0 ? [stages.join(" + ")] : [])].join(" > ");
  const who = ran + (source === "arguments" ? " proposes" : "");
  if (problem !== undefined) {
    const stack = verdict === "failed" ? (error?.stack?.split("\n").filter((line) => /^\s+at /.test(line)) ?? []) : [];
    return [`${ran}: ${problem}`, ...stack.slice(0, STACK_LINES)];
  }
  if (values.length === 0) return [`${who}: it passes. None of its values was corrected, so none is compared`];
  const worstFirst = values.toSorted((a, b) => Number(b.result === "differs") - Number(a.result === "differs"));
  const more = values.length > MOST_VALUES ? [`${who}: and ${count(values.length - MOST_VALUES, "more value")}`] : [];
  return [...worstFirst.slice(0, MOST_VALUES).flatMap((value) => describeValue(who, value)), ...more];
}

function describeValue(who: string, compared: Compared): string[] {
  const { was, expected, got, list, result } = compared;
  const show = (value: Json | undefined): string => (value === undefined ? "nothing" : quoted(value));
  const subject = `${who} ${pathChecked(compared)}`;
  const wanted = list ? `${count(list.length, "item")}, without the removed ${show(was)}` : show(expected);
  if (result === "masked") return [`${subject}: masked, so not compared`];
  if (result === "same") return [`${subject}: ${wanted}, as corrected`];
  const same = !list && jsonEqual(got, was) ? ", as before the repair" : "";
  return [subject, `  expected: ${wanted}`, `  got:      ${show(got)}${same}`];
}

export function describeCounts({ passed, failed, unjudged, left_out }: Counts): string {
  const others = [unjudged > 0 && `${unjudged} could not be judged`, left_out > 0 && `${left_out} left out when saved`];
  return [`${passed} passed`, `${failed} failed`, ...others.filter(Boolean)].join(", ");
}
