import { LRUCache } from "lru-cache";
import { type Contract, compileContract } from "../../core/contracts/contract.ts";
import type { PipelineDefinition, PipelineVersion } from "../../core/protocol/pipeline.ts";
import type { PrismaClient } from "../db/generated/client.ts";
import { parseStored } from "./history.ts";

/** Pipeline versions. They never change, so a compiled one is kept. */
export class Pipelines {
  private readonly prisma: PrismaClient;
  private readonly compiled = new LRUCache<string, Contract>({ max: 500 });

  constructor(prisma: PrismaClient) {
    this.prisma = prisma;
  }

  async contract(name: string, version: string): Promise<Contract | undefined> {
    const key = `${name}\n${version}`;
    const known = this.compiled.get(key);
    if (known) return known;
    const stored = await this.find(name, version);
    if (!stored) return undefined;
    const contract = compileContract(name, version, definitionOf(stored));
    this.compiled.set(key, contract);
    return contract;
  }

  async newest(name: string): Promise<Contract | undefined> {
    const [version] = await this.versions(name, 1);
    return version === undefined ? undefined : this.contract(name, version);
  }

  async find(name: string, version: string): Promise<PipelineVersion | undefined> {
    const row = await this.prisma.pipelineVersion.findUnique({ where: { name_version: { name, version } } });
    if (!row) return undefined;
    return {
      name,
      version,
      ...parseStored<PipelineDefinition>(row.definition),
      created_at: row.created_at.toISOString(),
    };
  }

  /** Newest first. */
  async versions(name: string, most: number): Promise<string[]> {
    const rows = await this.prisma.pipelineVersion.findMany({
      where: { name },
      orderBy: [{ created_at: "desc" }, { version: "desc" }],
      select: { version: true },
      take: most,
    });
    return rows.map((row) => row.version);
  }

  async withoutStages(): Promise<{ pipeline: string; pipeline_version: string }[]> {
    const likely = await this.prisma.pipelineVersion.findMany({ where: { definition: { contains: '"stages":[]' } } });
    return likely
      .filter(({ definition }) => parseStored<PipelineDefinition>(definition).stages.length === 0)
      .map(({ name, version }) => ({ pipeline: name, pipeline_version: version }));
  }

  /** For when versions have been deleted. */
  forgetCompiled(): void {
    this.compiled.clear();
  }
}

export function definitionOf({
  name: _name,
  version: _version,
  created_at: _at,
  ...definition
}: PipelineVersion): PipelineDefinition {
  return definition;
}
