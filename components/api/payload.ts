import type { TRPCClient } from "@trpc/client";
import type { JsonObject } from "@/core/json/json.ts";
import { applyPatch } from "@/core/json/patch.ts";
import type { AppRouter } from "@/server/operations.ts";

export interface Checkpoint {
  seq: number;
  payload: JsonObject;
  payload_note?: string;
  /** The server's stamp of how it was masked. Without one, it cannot be patched. */
  masking?: string;
}

/** Fetches only what differs from the checkpoint that is `held`, unless that would be masked otherwise by now. */
export async function readCheckpoint(
  client: TRPCClient<AppRouter>,
  session_id: string,
  to: number,
  held: Checkpoint | undefined,
): Promise<Checkpoint> {
  const asked = { session_id, to, from: held?.seq, holds: held?.masking };
  const { masking, payload, payload_note, patch = [] } = await client.sessions.payloadPatch.query(asked);
  return { seq: to, masking, payload_note, payload: payload ?? (applyPatch(held?.payload ?? {}, patch) as JsonObject) };
}
