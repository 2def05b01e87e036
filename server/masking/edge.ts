import { isJsonObject } from "../../core/json/json.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { KnownSecrets } from "../../core/masking/known.ts";
import { Place } from "../../core/masking/places.ts";
import { refuseIfExposing, restorer } from "../../core/masking/restore.ts";
import { type Visitor, walkMessage } from "../../core/masking/walk.ts";
import type { Problem } from "../../core/protocol/common.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Caller } from "../caller.ts";
import type { Invocation, Operation } from "../http/operation.ts";
import type { Runtime } from "../runtime.ts";
import type { Vault } from "./vault.ts";

export async function masksFor(operation: Operation, call: Invocation): Promise<MaskingEdge> {
  const { path } = (call.query ?? {}) as { path?: unknown };
  const sessionId = (await operation.scope.session?.(call.runtime, call)) ?? undefined;
  return new MaskingEdge(call.runtime, call.caller, sessionId, { path, bare: operation.bare });
}

/** Stands between one call and a caller for whom secrets are masked. */
export class MaskingEdge {
  private readonly runtime: Runtime;
  private readonly caller: Caller;
  private readonly sessionId: string | undefined;
  private readonly answers: { path?: unknown; bare?: string };

  constructor(runtime: Runtime, caller: Caller, sessionId: string | undefined, answers = {}) {
    this.runtime = runtime;
    this.caller = caller;
    this.sessionId = sessionId;
    this.answers = answers;
  }

  /** The request as it is meant: with real values for its masks. */
  async admit<Request>(request: Request): Promise<Request> {
    const holdsMask = stringifyJson(request ?? null).includes("[masked");
    const edits = isJsonObject(request) && (request.patch ?? request.convert ?? request.mend_output) !== undefined;
    if (!holdsMask && (this.caller.mayReveal || !edits)) return request;

    const { vaults, heads } = this.runtime;
    const id = this.sessionId;
    const vault = (id !== undefined && (await vaults.of([id])).get(id)) || (await vaults.empty());
    if (!this.caller.mayReveal) refuseIfExposing(request, vault.masker());
    if (!holdsMask) return request;
    // A mask for part of a text is known from masking that text, which another replica may have done.
    const at = isJsonObject(request) ? (request.revert_to ?? request.at) : undefined;
    const head = id === undefined ? undefined : (await heads.latest(id))?.state;
    const isPast = head && typeof at === "number" && Number.isInteger(at) && at >= 0 && at < head.seq;
    const past = isPast ? await heads.checkpoint(head.session_id, at) : undefined;
    const reviews = head?.reviews.map(({ data, call, proposal, conflicts }) => ({ data, call, proposal, conflicts }));
    walkMessage([{ payload: head?.payload }, { payload: past?.payload }, head?.position, reviews], vault.masker());
    const restoring = restorer(vault.masker(), (mask) => vault.secretOf(mask));
    return walkMessage(request, restoring) as Request;
  }

  async show<Answer>(answer: Answer, field = this.answers.bare): Promise<Answer> {
    if (field) return (await this.show({ [field]: answer }, ""))[field] as Answer;

    const id = this.sessionId;
    const vaults = await this.runtime.vaults.of([
      ...new Set([...(id === undefined ? [] : [id]), ...sessionsIn(answer)]),
    ]);
    const main = vaults.get(id ?? "") ?? (await this.runtime.vaults.empty());
    const { path } = this.answers;
    const blamed = typeof path === "string" && path.startsWith("/payload") ? path.slice("/payload".length) : undefined;
    const walk = (visitorOf: (vault: Vault) => Visitor): unknown => {
      const visitors = new Map<Vault, Visitor>();
      const forSession = (sessionId: string): Visitor => {
        const vault = vaults.get(sessionId) ?? main;
        const visitor = visitors.get(vault) ?? { ...visitorOf(vault), forSession };
        visitors.set(vault, visitor);
        return visitor;
      };
      return walkMessage(answer, forSession(id ?? ""), blamed);
    };
    const passing = new KnownSecrets();
    walk((vault) => vault.scout(passing));
    return walk((vault) => vault.masker(passing)) as Answer;
  }

  async showRefusal(refusal: Refusal): Promise<Refusal> {
    // These quote nothing, and masking needs the database that has just failed.
    if (refusal.status >= 500) return refusal;
    const {
      title: _title,
      status: _status,
      code: _code,
      detail,
      ...facts
    } = await this.show<Problem>(refusal.toProblem(), "");
    return new Refusal(refusal.code, detail, facts);
  }
}

function sessionsIn(answer: unknown): Set<string> {
  const ids = new Set<string>();
  const same = <Value>(value: Value): Value => value;
  const visitor: Visitor = {
    envelope: Place.envelope({ paths: [], keys: [] }),
    leaf: same,
    prose: same,
    name: same,
    skipsData: true,
    forSession: (id) => {
      ids.add(id);
      return visitor;
    },
  };
  walkMessage(answer, visitor);
  return ids;
}
