import type { ExternalId } from "../../core/protocol/external-id.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Caller } from "../caller.ts";
import { refuseAgentsWorkOn } from "../four-eyes/limits.ts";
import type { Runtime } from "../runtime.ts";
import { noSession } from "../store/state.ts";
import { ownerOf } from "./reads.ts";
import { storeExternalId } from "./sql.ts";

/** An index beside the session, not an entry: it leaves `seq` alone, and no revert takes it back. */
export async function setExternalId(runtime: Runtime, caller: Caller, id: ExternalId): Promise<ExternalId> {
  await refuseAgentsWorkOn(runtime, caller, id.session_id);
  const outcome = await storeExternalId(runtime.database.pool, id);
  if (outcome === "no_session") throw noSession(id.session_id);
  if (outcome === "taken") {
    const owner = (await ownerOf(runtime, id.system, id.external_id)) ?? "another session";
    throw new Refusal(
      "external_id_taken",
      `${id.external_id} in ${id.system} already stands for ${owner}. Read that one.`,
    );
  }
  runtime.changes.announce({ session: id.session_id });
  return id;
}
