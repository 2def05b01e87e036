import type { Runtime } from "../runtime.ts";
import type { Vault } from "./vault.ts";

export interface Masking {
  /**
   * Changes whenever the session's history would be masked otherwise. Secrets are only ever added, so it counts them,
   * and holds nothing of their values. Take it before masking: a stamp that is too old costs only a second read.
   */
  stamp: string;
  vault: Vault;
}

export async function maskingOf({ vaults }: Runtime, sessionId: string): Promise<Masking> {
  const { rules, vaults: found } = await vaults.now([sessionId]);
  const vault = found.get(sessionId) ?? (await vaults.empty(undefined, rules));
  return { stamp: `${rules.version}.${vault.rules}.${vault.known.values.size}`, vault };
}
