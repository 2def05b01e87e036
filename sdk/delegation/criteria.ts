import { shorten } from "../../core/json/describe.ts";
import { type ArtifactRequest, type CriterionRequest, criterionId } from "../../core/protocol/delegation.ts";
import type { Written } from "../client/types.ts";
import { messageOf } from "../errors.ts";

export interface FunctionCriterion<Artifact> {
  kind: "function";
  id?: string;
  text: string;
  /** Only `true` passes. Give text, or throw, to say why not. */
  check?: (artifact: Artifact) => boolean | string | Promise<boolean | string>;
}

export type Criterion<Artifact = unknown> =
  Written<Exclude<CriterionRequest, { kind: "function" }>> | FunctionCriterion<Artifact>;

type FunctionResult = NonNullable<ArtifactRequest["results"]>[number];

const LONGEST_REASON = 2000;

export function toWireCriteria(criteria: readonly Criterion<never>[]): object[] {
  return criteria.map((criterion) => (criterion.kind === "function" ? { ...criterion, check: undefined } : criterion));
}

export async function runFunctions<Artifact>(
  criteria: readonly Criterion<Artifact>[],
  artifact: Artifact,
): Promise<FunctionResult[]> {
  const results: FunctionResult[] = [];
  for (const [index, criterion] of criteria.entries()) {
    if (criterion.kind !== "function" || !criterion.check) continue;
    const { check, id = criterionId(index) } = criterion;
    const verdict = await Promise.resolve(artifact).then(check).catch(messageOf);
    const reason = typeof verdict === "string" ? shorten(verdict, LONGEST_REASON) : `The function gave ${verdict}`;
    results.push(verdict === true ? { id, passed: true } : { id, passed: false, reason });
  }
  return results;
}
