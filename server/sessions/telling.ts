import { z } from "zod";
import { canonicalJson } from "../../core/json/equal.ts";
import type { ToolCall } from "../../core/messages/message.ts";
import { type Doings, doings } from "../../core/protocol/doings.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import type { SessionState } from "../../core/session/state.ts";
import { type Gathered, gather } from "../../core/steps/doings.ts";
import { type Told, tell } from "../../core/steps/summary.ts";
import { shortHash } from "../ids.ts";
import { masked } from "../masking/vault.ts";
import { giveWay, paced } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { lastUnrecordedStep } from "./imports.ts";
import { neighboursOf } from "./neighbours.ts";

const allDoings = z.array(doings);

/** What each of a run of entries did, not yet masked. */
export async function gatherEach(runtime: Runtime, state: SessionState, entries: Entry[]): Promise<Gathered[]> {
  const at = neighboursOf(runtime.database.pool, state.session_id, entries, state.seq);
  const hasBranches = state.pipeline !== null && entries.some(({ result }) => result);
  const contract = hasBranches ? await runtime.pipelines.contract(state.pipeline ?? "", state.pipeline_version) : null;
  const hasIdleSteps = entries.some((entry) => entry.kind === "step" && !entry.patch?.length);
  const lastUnrecorded = hasIdleSteps ? await lastUnrecordedStep(runtime, state) : 0;
  const gathered: Gathered[] = [];
  for (const entry of entries) {
    await giveWay();
    gathered.push(await gather(entry, at, { reducers: contract?.reducers, lastUnrecorded }));
  }
  return gathered;
}

/** The same in words. They are for people whoever asks, so they are always masked, and by today's rules. */
export async function tellEach(runtime: Runtime, state: SessionState, entries: Entry[]): Promise<(Gathered & Told)[]> {
  const gathered = await gatherEach(runtime, state, entries);
  const vault = await runtime.vaults.ofOne(state.session_id);
  const shown = await paced(
    masked(
      allDoings,
      gathered.map((one) => one.doings),
      () => vault,
    ),
  );
  runtime.vaults.weighAgain(new Map([[state.session_id, vault]]));
  const told: (Gathered & Told)[] = [];
  for (const [place, entry] of entries.entries()) {
    await giveWay();
    told.push({ ...(gathered[place] as Gathered), ...tell(entry, shown[place] as Doings) });
  }
  return told;
}

/** The same for equal calls. A session masks equal secrets alike, so it is made from the masks and gives none away. */
export function digestOf({ name, input }: ToolCall): string {
  return shortHash(canonicalJson([name, input])).slice(0, 16);
}
