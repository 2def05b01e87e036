import { isHidden, isMasked, masksIn, meets, pathChecked } from "../../core/cases/checks.ts";
import { jsonEqual } from "../../core/json/equal.ts";
import { getOwn, type Json, type JsonObject, setOwn } from "../../core/json/json.ts";
import { childPointer, parsePointer, valueAt } from "../../core/json/pointer.ts";
import { stringifyJson } from "../../core/json/text.ts";
import type { Check, Expectation } from "../../core/protocol/reviews/case.ts";
import type { StepError } from "../../core/protocol/session.ts";
import type { Blueprint } from "../pipeline/blueprint.ts";
import type { Use } from "./masks.ts";
import { type Lead, payloadAfter, type Ran, whyHalted } from "./runner.ts";

export type Verdict = "passed" | "failed" | "unjudged";

/** A corrected value beside what today's code gave. A value that is absent is left out. */
export interface Compared extends Check {
  got?: Json;
  result: "same" | "differs" | "masked";
}

/** One way of meeting a part of the repair, as today's code fared on it. */
export interface Trial {
  stages: string[];
  /** The stages of the lead-up, where that was run first. */
  after?: string[];
  source: Expectation["source"];
  verdict: Verdict;
  /** The verdict that masked values keep from being trusted. */
  on_masks?: Verdict;
  /** Those that gave their recorded result. */
  effects?: string[];
  /** What kept the values from being compared, or from being trusted. */
  problem?: string;
  error?: StepError;
  values: Compared[];
}

type Finding = Pick<Trial, "verdict" | "problem" | "error"> & { values?: Compared[] };

export function judgeTrial(
  blueprint: Blueprint,
  expectation: Expectation,
  ran: Ran[],
  lead: Lead | undefined,
): Omit<Trial, "stages" | "source"> {
  const found =
    expectation.source === "arguments" ? ofProposal(expectation, ran) : ofPayload(blueprint, expectation, ran, lead);
  const all = [...(lead?.earlier ?? []), ...ran];
  const effects = all.flatMap(({ rehearsal }) => rehearsal.effects).filter(({ result }) => result === "recorded");
  const trial = { values: [], ...found, effects: [...new Set(effects.map(({ name }) => name))] };
  const needed = [
    ...new Set([...all.flatMap((one) => pathsUsed(one, "inspected")), ...ran.flatMap((one) => suspected(one, trial))]),
  ];
  if (needed.length === 0) return trial;
  const problem = `It depends on ${needed.join(" and ")}, which the case has masked`;
  return { ...trial, verdict: "unjudged", on_masks: trial.verdict, problem };
}

function ofPayload(blueprint: Blueprint, { checks, next }: Expectation, ran: Ran[], lead: Lead | undefined): Finding {
  const halted = ran.map(whyHalted).find((finding) => finding !== undefined);
  if (halted) return halted;
  const { payload, conflicts } = payloadAfter(blueprint, ran[0]?.step.payload ?? lead?.payload ?? {}, ran);
  for (const key of new Set(checks.map(({ path }) => parsePointer(path)[0] ?? ""))) {
    const sides = conflicts.get(key)?.map(({ agent, value }) => `${agent} gives ${stringifyJson(value)}`);
    if (sides)
      return { verdict: "failed", problem: `The branches disagree on ${childPointer("", key)}: ${sides.join(", ")}` };
    // Adding fractions leaves dust in the last digits, which no person would type.
    const value = getOwn(payload, key);
    const isDusty = getOwn(blueprint.reducers ?? {}, key) === "sum" && typeof value === "number" && value % 1 !== 0;
    const isExact = checks.some((check) => check.path === childPointer("", key) && jsonEqual(check.expected, value));
    if (isDusty && !isExact) setOwn(payload, key, Number(value.toPrecision(15)));
  }
  const chosen = (ran[0] ?? lead?.earlier.at(-1))?.replayed.next;
  if (next !== undefined && chosen !== next)
    return { verdict: "failed", problem: `It should lead to ${next}, and leads to ${chosen ?? "the next stage"}` };
  return compare(checks, payload);
}

function ofProposal({ checks, question }: Expectation, [ran]: Ran[]): Finding {
  const asked = ran?.outcome.kind === "asked" ? ran.outcome.questions.filter(({ call }) => call) : [];
  // A question's key comes from its title, which mended code may word differently.
  const proposal = asked.find(({ key }) => key === question) ?? (asked.length === 1 ? asked[0] : undefined);
  if (proposal?.call) return compare(checks, proposal.call.arguments);
  // Mended code may well find that the right value needs no approval, and then nothing shows what that value is.
  const problem = `It no longer asks for the approval, so nothing shows its ${checks.map(pathChecked).join(" or ")}`;
  return (ran && whyHalted(ran)) ?? { verdict: "unjudged", problem };
}

function compare(checks: Check[], result: JsonObject): Finding {
  const values = checks.map((check): Compared => {
    if (isHidden(check)) return { ...check, result: "masked" };
    return { ...check, got: valueAt(result, pathChecked(check)), result: meets(result, check) ? "same" : "differs" };
  });
  return { verdict: values.some(({ result }) => result === "differs") ? "failed" : "passed", values };
}

function pathsUsed({ uses }: Ran, how: Use): string[] {
  return [...uses].flatMap(([path, use]) => (use === how ? path : []));
}

/** The masked values that may be why a stage went wrong in another way than it did at the time. */
function suspected(ran: Ran, { verdict, error, values = [] }: Finding): string[] {
  if (verdict === "passed") return [];
  const { step, outcome } = ran;
  const masks = masksIn(step.payload);
  const differing = values.filter(({ result }) => result === "differs");
  // A schema cannot take a mask for an address or a number, and a mask that is passed on cannot equal a real value.
  const refused = error?.errors?.map(({ path }) => path.replace(/^\/payload/, "")) ?? [];
  const output = (outcome.kind === "failed" ? outcome.output : undefined) as Json | undefined;
  const passedOn = [
    ...differing
      .filter(({ list }) => !list)
      .flatMap(({ got, expected }) => (masksIn(expected).length > 0 ? [] : masksIn(got))),
    ...masksIn(output).filter(({ path }) => refused.includes(path)),
  ];
  const direct = masks
    .filter(
      ({ path, mask }) =>
        (error?.type === "InvalidInput" && refused.includes(path)) || passedOn.some((found) => found.mask === mask),
    )
    .map(({ path }) => path);
  const isAsRecorded = error
    ? error.message === step.error
    : differing.length > 0 && differing.every(({ list, got, was }) => list || jsonEqual(got, was));
  // Code that was mended to take a secret out of a text finds none in a mask, and so gives what it gave then.
  if (isAsRecorded) return direct.filter((path) => !isMasked(valueAt(step.payload, path)));
  return [...direct, ...pathsUsed(ran, "read")];
}
