import { tryCompileSchema } from "../contracts/contract.ts";
import type { JsonObject } from "../json/json.ts";
import type { FieldError } from "../protocol/common.ts";
import {
  type Criterion,
  type CriterionRequest,
  criterionId,
  type DelegationRequest,
  type HandoffSpec,
  SPEC_VERSION,
} from "../protocol/delegation.ts";
import { listErrors, Refusal } from "../refusal.ts";
import { describeAssertion, operandFault, patternFault } from "./assertions.ts";
import { chooseState } from "./chosen-state.ts";

const NOTHING_FORBIDDEN: Criterion = {
  id: "forbidden",
  text: "Holds none of the forbidden patterns",
  kind: "forbidden",
};

/** Refuses a criterion that could never be checked now, before a sub-agent has worked towards it. */
export function buildSpec(payload: JsonObject, request: DelegationRequest): HandoffSpec {
  const { target, intent, invariants = {}, forbidden_patterns = [], excluded_scope = [] } = request;
  const state = chooseState(payload, request.paths, "/paths");
  const criteria = (request.criteria ?? []).map(toCriterion);
  const errors = [...criteriaFaults(criteria), ...forbiddenPatternFaults(forbidden_patterns)];
  if (errors.length > 0) throw new Refusal("invalid_request", `${listErrors(errors)}.`, { errors });

  const { pattern = null, constraints = [], dependencies = [] } = invariants;
  return {
    version: SPEC_VERSION,
    target,
    intent,
    invariants: { pattern, constraints, dependencies },
    interface: request.interface ?? null,
    state,
    forbidden_patterns,
    excluded_scope,
    criteria: forbidden_patterns.length > 0 ? [...criteria, NOTHING_FORBIDDEN] : criteria,
  };
}

function toCriterion(request: CriterionRequest, index: number): Criterion {
  const text = request.text ?? (request.kind === "assertion" ? describeAssertion(request) : "Fits the schema");
  return { id: criterionId(index), text, ...request };
}

function criteriaFaults(criteria: Criterion[]): FieldError[] {
  const errors: FieldError[] = [];
  const taken = new Set([NOTHING_FORBIDDEN.id]);
  for (const [index, criterion] of criteria.entries()) {
    const path = `/criteria/${index}`;
    if (taken.has(criterion.id)) errors.push({ path: `${path}/id`, message: "is the id of another criterion" });
    taken.add(criterion.id);
    if (criterion.kind === "schema") tryCompileSchema(criterion.schema, `${path}/schema`, errors);
    const message = criterion.kind === "assertion" && operandFault(criterion);
    if (message) errors.push({ path: `${path}/value`, message });
  }
  return errors;
}

function forbiddenPatternFaults(patterns: string[]): FieldError[] {
  return patterns.flatMap((source, index) => {
    const message = patternFault(source);
    return message ? [{ path: `/forbidden_patterns/${index}`, message }] : [];
  });
}
