import type { Checklist, ChecklistQuery, Trial, TrialQuery } from "../../core/protocol/checklist.ts";
import type { Page } from "../../core/protocol/common.ts";
import type { BulkMigrateRequest, MigrationResult } from "../../core/protocol/migration.ts";
import type { PipelineRequest, PipelineVersion } from "../../core/protocol/pipeline.ts";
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
    definition: Written<PipelineRequest>,
    options?: CallOptions,
  ): Promise<Read<PipelineVersion, Mode> & { created: boolean }> {
    const call = { ...options, body: definition };
    return this.#connection.create<Read<PipelineVersion, Mode>>("PUT", pathOf(name, version), call);
  }

  /** The seven points, judged on the pipeline's recent sessions. */
  checklist(name: string, query: ChecklistQuery = {}, options?: CallOptions): Promise<Checklist> {
    const path = `/pipelines/${segment(name, "A pipeline's name")}/checklist`;
    return this.#connection.json("GET", path, { ...options, query });
  }

  /** Replays recent sessions through a definition. Nothing is registered or written. */
  try(
    name: string,
    definition: Written<PipelineRequest>,
    query: TrialQuery = {},
    options?: CallOptions,
  ): Promise<Trial> {
    const path = `/pipelines/${segment(name, "A pipeline's name")}/try`;
    return this.#connection.json("POST", path, { ...options, query, body: definition });
  }

  get(name: string, version: string, options?: CallOptions): Promise<Read<PipelineVersion, Mode>> {
    return this.#connection.json("GET", pathOf(name, version), options);
  }

  /** Migrates unfinished sessions, or those in `session_ids`, `limit` to a request until none is left. */
  async migrate(
    name: string,
    request: Written<Omit<BulkMigrateRequest, "cursor">>,
    options?: Omit<CallOptions, "idempotencyKey">,
  ): Promise<Read<MigrationResult, Mode>[]> {
    const path = `/pipelines/${segment(name, "A pipeline's name")}/migrate`;
    const results: Read<MigrationResult, Mode>[] = [];
    let cursor: string | undefined;
    do {
      const call = { ...options, body: { ...request, cursor } };
      const page: Page<Read<MigrationResult, Mode>> = await this.#connection.json("POST", path, call);
      results.push(...page.items);
      cursor = page.next_cursor ?? undefined;
    } while (cursor !== undefined);
    return results;
  }
}

function pathOf(name: string, version: string): string {
  return `/pipelines/${segment(name, "A pipeline's name")}/versions/${segment(version, "A pipeline's version")}`;
}
