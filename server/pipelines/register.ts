import { compileContract } from "../../core/contracts/contract.ts";
import { canonicalJson } from "../../core/json/equal.ts";
import type { PipelineDefinition, PipelineVersion } from "../../core/protocol/pipeline.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Caller } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { definitionOf } from "../store/pipelines.ts";
import type { Created } from "../store/write.ts";
import { getPipelineVersion } from "./reads.ts";

export async function registerPipeline(
  runtime: Runtime,
  caller: Caller,
  name: string,
  version: string,
  definition: PipelineDefinition,
): Promise<Created<PipelineVersion>> {
  compileContract(name, version, definition);
  const created = await runtime.pipelines.insert(caller, name, version, definition);
  if (created) runtime.vaults.pipelinesChanged();
  const stored = await getPipelineVersion(runtime, name, version);
  if (canonicalJson(definitionOf(stored)) !== canonicalJson(definition)) {
    const detail = `Version ${version} of ${name} is registered with another definition, and a version never changes. Register this one as a new version.`;
    throw new Refusal("version_exists", detail);
  }
  return { value: stored, created };
}
