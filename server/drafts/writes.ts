import { stringifyJson } from "../../core/json/text.ts";
import type { DraftRequest } from "../../core/protocol/draft.ts";
import type { Review } from "../../core/protocol/reviews/review.ts";
import { checkDraft, decideProposal } from "../../core/session/reviews/proposal.ts";
import type { Caller } from "../caller.ts";
import { refuseAgentsWorkOn } from "../four-eyes/limits.ts";
import { readOpened } from "../reviews/reads.ts";
import type { Runtime } from "../runtime.ts";
import { contractOf, readHead } from "../store/state.ts";
import { write } from "../store/write.ts";
import { deleteDraft, upsertDraft } from "./sql.ts";

/** A draft is beside the session, not in it, so it makes no entry and moves no head. */
export async function saveDraft(
  runtime: Runtime,
  caller: Caller,
  sessionId: string,
  request: DraftRequest,
): Promise<void> {
  await refuseAgentsWorkOn(runtime, caller, sessionId);
  const { agent, output } = request;
  const { state } = await readHead(runtime, sessionId);
  checkDraft(state, request, { contract: await contractOf(runtime, state), limits: runtime.settings.limits });
  await upsertDraft(runtime.database.pool, sessionId, agent, stringifyJson(output));
  runtime.changes.announce({ session: sessionId });
}

export async function dropDraft(runtime: Runtime, caller: Caller, sessionId: string): Promise<void> {
  await refuseAgentsWorkOn(runtime, caller, sessionId);
  await readHead(runtime, sessionId);
  await deleteDraft(runtime.database.pool, sessionId);
  runtime.changes.announce({ session: sessionId });
}

export async function proposeDraft(
  runtime: Runtime,
  caller: Caller,
  sessionId: string,
  request: DraftRequest,
): Promise<Review> {
  const { state, entry, outcome } = await write(runtime, caller, {
    sessionId,
    name: "propose",
    request,
    decide: (pending) => decideProposal(pending, request),
  });
  // A repeat must not take back a draft that was begun since.
  if (outcome === "committed") await dropDraft(runtime, caller, sessionId);
  return readOpened(runtime, { state, entry });
}
