import { randomBytes } from "node:crypto";
import type pg from "pg";
import type { PipelineDefinition } from "../../core/protocol/pipeline.ts";
import type { Prisma, PrismaClient } from "../db/generated/client.ts";
import { type Mark, parseStored } from "../store/history.ts";

export interface SessionMark extends Mark {
  session_id: string;
  pipeline: string | null;
  pipeline_version: string;
}

export async function selectMarks(pool: pg.Pool, sessionIds: string[]): Promise<SessionMark[]> {
  const sql = `SELECT session_id, pipeline, pipeline_version, seq, encode(head_hash, 'hex') AS hash
    FROM sessions WHERE session_id = ANY($1)`;
  return (await pool.query<SessionMark>(sql, [sessionIds])).rows;
}

/** By pipeline, what any of its versions marks as sensitive. */
export async function selectSensitivePaths(
  prisma: Prisma.TransactionClient,
  name?: string,
): Promise<Map<string, string[]>> {
  const paths = new Map<string, string[]>();
  const rows = await prisma.pipelineVersion.findMany({ where: { name, definition: { contains: '"sensitive":' } } });
  for (const { name, definition } of rows) {
    paths.set(name, [...(paths.get(name) ?? []), ...(parseStored<PipelineDefinition>(definition).sensitive ?? [])]);
  }
  return paths;
}

/** Made once and shared by replicas, so that a mask from one is understood by the others. */
export async function readMaskKey({ setting }: PrismaClient): Promise<string> {
  const name = "mask_key";
  await setting.createMany({ data: { name, value: `"${randomBytes(32).toString("hex")}"` }, skipDuplicates: true });
  return (await setting.findUniqueOrThrow({ where: { name } })).value;
}
