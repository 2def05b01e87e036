import { z } from "zod";
import { fieldsOf } from "../../core/masking/message.ts";
import type { Visitor } from "../../core/masking/walk.ts";
import { rawRequest } from "../../core/protocol/common.ts";
import { type Entry, entry } from "../../core/protocol/entry.ts";
import type { SessionState } from "../../core/session/state.ts";
import { paced } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import type { Head } from "../store/heads.ts";
import { parseStored } from "../store/history.ts";
import type { Vault } from "./vault.ts";

/** Masks what is stored apart from its session, so that no list shows a secret and no search can guess one. */
export interface StoringMasker extends Visitor {
  /** Of the rules that it goes by. */
  version: number;
}

export interface SessionMasker extends StoringMasker {
  /** The last entry whose secrets it knows. */
  seq: number;
  vault: Vault;
}

const entries = z.array(entry);

/** `unsaved` is whatever is about to be added to the history that ends at `head`. */
export async function maskerForStoring(
  { vaults }: Runtime,
  { session_id, pipeline, pipeline_version }: SessionState,
  head: Pick<Head, "state" | "hash"> | undefined,
  unsaved: Entry[] = [],
): Promise<StoringMasker> {
  const session = { session_id, pipeline, pipeline_version };
  const rules = await vaults.rules();
  const ref = head && { ...session, seq: head.state.seq, hash: head.hash };
  const vault = await (ref ? vaults.at(ref, rules) : vaults.empty(session, rules));
  return { ...(await paced(vault.plainMaskerFor(fieldsOf(entries, unsaved)))), version: rules.version };
}

/** It also knows the values that wait for a second person. Undefined if the session is gone. */
export async function maskerOfSession(runtime: Runtime, session_id: string): Promise<SessionMasker | undefined> {
  const { vaults, database } = runtime;
  // Read first, so that an edit which is confirmed meanwhile is in one or the other.
  const waiting = await database.prisma.firstApproval.findMany({ where: { session_id }, select: { request: true } });
  const {
    refs: [ref],
    rules,
    vaults: found,
  } = await vaults.now([session_id]);
  const vault = found.get(session_id);
  if (!ref || !vault) return undefined;
  const edits = waiting.map(({ request }) => ({ kind: "edit", patch: parseStored<Entry>(request).patch }) as Entry);
  const masking = await paced(vault.plainMaskerFor(fieldsOf(entries, edits)));
  return { ...masking, version: rules.version, seq: ref.seq, vault };
}

export async function maskerOfHandoff({ vaults }: Runtime, raw: string | null): Promise<StoringMasker> {
  const rules = await vaults.rules();
  return { ...(await vaults.empty(undefined, rules)).plainMasker(rawRequest, raw ?? ""), version: rules.version };
}
