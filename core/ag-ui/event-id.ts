import { invalidField } from "../refusal.ts";
import type { SessionState } from "../session/state.ts";

/** An event's place. Events follow from the history alone, so this is all that any replica needs to go on. */
export interface EventPlace {
  seq: number;
  /** Among the events of that seq. */
  index: number;
  /** The seq at which its run started. Absent on the events that open a stream, which stand for no entry. */
  run?: number;
}

/** Tells a session from an erased one that had the same id. */
function birthOf({ created_at }: SessionState): string {
  return Math.abs(Date.parse(created_at)).toString(36);
}

export function formatEventId(state: SessionState, { seq, index, run }: EventPlace): string {
  return [birthOf(state), seq, index, ...(run === undefined ? [] : [run])].join(".");
}

export function parseEventId(head: SessionState, id: string): EventPlace {
  const [, birth, seq, index, run] = /^(\w+)\.(\d{1,9})\.(\d{1,9})(?:\.(\d{1,9}))?$/.exec(id) ?? [];
  const place = { seq: Number(seq), index: Number(index), run: run === undefined ? undefined : Number(run) };
  if (birth === birthOf(head) && place.seq <= head.seq && (place.seq > 0 || run === undefined)) return place;
  throw invalidField("Last-Event-ID", "names no event of this session. Connect without it to start from a snapshot");
}
