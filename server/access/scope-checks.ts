import { readHandoff } from "../../core/handoffs/read.ts";
import type { Json } from "../../core/json/json.ts";
import type { HandoffQuery } from "../../core/protocol/handoff.ts";
import { Refusal } from "../../core/refusal.ts";
import { leaseLost } from "../../core/session/guards.ts";
import { ownerOf } from "../external-ids/reads.ts";
import { selectLease } from "../leases/sql.ts";
import type { Runtime } from "../runtime.ts";

/** What lies within a limited key's pipelines. By id, what is outside gets the same answer as what does not exist. */
export class Limit {
  private readonly runtime: Runtime;
  readonly pipelines: string[];

  constructor(runtime: Runtime, pipelines: string[]) {
    this.runtime = runtime;
    this.pipelines = pipelines;
  }

  covers(pipeline: string | null | undefined): boolean {
    return typeof pipeline === "string" && this.pipelines.includes(pipeline);
  }

  named(pipeline: string | null | undefined): void {
    if (this.covers(pipeline)) return;
    throw new Refusal("forbidden", `This key is limited to ${this.pipelines.join(", ")}. Name a pipeline of those.`);
  }

  /** A key with one pipeline need not name it. */
  namedOrOnly(query: { pipeline?: string }): void {
    if (this.pipelines.length === 1) query.pipeline ??= this.pipelines[0];
    this.named(query.pipeline);
  }

  async session(id: string): Promise<void> {
    if (!(await this.coversSession(id))) throw this.missing(`session ${id}`);
  }

  /** For a write, which is spared the query: `write` checks again on the head that it commits against. */
  async sessionToWrite(id: string): Promise<void> {
    if (!this.coversCached(id)) await this.session(id);
  }

  async reviews(ids: string[]): Promise<void> {
    const rows = await this.runtime.database.prisma.review.findMany({
      where: { review_id: { in: ids }, pipeline: { in: this.pipelines } },
      select: { review_id: true, session: { select: { pipeline: true } } },
    });
    const own = new Set(
      rows.filter(({ session }) => !session || this.covers(session.pipeline)).map((row) => row.review_id),
    );
    const other = ids.find((id) => !own.has(id));
    if (other !== undefined) throw this.missing(`review ${other}`);
  }

  async cause(cause: string): Promise<void> {
    const { review } = this.runtime.database.prisma;
    const select = { review_id: true };
    const outside = [{ pipeline: null }, { pipeline: { notIn: this.pipelines } }];
    const isOwn =
      (await review.findFirst({ where: { cause }, select })) &&
      !(await review.findFirst({ where: { cause, OR: outside }, select }));
    if (!isOwn) throw this.missing(`cause ${cause}`);
  }

  async fix(fix_id: string): Promise<void> {
    const row = await this.runtime.database.prisma.fix.findUnique({ where: { fix_id }, select: { pipeline: true } });
    if (!this.covers(row?.pipeline)) throw this.missing(`fix ${fix_id}`);
  }

  async delegation(delegation_id: string): Promise<void> {
    const row = await this.runtime.database.prisma.delegation.findUnique({
      where: { delegation_id },
      select: { session: { select: { pipeline: true } } },
    });
    if (!this.covers(row?.session.pipeline)) throw this.missing(`delegation ${delegation_id}`);
  }

  async lease(id: string): Promise<void> {
    const row = await selectLease(this.runtime.database.pool, id);
    if (row && !(await this.coversSession(row.session_id))) throw leaseLost();
  }

  async externalId(system: string, id: string): Promise<void> {
    const owner = await ownerOf(this.runtime, system, id);
    if (owner === undefined || !(await this.coversSession(owner))) throw this.missing(`session for ${id} in ${system}`);
  }

  /** The usual refusal would name the session that has it. */
  async externalIdToTake(system: string, id: string): Promise<void> {
    const owner = await ownerOf(this.runtime, system, id);
    if (owner === undefined || (await this.coversSession(owner))) return;
    throw new Refusal("external_id_taken", `${id} in ${system} already stands for another session.`);
  }

  async handoff(query: HandoffQuery, object: Json): Promise<void> {
    const { session_id, pipeline } = readHandoff(object);
    if (this.pipelines.length === 1) query.pipeline ??= this.pipelines[0];
    const head = session_id === undefined ? undefined : await this.runtime.heads.latest(session_id);
    const named = pipeline ?? query.pipeline;
    if (head) this.named(head.state.pipeline);
    if (!head || named !== undefined) this.named(named);
  }

  private coversCached(id: string): boolean {
    return this.covers(this.runtime.heads.cached(id)?.state.pipeline);
  }

  private async coversSession(id: string): Promise<boolean> {
    return this.covers((await this.runtime.heads.latest(id))?.state.pipeline);
  }

  private missing(what: string): Refusal {
    return new Refusal("not_found", `There is no ${what} in this key's pipelines: ${this.pipelines.join(", ")}.`);
  }
}
