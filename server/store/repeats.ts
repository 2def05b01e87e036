import { canonicalJson } from "../../core/json/equal.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { keyReused } from "../../core/refusal.ts";
import type { Caller } from "../caller.ts";
import { personId } from "../caller.ts";
import { shortHash } from "../ids.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored } from "./history.ts";
import { type KeyedRequest, keepAnswer, selectKeptAnswer } from "./kept-answers.ts";

/** With no session to scope it, a key belongs to its caller and to `scope`, so nobody gets another's answer. */
export function keyedRequest(caller: Caller, scope: unknown, request: unknown): KeyedRequest | undefined {
  if (caller.idempotencyKey === undefined) return undefined;
  return {
    request_key: shortHash(canonicalJson([personId(caller), scope, caller.idempotencyKey])),
    request_hash: shortHash(canonicalJson(request ?? null)),
  };
}

/**
 * Gives a repeat the first answer, for a command that writes no entry. The answer is kept after the command's own
 * commit, so a crash between the two lets a repeat run it again: use this only where that does no harm.
 */
export function answerOnce<Answer>(
  { database, turns }: Runtime,
  request: KeyedRequest,
  run: () => Promise<Answer>,
): Promise<Answer> {
  return turns.take(`\nrequest ${request.request_key}`, async () => {
    const kept = await selectKeptAnswer(database.pool, request.request_key);
    if (kept && kept.request_hash !== request.request_hash) throw keyReused();
    if (kept) return parseStored<Answer>(kept.reply);
    const answer = await run();
    await keepAnswer(database.pool, request, stringifyJson(answer));
    return answer;
  });
}
