import { z } from "zod";
import { isJsonObject } from "../../core/json/json.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { findContent } from "../../core/masking/fields.ts";
import { KnownSecrets } from "../../core/masking/known.ts";
import { walkMessage } from "../../core/masking/message.ts";
import { mayHoldMask, refuseIfExposing, restorer } from "../../core/masking/restore.ts";
import type { Visitor } from "../../core/masking/walk.ts";
import { payload, problem } from "../../core/protocol/common.ts";
import { position } from "../../core/protocol/entry.ts";
import { reviewOpening } from "../../core/protocol/reviews/review.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Caller } from "../caller.ts";
import type { Invocation, Operation, Shown } from "../http/operation.ts";
import type { Runtime } from "../runtime.ts";
import type { Vault } from "./vault.ts";

export async function masksFor({ scope }: Operation, call: Invocation): Promise<MaskingEdge> {
  return new MaskingEdge(call.runtime, call.caller, (await scope.session?.(call.runtime, call)) ?? undefined);
}

/** What a caller may have been shown of a session, and so may send back masked. */
const onShow = z.object({ payloads: z.array(payload), position, reviews: z.array(reviewOpening) });

/** Stands between one call and a caller for whom secrets are masked. */
export class MaskingEdge {
  private readonly runtime: Runtime;
  private readonly caller: Caller;
  private readonly sessionId: string | undefined;

  constructor(runtime: Runtime, caller: Caller, sessionId: string | undefined) {
    this.runtime = runtime;
    this.caller = caller;
    this.sessionId = sessionId;
  }

  /** The request as it is meant: with real values for its masks. */
  async admit<Request>(schema: z.ZodType<Request>, request: Request): Promise<Request> {
    const holdsMask = mayHoldMask(stringifyJson(request ?? null));
    const edits = this.caller.mayReveal
      ? []
      : findContent(schema, request, "path").flatMap(({ holder }) => (holder ? [holder] : []));
    if (!holdsMask && edits.length === 0) return request;

    const { vaults, heads } = this.runtime;
    const id = this.sessionId;
    const vault = await (id === undefined ? vaults.empty() : vaults.ofOne(id));
    for (const edit of edits) refuseIfExposing(edit, vault.masker());
    if (!holdsMask) return request;
    // A mask for part of a text is known from masking that text, which another replica may have done.
    const at = isJsonObject(request) ? (request.revert_to ?? request.at) : undefined;
    const head = id === undefined ? undefined : (await heads.latest(id))?.state;
    const isPast = head && typeof at === "number" && Number.isInteger(at) && at >= 0 && at < head.seq;
    const past = isPast ? await heads.checkpoint(head.session_id, at) : undefined;
    if (head) {
      const payloads = [head.payload, past?.payload ?? {}];
      walkMessage(onShow, { payloads, position: head.position, reviews: head.reviews }, vault.masker());
    }
    return walkMessage(
      schema,
      request,
      restorer(vault.masker(), (mask) => vault.secretOf(mask)),
    );
  }

  readonly show: Shown = async (schema, answer) => {
    const ids = [this.sessionId, ...findContent(schema, answer, "session").map(({ session }) => session)];
    const vaults = await this.runtime.vaults.of([...new Set(ids)].filter((id) => id !== undefined));
    const main = vaults.get(this.sessionId ?? "") ?? (await this.runtime.vaults.empty());
    const walk = (visitorOf: (vault: Vault) => Visitor): typeof answer => {
      const visitors = new Map<Vault, Visitor>();
      return walkMessage(schema, answer, (id) => {
        const vault = vaults.get(id ?? "") ?? main;
        const visitor = visitors.get(vault) ?? visitorOf(vault);
        visitors.set(vault, visitor);
        return visitor;
      });
    };
    const passing = new KnownSecrets();
    walk((vault) => vault.scout(passing));
    return walk((vault) => vault.masker(passing));
  };

  async showRefusal(refusal: Refusal): Promise<Refusal> {
    // These quote nothing, and masking needs the database that has just failed.
    if (refusal.status >= 500) return refusal;
    const {
      title: _title,
      status: _status,
      code: _code,
      detail,
      ...facts
    } = await this.show(problem, refusal.toProblem());
    return new Refusal(refusal.code, detail, facts);
  }
}
