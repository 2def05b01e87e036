import type { PipelineDefinition, PipelineVersion } from "../../core/protocol/pipeline.ts";
import type { Connection } from "./connection.ts";
import { segment } from "./segment.ts";
import type { CallOptions, Numbers, Read, Written } from "./types.ts";

export class Pipelines<Mode extends Numbers> {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** `created` is false if this version was already there, with the same definition. */
  register(
    name: string,
    version: string,
    definition: Written<PipelineDefinition>,
    options?: CallOptions,
  ): Promise<Read<PipelineVersion, Mode> & { created: boolean }> {
    const call = { ...options, body: definition };
    return this.#connection.create<Read<PipelineVersion, Mode>>("PUT", pathOf(name, version), call);
  }

  get(name: string, version: string, options?: CallOptions): Promise<Read<PipelineVersion, Mode>> {
    return this.#connection.json("GET", pathOf(name, version), options);
  }
}

function pathOf(name: string, version: string): string {
  return `/pipelines/${segment(name, "A pipeline's name")}/versions/${segment(version, "A pipeline's version")}`;
}
