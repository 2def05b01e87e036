import type { Entry, EntryOf } from "../../core/protocol/entry.ts";
import { evolve } from "../../core/session/evolve.ts";
import { isLive, type SessionState } from "../../core/session/state.ts";
import type { CallOptions, Client } from "../client.ts";
import { ReplayError } from "../errors.ts";

export interface Recording {
  entry: EntryOf<"step">;
  /** The checkpoint that the step started from. */
  before: SessionState;
  head: SessionState;
}

/** Finds the step at `seq`, or else the latest one that no revert has abandoned, of `stage` if that is given. */
export async function readRecording(
  client: Client<"exact">,
  sessionId: string,
  { stage, seq }: { stage?: string; seq?: number },
  call: CallOptions,
): Promise<Recording> {
  const entries: Entry[] = [];
  for await (const entry of client.sessions.entries(sessionId, { limit: 200, summaries: "none" }, call))
    entries.push(entry);
  const head = stateAfter(entries);
  const steps = entries.filter((entry) => entry.kind === "step").filter((step) => !step.delegation);
  const entry = steps.findLast(
    (step) => (seq === undefined ? isLive(head, step.seq) : step.seq === seq) && (stage ?? step.actor) === step.actor,
  );
  if (entry) return { entry, before: stateAfter(entries.filter((earlier) => earlier.seq < entry.seq)), head };

  const wanted = `${stage === undefined ? "" : ` by ${stage}`}${seq === undefined ? "" : ` at seq ${seq}`}`;
  const latest = steps.slice(-10).map((step) => `${step.actor} (seq ${step.seq})`);
  const known = latest.length > 0 ? ` Its latest steps: ${latest.join(", ")}.` : "";
  throw new ReplayError(`Session ${sessionId} has no step${wanted} to replay.${known}`);
}

function stateAfter(entries: Entry[]): SessionState {
  let state: SessionState | null = null;
  for (const entry of entries) state = evolve(state, entry);
  if (state === null) throw new ReplayError("The session has no entries");
  return state;
}
