import type { FieldError, Page } from "../../core/protocol/common.ts";
import type { BulkMigrateRequest, MigrateRequest, MigrationResult } from "../../core/protocol/migration.ts";
import type { Session } from "../../core/protocol/session.ts";
import { Refusal } from "../../core/refusal.ts";
import { describeChanges } from "../../core/session/history/changes.ts";
import { decideMigration, migrationRefusal } from "../../core/session/repairs/migration.ts";
import { type SessionState, toSession } from "../../core/session/state.ts";
import { type Caller, onBehalfOf } from "../caller.ts";
import { keysetAfter, pageSize, readPage } from "../db/paging.ts";
import type { Runtime } from "../runtime.ts";
import { write } from "../store/write.ts";
import { getPipelineVersion, readMigrationChain } from "./reads.ts";

const AT_ONCE = 25;

export async function migrateSession(
  runtime: Runtime,
  caller: Caller,
  sessionId: string,
  request: MigrateRequest,
): Promise<Session> {
  return toSession((await migrate(runtime, caller, sessionId, request)).after);
}

async function migrate(
  runtime: Runtime,
  caller: Caller,
  sessionId: string,
  request: MigrateRequest,
): Promise<{ before: SessionState; after: SessionState }> {
  let before: SessionState | undefined;
  let errors: FieldError[] = [];
  const { state, outcome } = await write(runtime, caller, {
    sessionId,
    name: "migrate",
    request,
    dryRun: request.dry_run,
    decide: async (pending) => {
      before = pending.state;
      errors = decideMigration(pending, await readMigrationChain(runtime, before, request.to), request);
    },
  });
  if (state.pipeline_version === request.to) return { before: before ?? state, after: state };
  const review = state.reviews.find(({ migrate_to }) => migrate_to === request.to);
  throw migrationRefusal(
    request.to,
    outcome === "replayed" ? (review?.errors ?? []) : errors,
    request.dry_run ? undefined : review?.review_id,
  );
}

/** Migrates one page of a pipeline's unfinished sessions, each in its own commit. */
export async function migrateSessions(
  runtime: Runtime,
  caller: Caller,
  pipeline: string,
  request: BulkMigrateRequest,
): Promise<Page<MigrationResult>> {
  const { to, from, session_ids, dry_run, note } = request;
  await getPipelineVersion(runtime, pipeline, to);
  const size = pageSize({ limit: request.limit ?? session_ids?.length });
  const rows = await runtime.database.prisma.session.findMany({
    where: {
      pipeline,
      pipeline_version: { equals: from, not: to },
      ...(session_ids ? { session_id: { in: session_ids } } : { status: { in: ["running", "waiting"] } }),
      AND: keysetAfter(request, "created_at", "session_id", "asc"),
    },
    select: { session_id: true, pipeline_version: true, created_at: true },
    orderBy: [{ created_at: "asc" }, { session_id: "asc" }],
    take: size + 1,
  });

  async function migrateOne({ session_id, pipeline_version }: (typeof rows)[number]): Promise<MigrationResult> {
    const result = { session_id, from: pipeline_version, diff: [], errors: [], review_id: null };
    try {
      // Migrating is safe to repeat as it is, so the request's key is not spent on each session.
      const { before, after } = await migrate(runtime, onBehalfOf(caller), session_id, { to, dry_run, note });
      return {
        ...result,
        outcome: dry_run ? "would_migrate" : "migrated",
        diff: describeChanges(before.payload, after.payload),
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { errors = [{ path: "", message: error.message }], review_id = null, approval_id } = error.facts;
      return { ...result, outcome: "refused", errors, review_id, approval_id };
    }
  }
  return readPage(rows, size, migrateOne, (row) => [row.created_at, row.session_id], AT_ONCE);
}
