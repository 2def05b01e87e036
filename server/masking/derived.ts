import type { Visitor } from "../../core/masking/walk.ts";
import type { SessionState } from "../../core/session/state.ts";
import type { Runtime } from "../runtime.ts";
import type { Head } from "../store/heads.ts";

/**
 * Masks what is stored for lists and search, so that neither can be used to guess a secret.
 * `unsaved` is whatever is about to be added to the history that ends at `head`.
 */
export async function maskerForStoring(
  { vaults }: Runtime,
  { session_id, pipeline, pipeline_version }: SessionState,
  head: Head | undefined,
  unsaved?: unknown,
): Promise<Visitor> {
  const session = { session_id, pipeline, pipeline_version };
  const vault = await (head ? vaults.at({ ...session, seq: head.state.seq, hash: head.hash }) : vaults.empty(session));
  return vault.plainMasker(unsaved);
}
