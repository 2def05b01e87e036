import { z } from "zod";
import { isJsonObject } from "../../core/json/json.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { findContent } from "../../core/masking/fields.ts";
import { fieldsOf, walkEach, walkMessage } from "../../core/masking/message.ts";
import { MASKS } from "../../core/masking/patterns.ts";
import { mayHoldMask, refuseIfExposing, restorer } from "../../core/masking/restore.ts";
import { payload, problem } from "../../core/protocol/common.ts";
import { position } from "../../core/protocol/entry.ts";
import { reviewOpening } from "../../core/protocol/reviews/review.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Caller } from "../caller.ts";
import type { Invocation, Operation, Shown } from "../http/operation.ts";
import { paced } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { masked, type Vault } from "./vault.ts";

export async function masksFor(
  { scope, method }: Pick<Operation, "scope" | "method">,
  call: Invocation,
): Promise<MaskingEdge> {
  let found: Promise<string | undefined> | undefined;
  const session = (): Promise<string | undefined> => {
    found ??= Promise.resolve(scope.session?.(call.runtime, call)).then((id) => id ?? undefined);
    return found;
  };
  // A write may change which session it is. Most reads name theirs in their answer, and need not look it up.
  if (method !== "GET") await session();
  return new MaskingEdge(call.runtime, call.caller, session);
}

/** What a caller may have been shown of a session, and so may send back masked. */
const onShow = z.object({ payloads: z.array(payload), position, reviews: z.array(reviewOpening) });

/** Stands between one call and a caller for whom secrets are masked. */
export class MaskingEdge {
  private readonly runtime: Runtime;
  private readonly caller: Caller;
  private readonly session: () => Promise<string | undefined>;

  constructor(runtime: Runtime, caller: Caller, session: () => Promise<string | undefined>) {
    this.runtime = runtime;
    this.caller = caller;
    this.session = session;
  }

  /** The request as it is meant: with real values for its masks. */
  async admit<Request>(schema: z.ZodType<Request>, request: Request): Promise<Request> {
    const text = stringifyJson(request ?? null);
    const holdsMask = mayHoldMask(text);
    const edits = this.caller.mayReveal
      ? []
      : findContent(schema, request, "path").flatMap(({ holder }) => (holder ? [holder] : []));
    if (!holdsMask && edits.length === 0) return request;

    const { vaults } = this.runtime;
    const id = await this.session();
    const vault = await (id === undefined ? vaults.empty() : vaults.ofOne(id));
    for (const edit of edits) refuseIfExposing(edit, vault.masker());
    if (!holdsMask) return request;
    const isStrange = (mask: string): boolean => vault.secretOf(mask) === undefined;
    const masks = text.match(MASKS) ?? [];
    if (masks.some(isStrange)) await paced(vault.giveEveryMask());
    if (masks.some(isStrange) && id !== undefined) await this.maskWhatWasShown(id, vault, request);
    return walkMessage(
      schema,
      request,
      restorer(vault.masker(), (mask) => vault.secretOf(mask)),
    );
  }

  /** A mask for part of a text is known from masking that text, which another replica may have done. */
  private async maskWhatWasShown(sessionId: string, vault: Vault, request: unknown): Promise<void> {
    const { heads } = this.runtime;
    const head = (await heads.latest(sessionId))?.state;
    if (!head) return;
    const at = isJsonObject(request) ? (request.revert_to ?? request.at) : undefined;
    const isPast = typeof at === "number" && Number.isInteger(at) && at >= 0 && at < head.seq;
    const past = isPast ? await heads.checkpoint(sessionId, at) : undefined;
    const shown = { payloads: [head.payload, past?.payload ?? {}], position: head.position, reviews: head.reviews };
    await paced(walkEach(fieldsOf(onShow, shown), () => vault.masker()));
  }

  readonly show: Shown = async (schema, answer) => {
    const fields = fieldsOf(schema, answer);
    if (fields.length === 0) return answer;
    const ids = new Set<string | undefined>();
    for (const { around } of fields) ids.add(around.session);
    // What names no session, or one that is gone, goes by the session that was asked about.
    const find = async (mainId?: string) => ({
      mainId,
      ...(await this.runtime.vaults.now([...new Set([...ids, mainId])].filter((id) => id !== undefined))),
    });
    let found = await find(ids.has(undefined) ? await this.session() : undefined);
    if (!ids.has(undefined) && found.vaults.size < ids.size) found = await find(await this.session());
    const { vaults, rules, mainId } = found;
    const main = vaults.get(mainId ?? "") ?? (await this.runtime.vaults.empty(undefined, rules));
    const shown = await paced(masked(schema, answer, (id) => vaults.get(id ?? "") ?? main, fields));
    if (shown !== answer) this.runtime.vaults.weighAgain(vaults);
    return shown;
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
