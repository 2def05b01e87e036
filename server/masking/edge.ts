import { isJsonObject } from "../../core/json/json.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { KnownSecrets } from "../../core/masking/known.ts";
import { Place } from "../../core/masking/places.ts";
import { refuseIfExposing, restorer } from "../../core/masking/restore.ts";
import { type Visitor, walkMessage } from "../../core/masking/walk.ts";
import type { Problem } from "../../core/protocol/common.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Caller } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import type { Vault } from "./vault.ts";

/** Answers that are bare data, by procedure, each with the field that such data has in other messages. */
const BARE_ANSWERS: Record<string, string> = {
  "sessions.payload": "payload",
  "sessions.editSchemas": "schema",
};

const ID_FIELDS: Record<string, string> = {
  sessions: "session_id",
  reviews: "review_id",
  delegations: "delegation_id",
};

/** What a REST call is about, in the fields that a procedure's input would use. */
export function subjectOfRoute(path: string, params: Record<string, string>, ...inputs: unknown[]): object {
  const field = ID_FIELDS[path.split("/")[1] ?? ""];
  const given = inputs.filter(isJsonObject).map(({ session_id, path }) => ({ session_id, path }));
  return Object.assign({}, ...given, field && params.id ? { [field]: params.id } : {});
}

/** Stands between one call and a caller for whom secrets are masked. */
export class MaskingEdge {
  private readonly runtime: Runtime;
  private readonly caller: Caller;
  private readonly subject: Record<string, unknown>;
  private sessionId: Promise<string | undefined> | undefined;

  constructor(runtime: Runtime, caller: Caller, subject: unknown) {
    this.runtime = runtime;
    this.caller = caller;
    this.subject = isJsonObject(subject) ? { ...(isJsonObject(subject.on) ? subject.on : {}), ...subject } : {};
  }

  /** The request as it is meant: with real values for its masks. */
  async admit<Request>(request: Request): Promise<Request> {
    const holdsMask = stringifyJson(request ?? null).includes("[masked");
    const edits = isJsonObject(request) && (request.patch ?? request.convert ?? request.mend_output) !== undefined;
    if (!holdsMask && (this.caller.mayReveal || !edits)) return request;

    const { vaults, heads } = this.runtime;
    const id = await this.findSession();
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

  async show<Answer>(answer: Answer, procedure = ""): Promise<Answer> {
    const field = BARE_ANSWERS[procedure];
    if (field) return (await this.show({ [field]: answer }))[field] as Answer;

    const id = await this.findSession();
    const vaults = await this.runtime.vaults.of([
      ...new Set([...(id === undefined ? [] : [id]), ...sessionsIn(answer)]),
    ]);
    const main = vaults.get(id ?? "") ?? (await this.runtime.vaults.empty());
    const { path } = this.subject;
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
    } = await this.show<Problem>(refusal.toProblem());
    return new Refusal(refusal.code, detail, facts);
  }

  async *showEach(events: AsyncIterable<unknown>): AsyncGenerator<unknown> {
    for await (const event of events) yield await this.show(event);
  }

  private findSession(): Promise<string | undefined> {
    this.sessionId ??= sessionOf(this.runtime, this.subject);
    return this.sessionId;
  }
}

async function sessionOf(
  { database: { prisma } }: Runtime,
  subject: Record<string, unknown>,
): Promise<string | undefined> {
  const [source_id, review_id, delegation_id, session_id] = ["source_id", "review_id", "delegation_id", "session_id"]
    .map((field) => subject[field])
    .map((id) => (typeof id === "string" && id.isWellFormed() && !id.includes("\0") ? id : undefined));
  const select = { session_id: true };
  const review = review_id ? await prisma.review.findUnique({ where: { review_id }, select }) : null;
  const delegation = delegation_id ? await prisma.delegation.findUnique({ where: { delegation_id }, select }) : null;
  return source_id ?? review?.session_id ?? delegation?.session_id ?? session_id;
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
