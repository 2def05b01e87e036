import { choiceOn, confirmationIn } from "../../core/ag-ui/confirmation.ts";
import { patchWithDigitsOf } from "../../core/ag-ui/digits.ts";
import { expiryOf, readInterruptId } from "../../core/ag-ui/events.ts";
import { jsonEqual } from "../../core/json/equal.ts";
import { isJsonObject, type Json } from "../../core/json/json.ts";
import { toPlain } from "../../core/json/plain.ts";
import type { ResumeEntry } from "../../core/protocol/ag-ui.ts";
import { parseRequest } from "../../core/protocol/parse.ts";
import { type DecisionRequest, decisionRequest, type SubjectSort } from "../../core/protocol/reviews/review.ts";
import type { Action, Decision } from "../../core/protocol/session.ts";
import { invalidField } from "../../core/refusal.ts";
import type { SessionState } from "../../core/session/state.ts";
import { authorise, type Caller, onBehalfOf } from "../caller.ts";
import { MaskingEdge } from "../masking/edge.ts";
import { alreadyDecided } from "../reviews/reads.ts";
import { decide } from "../reviews/writes.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored } from "../store/history.ts";

/** Any other review stays open: closing a dialog must not skip a stage or end a session. */
const ON_CANCEL: Partial<Record<SubjectSort, Action>> = { question: "skip", proposal: "retry" };

/** Makes each answer a decision, in order, and gives the seq that the session is then at. */
export async function resumeInterrupts(
  runtime: Runtime,
  caller: Caller,
  head: SessionState,
  entries: ResumeEntry[],
): Promise<number> {
  const requests: [string, DecisionRequest][] = [];
  for (const [index, entry] of entries.entries()) {
    const request = await readEntry(runtime, caller, head, entry, `/resume/${index}`);
    if (request) requests.push(request);
  }

  let { seq } = head;
  for (const [review_id, sent] of requests) {
    const request = caller.masked
      ? await new MaskingEdge(runtime, caller, async () => head.session_id).admit(decisionRequest, sent)
      : sent;
    // The decisions before it in this list are no change that its sender has missed.
    const expected_seq = request.expected_seq === head.seq ? seq : request.expected_seq;
    const { session } = await decide(runtime, onBehalfOf(caller), review_id, { ...request, expected_seq });
    seq = session?.seq ?? seq;
  }
  return seq;
}

/** Undefined where the entry decides nothing. The official client cannot run again without naming every interrupt. */
async function readEntry(
  runtime: Runtime,
  caller: Caller,
  head: SessionState,
  { interruptId, status, payload }: ResumeEntry,
  path: string,
): Promise<[string, DecisionRequest] | undefined> {
  const { review_id = "", seq: expected_seq } = readInterruptId(interruptId) ?? {};
  const open = head.reviews.find((review) => review.review_id === review_id);
  if (!open) {
    const where = { review_id, session_id: head.session_id };
    const row = await runtime.database.prisma.review.findFirst({ where, select: { decision: true } });
    if (!row?.decision) throw invalidField(`${path}/interruptId`, "names no interrupt of this session");
    if (status === "cancelled") return undefined;
    authorise(caller, "operate");
    if (isRepeat(parseStored<Decision>(row.decision), caller, payload)) return undefined;
    throw await alreadyDecided(runtime, review_id);
  }

  if (status === "cancelled") {
    const action = ON_CANCEL[open.subject];
    if (!action || expected_seq !== head.seq) return undefined;
    authorise(caller, "operate");
    return [review_id, { action, expected_seq }];
  }
  authorise(caller, "operate");
  const expiresAt = expiryOf(open);
  if (expiresAt !== undefined && Date.parse(expiresAt) <= Date.now())
    throw invalidField(`${path}/status`, `must be cancelled: this interrupt expired at ${expiresAt}`);
  if (open.subject === "question") return [review_id, { ...choiceOn(open, payload, `${path}/payload`), expected_seq }];
  if (!isJsonObject(payload)) throw invalidField(`${path}/payload`, 'must be a decision, such as {"action": "retry"}');
  const request = parseRequest(decisionRequest.omit({ dry_run: true }), payload);
  return [
    review_id,
    { expected_seq, ...request, patch: request.patch && patchWithDigitsOf(head.payload, request.patch) },
  ];
}

/** The same answer again, as after a run that was cut off. */
function isRepeat({ actor, action, answer }: Decision, caller: Caller, payload: Json | undefined): boolean {
  if (actor !== caller.actor) return false;
  const confirmed = confirmationIn(payload);
  const isAnswer = (sent: Json = null): boolean => jsonEqual(answer, sent) || jsonEqual(toPlain(answer) as Json, sent);
  if (confirmed?.action === action && isAnswer(confirmed.answer)) return true;
  const onlyAction = answer === null && isJsonObject(payload) && jsonEqual(payload, { action });
  return onlyAction || (action === "approve" && isAnswer(payload));
}
