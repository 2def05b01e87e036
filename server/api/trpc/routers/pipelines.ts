import { pageQuery } from "../../../../core/protocol/common.ts";
import { bulkMigrateRequest } from "../../../../core/protocol/migration.ts";
import { pipelineAddress } from "../../../../core/protocol/pipeline.ts";
import { migrateSessions } from "../../../pipelines/migrations.ts";
import {
  countWithoutPipeline,
  getTraffic,
  getWorkers,
  listPipelines,
  listVersions,
} from "../../../pipelines/overview.ts";
import { getPipelineVersion } from "../../../pipelines/reads.ts";
import { checked, procedure, router } from "../procedure.ts";

const named = pipelineAddress.pick({ name: true });

export const pipelinesRouter = router({
  list: procedure("view")
    .input(checked(pageQuery))
    .query(({ ctx, input }) => listPipelines(ctx.runtime, input)),
  withoutPipeline: procedure("view").query(({ ctx }) => countWithoutPipeline(ctx.runtime)),
  versions: procedure("view")
    .input(checked(pageQuery.extend(named.shape)))
    .query(({ ctx, input }) => listVersions(ctx.runtime, input.name, input)),
  version: procedure("view")
    .input(checked(pipelineAddress))
    .query(({ ctx, input }) => getPipelineVersion(ctx.runtime, input.name, input.version)),
  traffic: procedure("view")
    .input(checked(pipelineAddress))
    .query(({ ctx, input }) => getTraffic(ctx.runtime, input.name, input.version)),
  workers: procedure("view")
    .input(checked(named))
    .query(({ ctx, input }) => getWorkers(ctx.runtime, input.name)),
  migrate: procedure("operate", { keepsAnswer: true })
    .input(checked(bulkMigrateRequest.extend(named.shape)))
    .mutation(({ ctx, input: { name, ...request } }) => migrateSessions(ctx.runtime, ctx.caller, name, request)),
});
