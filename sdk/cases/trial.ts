import { isHidden, masksIn, meets, pathChecked } from "../../core/cases/checks.ts";
import { jsonEqual } from "../../core/json/equal.ts";
import { getOwn, type Json, type JsonObject, setOwn } from "../../core/json/json.ts";
import { childPointer, parsePointer, valueAt } from "../../core/json/pointer.ts";
import { parseJson, stringifyJson } from "../../core/json/text.ts";
import type { Check, Expectation, RecordedStep } from "../../core/protocol/reviews/case.ts";
import type { StepError } from "../../core/protocol/session.ts";
import { combine } from "../../core/session/merge.ts";
import type { Blueprint } from "../pipeline/blueprint.ts";
import { asJson, type Rerun, reducersOf } from "../replay/rerun.ts";
import type { Use } from "./masks.ts";

export type Verdict = "passed" | "failed" | "unjudged";

/** A corrected value beside what today's code gave. A value that is absent is left out. */
export interface Compared extends Check {
  got?: Json;
  result: "same" | "differs" | "masked";
}

/** One way of meeting a part of the repair, as today's code fared on it. */
export interface Trial {
  stages: string[];
  source: Expectation["source"];
  verdict: Verdict;
  /** What kept the values from being compared, or from being trusted. */
  problem?: string;
  error?: StepError;
  values: Compared[];
}

/** A step that has been run again, with what it made of masked values, by their paths. */
export interface Ran extends Rerun {
  step: RecordedStep;
  uses: Map<string, Use>;
}

type Finding = Pick<Trial, "verdict" | "problem" | "error"> & { values?: Compared[] };

export function judgeTrial(blueprint: Blueprint, expectation: Expectation, ran: Ran[]): Trial {
  const { source } = expectation;
  const finding = source === "arguments" ? ofProposal(expectation, ran) : ofPayload(blueprint, expectation, ran);
  const trial = { stages: ran.map(({ step }) => step.stage), source, values: [], ...finding };
  const needed = [...new Set(ran.flatMap((one) => masksNeeded(one, trial)))];
  if (needed.length === 0) return trial;
  return { ...trial, verdict: "unjudged", problem: `It depends on ${needed.join(" and ")}, which the case has masked` };
}

function ofPayload(blueprint: Blueprint, { checks, next }: Expectation, ran: Ran[]): Finding {
  const halted = ran.map(whyHalted).find((finding) => finding !== undefined);
  if (halted) return halted;
  const [first] = ran;
  const payload = { ...first?.payload };
  for (const key of new Set(checks.map(({ path }) => parsePointer(path)[0] ?? ""))) {
    const values = ran.flatMap(({ step, output }) =>
      Object.hasOwn(output, key) ? [{ agent: step.stage, value: output[key] }] : [],
    );
    if (values.length === 0) continue;
    const merged = combine(reducersOf(blueprint), key, getOwn(first?.step.payload ?? {}, key), values);
    const sides = values.map(({ agent, value }) => `${agent} gives ${stringifyJson(value)}`).join(", ");
    if (!merged) return { verdict: "failed", problem: `The branches disagree on ${childPointer("", key)}: ${sides}` };
    // Adding fractions leaves dust in the last digits, which no person would type.
    const { value = null } = merged;
    const isDusty = getOwn(blueprint.reducers ?? {}, key) === "sum" && typeof value === "number" && value % 1 !== 0;
    const isExact = checks.some((check) => check.path === childPointer("", key) && jsonEqual(check.expected, value));
    setOwn(payload, key, isDusty && !isExact ? Number(value.toPrecision(15)) : value);
  }
  const chosen = first?.replayed.next;
  if (next !== undefined && chosen !== next)
    return { verdict: "failed", problem: `It should lead to ${next}, and leads to ${chosen ?? "the next stage"}` };
  return compare(checks, payload);
}

function ofProposal({ checks, question }: Expectation, [ran]: Ran[]): Finding {
  const asked = ran?.outcome.kind === "asked" ? ran.outcome.questions.filter(({ call }) => call) : [];
  // A question's key comes from its title, which mended code may word differently.
  const proposal = asked.find(({ key }) => key === question) ?? (asked.length === 1 ? asked[0] : undefined);
  if (proposal?.call) return compare(checks, asJson<JsonObject>(proposal.call.arguments));
  return (
    (ran && whyHalted(ran)) ?? { verdict: "failed", problem: "It no longer asks for the approval that was corrected" }
  );
}

function whyHalted({ replayed: { status, error, questions = [] }, rehearsal }: Ran): Finding | undefined {
  if (status === "passed") return undefined;
  if (status === "failed") return { verdict: "failed", problem: `The stage failed: ${error?.message}`, error };
  if (status === "asked")
    return { verdict: "unjudged", problem: `It asks "${questions[0]}", and the case has no answer to that` };
  const missing = rehearsal.effects.find(({ result }) => result === "missing")?.name;
  const problem =
    missing === undefined
      ? "It delegates a task for which the case has no artifact"
      : `It reached the effect "${missing}", which was never recorded and was not performed. Give it a result with --effect`;
  return { verdict: "unjudged", problem };
}

function compare(checks: Check[], result: JsonObject): Finding {
  const values = checks.map((check): Compared => {
    if (isHidden(check)) return { ...check, result: "masked" };
    return { ...check, got: valueAt(result, pathChecked(check)), result: meets(result, check) ? "same" : "differs" };
  });
  return { verdict: values.some(({ result }) => result === "differs") ? "failed" : "passed", values };
}

/** The masked values without which this result says nothing of the code. */
function masksNeeded({ step, uses, outcome }: Ran, { verdict, error, values }: Trial): string[] {
  const used = (how: Use): string[] => [...uses].flatMap(([path, use]) => (use === how ? path : []));
  if (verdict === "passed") return used("inspected");
  const masks = masksIn(step.payload);
  const differing = values.filter(({ result }) => result === "differs");
  // A schema cannot take a mask for an address or a number, and a mask that is passed on cannot equal a real value.
  const refused = error?.errors?.map(({ path }) => path.replace(/^\/payload/, "")) ?? [];
  const output = parseJson(stringifyJson((outcome.kind === "failed" && outcome.output) || {}));
  const passedOn = [
    ...differing
      .filter(({ list }) => !list)
      .flatMap(({ got, expected }) => (masksIn(expected).length > 0 ? [] : masksIn(got))),
    ...masksIn(output).filter(({ path }) => refused.includes(path)),
  ];
  const direct = masks.filter(
    ({ path, mask }) =>
      (error?.type === "InvalidInput" && refused.includes(path)) || passedOn.some((found) => found.mask === mask),
  );
  const isAsRecorded = error
    ? error.message === step.error
    : differing.length > 0 && differing.every(({ list, got, was }) => list || jsonEqual(got, was));
  return [...used("inspected"), ...(isAsRecorded ? [] : [...direct.map(({ path }) => path), ...used("quoted")])];
}
