import { compileSchema } from "../contracts/validator.ts";
import { compilePattern, type Pattern } from "../contracts/validator-pattern.ts";
import { isJsonObject, type Json } from "../json/json.ts";
import { childPointer } from "../json/pointer.ts";
import { stringifyJson } from "../json/text.ts";
import type { ArtifactRequest, Criterion, CriterionResult, HandoffSpec } from "../protocol/delegation.ts";
import { invalidField, listErrors } from "../refusal.ts";
import { assertionFailure } from "./assertions.ts";
import { placeName } from "./place.ts";

export function checkCriteria(spec: HandoffSpec, request: ArtifactRequest): CriterionResult[] {
  for (const [index, { id }] of (request.results ?? []).entries()) {
    if (spec.criteria.some((criterion) => criterion.id === id && criterion.kind === "function")) continue;
    throw invalidField(`/results/${index}/id`, "names no function criterion of this delegation");
  }
  return spec.criteria.map((criterion): CriterionResult => {
    const { id, text } = criterion;
    if (criterion.kind === "tick") return { id, text, status: "needs_tick" };
    const reason = failureOf(criterion, spec, request);
    return reason === undefined ? { id, text, status: "passed" } : { id, text, status: "failed", reason };
  });
}

function failureOf(
  criterion: Exclude<Criterion, { kind: "tick" }>,
  spec: HandoffSpec,
  { artifact, results = [] }: ArtifactRequest,
): string | undefined {
  switch (criterion.kind) {
    case "schema": {
      const errors = compileSchema(criterion.schema)(artifact, "");
      return listErrors(errors.map(({ path, message }) => ({ path: placeName(path), message }))) || undefined;
    }
    case "assertion":
      return assertionFailure(criterion, artifact);
    case "forbidden": {
      const found = spec.forbidden_patterns.flatMap((source) => {
        const path = firstMatch(compilePattern(source), artifact, "");
        return path === undefined ? [] : [{ path: placeName(path), message: `matches ${source}` }];
      });
      return listErrors(found) || undefined;
    }
    case "function": {
      const own = results.filter(({ id }) => id === criterion.id);
      if (own.length === 0) return "No result was sent for this function";
      const failed = own.find(({ passed }) => !passed);
      return failed && (failed.reason || "The function gave no reason");
    }
  }
}

/** Text is searched as it reads, not as JSON would escape it. */
function firstMatch(pattern: Pattern, value: Json, path: string): string | undefined {
  if (!Array.isArray(value) && !isJsonObject(value)) {
    return pattern.test(typeof value === "string" ? value : stringifyJson(value)) ? path : undefined;
  }
  for (const [key, child] of Object.entries(value)) {
    const childPath = childPointer(path, key);
    const found = !Array.isArray(value) && pattern.test(key) ? childPath : firstMatch(pattern, child, childPath);
    if (found !== undefined) return found;
  }
  return undefined;
}
