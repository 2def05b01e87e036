import type { Json, JsonObject } from "@/core/json/json.ts";
import { END } from "@/core/protocol/constants.ts";
import type { PipelineDefinition, StageDefinition } from "@/core/protocol/pipeline.ts";

export interface PlacedStage {
  name: string;
  definition: StageDefinition;
  /** For a branch, where its fork leads. */
  next: string[];
  /** For a branch, the stage that it is part of. */
  fork?: string;
}

/** Stages in their declared order, each followed by its branches. */
export function placeStages({ stages }: PipelineDefinition): PlacedStage[] {
  return stages.flatMap((definition, index) => {
    const { name, parallel = [] } = definition;
    const next =
      definition.next?.length === 0 ? [END] : [...new Set(definition.next ?? [stages[index + 1]?.name ?? END])];
    return [
      { name, definition, next },
      ...parallel.map((branch) => ({ name: branch.name, definition: branch, next, fork: name })),
    ];
  });
}

/** Keyed by name, so that a diff names the stage that changed and an inserted stage shifts no other. */
export function comparable(pipeline: PipelineDefinition): Json {
  const { description, input, reducers, migrate, four_eyes, sensitive } = pipeline;
  const stages = placeStages(pipeline).map(({ name, definition: { name: _, parallel, ...rest }, next, fork }) => [
    name,
    defined({ ...rest, next: fork === undefined ? next : undefined, parallel: parallel?.map((branch) => branch.name) }),
  ]);
  return defined({
    description,
    four_eyes,
    sensitive,
    input,
    first: pipeline.stages[0]?.name,
    stages: Object.fromEntries(stages),
    reducers,
    migrate,
  });
}

function defined(fields: object): JsonObject {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}
