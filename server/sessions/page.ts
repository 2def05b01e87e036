import { diffJson } from "../../core/json/diff.ts";
import type { Json, JsonObject } from "../../core/json/json.ts";
import type { Patch } from "../../core/json/patch.ts";
import { payload } from "../../core/protocol/common.ts";
import type { Session, SessionHead } from "../../core/protocol/session.ts";
import { asPartOfPayload } from "../../core/session/outputs.ts";
import { dueStages } from "../../core/session/state.ts";
import type { Caller } from "../caller.ts";
import { maskingOf } from "../masking/stamp.ts";
import { masked } from "../masking/vault.ts";
import { paced } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { contractOf, readCheckpoint, readHead } from "../store/state.ts";
import { maskedAbout } from "./about.ts";
import { getSession } from "./reads.ts";

export function withoutBulk<Whole extends Session>(session: Whole): Omit<Whole, "payload" | "step_log"> {
  const { payload: _payload, step_log: _steps, ...head } = session;
  return head;
}

export async function getSessionHead(
  runtime: Runtime,
  sessionId: string,
): Promise<SessionHead & { about: string | null }> {
  const session = await getSession(runtime, sessionId);
  // A row's copy follows a write only after some seconds.
  const { state } = await readHead(runtime, sessionId);
  const about = await maskedAbout(runtime, state, async () => (await runtime.vaults.ofOne(sessionId)).plainMasker());
  return { ...withoutBulk(session), about };
}

export async function getPayload(runtime: Runtime, sessionId: string, at: number): Promise<JsonObject> {
  return (await readCheckpoint(runtime, sessionId, at)).payload;
}

interface PatchQuery {
  to: number;
  /** The checkpoint whose payload the reader has, and the `masking` that came with it. */
  from?: number;
  holds?: string;
}

/**
 * For a reader that holds one checkpoint's payload and wants another's. What masks a value depends on its place and its
 * neighbours, so the patch is made between the masked payloads. If the one held is masked otherwise now, this answers
 * with the whole payload.
 */
export async function getPayloadPatch(
  runtime: Runtime,
  caller: Caller,
  sessionId: string,
  { from, to, holds }: PatchQuery,
): Promise<{ masking: string; patch?: Patch; payload?: JsonObject; payload_note?: string }> {
  const { payload: after, payload_note } = await getSession(runtime, sessionId, to);
  const { stamp: masking, vault } = await maskingOf(runtime, sessionId);
  if (from === undefined || holds !== masking) return { masking, payload_note, payload: after };
  if (from === to) return { masking, payload_note, patch: [] };
  const shown = async (value: JsonObject): Promise<JsonObject> =>
    caller.masked ? paced(masked(payload, value, () => vault)) : value;
  const patch = diffJson(await shown(await getPayload(runtime, sessionId, from)), await shown(after));
  runtime.vaults.weighAgain(new Map([[sessionId, vault]]));
  return { masking, payload_note, patch };
}

interface SchemaQuery {
  at: number;
  /** The stage that a decision goes past, and whether the edit stands in for its output. */
  past?: { stage: string; approved: boolean };
  next?: string;
}

/** The schemas that an edit at a checkpoint should meet. */
export async function getEditSchemas(runtime: Runtime, sessionId: string, query: SchemaQuery): Promise<Json[]> {
  const state = await readCheckpoint(runtime, sessionId, query.at);
  const contract = await contractOf(runtime, state);
  if (!contract) return [];
  const due = dueStages(state);
  const passed = query.past && due.includes(query.past.stage) ? contract.stages.get(query.past.stage) : undefined;
  const onward = query.next ?? (passed?.fork ? contract.stages.get(passed.fork) : passed)?.onward;
  const names = onward ? [onward, ...(contract.stages.get(onward)?.branches ?? [])] : [state.position.stage, ...due];
  const inputs = [...new Set(names)].map((name) => contract.stages.get(name ?? "")?.definition.input);
  const output = query.past?.approved ? asPartOfPayload(passed?.definition.output, contract) : undefined;
  return [output, ...inputs].filter((schema) => schema !== undefined);
}
