import { createHash } from "node:crypto";
import type { z } from "zod";
import type { PipelineDefinition } from "../../core/protocol/pipeline.ts";
import { stringifyJson } from "../../core/state/text.ts";
import type { Written } from "../client/types.ts";
import { toJsonSchema } from "./json-schema.ts";
import type { Reducers } from "./payload-types.ts";
import type { Stage } from "./stage.ts";

/** A pipeline as it was declared, without its types. */
export interface Blueprint {
  name: string;
  version?: string;
  description?: string;
  input?: z.ZodType;
  reducers?: Reducers;
  stages: readonly Stage[];
}

/** What the server is told of a pipeline. */
export interface Contract {
  version: string;
  definition: Written<PipelineDefinition>;
}

export const DERIVED_VERSION_PREFIX = "auto-";

export function contractOf({ version, description, input, reducers, stages }: Blueprint): Contract {
  const definition = {
    description,
    // `start` stores the payload as it was parsed.
    input: input && toJsonSchema(input, "output"),
    stages: stages.map(({ name, description, input, output, hold }) => ({
      name,
      description,
      input: input && toJsonSchema(input, "input"),
      output: output && toJsonSchema(output, "output"),
      hold,
    })),
    reducers,
  };
  return { version: version ?? DERIVED_VERSION_PREFIX + digest(stringifyJson(definition)), definition };
}

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}
