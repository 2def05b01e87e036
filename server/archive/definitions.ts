import type pg from "pg";
import { type Contract, compileContract } from "../../core/contracts/contract.ts";
import type { PipelineDefinition } from "../../core/protocol/pipeline.ts";
import { parseStored } from "../store/history.ts";
import { definitionHash } from "./export.ts";

interface Version {
  hash: string;
  contract: Contract;
}

/** The stretches of an export are mostly of one version, and compiling it takes longer than loading one. */
let compiled: Version | undefined;

/** Pipelines as a restore's transaction sees them, which `runtime.pipelines` and `runtime.vaults` cannot. */
export class Definitions {
  private readonly client: pg.ClientBase;
  private readonly versions = new Map<string, Version | undefined>();
  private readonly marked = new Map<string, string[]>();

  constructor(client: pg.ClientBase) {
    this.client = client;
  }

  async version(name: string, version: string): Promise<Version | undefined> {
    const key = `${name}\n${version}`;
    if (!this.versions.has(key)) this.versions.set(key, await this.read(name, version));
    return this.versions.get(key);
  }

  /** The paths that any version marks as sensitive. */
  async sensitive(name: string): Promise<string[]> {
    const paths = this.marked.get(name) ?? (await selectSensitivePaths(this.client, name));
    this.marked.set(name, paths);
    return paths;
  }

  /** For when a version is added. */
  forget(): void {
    this.versions.clear();
    this.marked.clear();
  }

  private async read(name: string, version: string): Promise<Version | undefined> {
    const definition = await selectDefinition(this.client, name, version);
    if (definition === undefined) return undefined;
    const hash = definitionHash(definition);
    if (compiled?.hash !== hash || compiled.contract.name !== name || compiled.contract.version !== version)
      compiled = { hash, contract: compileContract(name, version, parseStored(definition)) };
    return compiled;
  }
}

export async function selectDefinition(
  client: pg.ClientBase,
  name: string,
  version: string,
): Promise<string | undefined> {
  const sql = "SELECT definition FROM pipeline_versions WHERE name = $1 AND version = $2";
  return (await client.query<{ definition: string }>(sql, [name, version])).rows[0]?.definition;
}

async function selectSensitivePaths(client: pg.ClientBase, name: string): Promise<string[]> {
  const sql = `SELECT definition FROM pipeline_versions WHERE name = $1 AND definition LIKE '%"sensitive"%'`;
  const { rows } = await client.query<{ definition: string }>(sql, [name]);
  return rows.flatMap(({ definition }) => parseStored<PipelineDefinition>(definition).sensitive ?? []);
}
