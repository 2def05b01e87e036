import { randomBytes } from "node:crypto";
import type pg from "pg";
import type { PipelineDefinition } from "../../core/protocol/pipeline.ts";
import type { Prisma, PrismaClient } from "../db/generated/client.ts";
import { type EntryRef, parseStored } from "../store/history.ts";
import { VERSION } from "./rule-changes.ts";

export interface HeadRef extends EntryRef {
  session_id: string;
  pipeline: string | null;
  pipeline_version: string;
}

const HEAD_REFS = `SELECT version, session_id, pipeline, pipeline_version, seq, encode(head_hash, 'hex') AS hash
  FROM (${VERSION}) AS rules LEFT JOIN sessions ON session_id = ANY ($1)`;

/** With the version of the rules. */
export async function selectHeadRefs(
  pool: pg.Pool,
  sessionIds: string[],
): Promise<{ version: number; refs: HeadRef[] }> {
  const { rows } = await pool.query<HeadRef & { version: number }>(HEAD_REFS, [sessionIds]);
  return { version: rows[0]?.version ?? 0, refs: rows.filter(({ session_id }) => session_id !== null) };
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
