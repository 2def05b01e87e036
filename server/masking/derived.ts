import { z } from "zod";
import type { Visitor } from "../../core/masking/walk.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import { entry } from "../../core/protocol/entry.ts";
import type { SessionState } from "../../core/session/state.ts";
import type { Runtime } from "../runtime.ts";
import type { Head } from "../store/heads.ts";

const entries = z.array(entry);

/**
 * Masks what is stored for lists and search, so that neither can be used to guess a secret.
 * `unsaved` is whatever is about to be added to the history that ends at `head`.
 */
export async function maskerForStoring(
  { vaults }: Runtime,
  { session_id, pipeline, pipeline_version }: SessionState,
  head: Head | undefined,
  unsaved: Entry[] = [],
): Promise<Visitor> {
  const session = { session_id, pipeline, pipeline_version };
  const vault = await (head ? vaults.at({ ...session, seq: head.state.seq, hash: head.hash }) : vaults.empty(session));
  return vault.plainMasker(entries, unsaved);
}
