import { jsonEqual } from "../../core/json/equal.ts";
import { type CallbackEvent, callbackDecision } from "../../core/protocol/admin/notification.ts";
import type { ReviewOpening } from "../../core/protocol/reviews/review.ts";
import type { Decision } from "../../core/protocol/session.ts";
import { invalidField } from "../../core/refusal.ts";
import { earlyVerdict } from "../../core/session/reviews/early-questions.ts";
import { isLive } from "../../core/session/state.ts";
import type { Caller } from "../caller.ts";
import { maskerOfSession } from "../masking/derived.ts";
import { readReviewRow } from "../reviews/reads.ts";
import type { Runtime } from "../runtime.ts";
import type { CallbackColumns } from "../store/commit.ts";
import { parseStored } from "../store/history.ts";
import { noSession, readHead } from "../store/state.ts";
import { signingSecrets } from "./callback-secret.ts";
import { ALLOWED_TARGETS, hostOf, isListed, TargetRefused } from "./guard.ts";
import { type News, signedHeaders, webhookBody } from "./messages.ts";
import type { Post } from "./post.ts";

/** Its verdict must not be sent, now or later. */
export class TakenBack extends Error {}

/** What a review's row keeps of the callback that its request names. */
export async function admitCallback(runtime: Runtime, { masked }: Caller, given: string): Promise<CallbackColumns> {
  const fault = await faultOf(runtime, given);
  if (fault) throw invalidField("/callback_url", fault);
  return { callback_url: new URL(given).href, callback_masked: masked };
}

/** The same caller, with a request to keep as evidence that lacks whatever in the URL may be a token. */
export function withCallbackHidden(caller: Caller, request: { callback_url?: string }): Caller {
  const { callback_url } = request;
  if (callback_url === undefined || !URL.canParse(callback_url)) return caller;
  return { ...caller, raw: undefined, part: { ...request, callback_url: `${new URL(callback_url).origin}/…` } };
}

export async function callbackPost(runtime: Runtime, news: News): Promise<Post> {
  const { delivery_id, review_id, session_id } = news.delivery;
  const row = await readReviewRow(runtime, review_id ?? "");
  const fault = await faultOf(runtime, row.callback_url ?? "");
  if (fault) throw new TargetRefused(`Its callback_url ${fault}`);

  const decision = parseStored<Decision>(row.decision ?? "");
  const verdict = decision.verdict ?? earlyVerdict(parseStored<ReviewOpening>(row.evidence), decision);
  const { state } = await readHead(runtime, session_id ?? "");
  // A no runs nothing, and still lets the program stop waiting.
  if (verdict && verdict.kind !== "deny" && !isLive(state, decision.seq ?? 0))
    throw new TakenBack("A revert has taken this decision back, so it is not sent");

  const real = { actor: decision.actor, note: decision.note, verdict };
  const shown =
    row.callback_masked === false
      ? real
      : (await maskerOfSession(runtime, state.session_id))?.vault.maskPlainly(callbackDecision, real);
  if (!shown) throw noSession(state.session_id);
  const more: Partial<CallbackEvent["data"]> = { ...shown, masked: !jsonEqual(shown.verdict, verdict) };
  const body = webhookBody(news, more);
  const headers = signedHeaders(await signingSecrets(runtime), delivery_id, body, Date.now());
  return { url: new URL(row.callback_url ?? ""), body, headers };
}

/** It quotes only the host, and looks up no name: one that merely resolves to a listed address may be anybody's. */
async function faultOf({ stored }: Runtime, given: string): Promise<string | undefined> {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) return "must be an http or https URL";
  if (url.username || url.password) return "must not hold a user name or password";
  if (isListed(hostOf(url), await stored.read(ALLOWED_TARGETS))) return undefined;
  return `leads to ${hostOf(url)}, which is not listed. An admin can list it under Settings, Notifications, Allowed hosts, or with PUT /settings/allowed-targets`;
}
