import type { PipelineVersion } from "../../core/protocol/pipeline.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Runtime } from "../runtime.ts";

export async function getPipelineVersion(
  { pipelines }: Runtime,
  name: string,
  version: string,
): Promise<PipelineVersion> {
  const found = await pipelines.find(name, version);
  if (!found) throw new Refusal("not_found", `There is no version ${version} of a pipeline ${name}.`);
  return found;
}
