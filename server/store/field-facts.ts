import type { Contract } from "../../core/contracts/contract.ts";
import { jsonIdentical } from "../../core/json/equal.ts";
import { measureAhead } from "../../core/json/large/fits.ts";
import { arrayIndex, parsePointer } from "../../core/json/pointer.ts";
import type { EntryKind } from "../../core/protocol/entry.ts";
import { accepts, type FieldFacts } from "../../core/session/history/blame.ts";
import type { FieldChange } from "../../core/session/history/field-history.ts";
import { type PastValue, pastValueIn } from "../../core/session/history/restore.ts";
import { liveAtOrBefore, type SessionState } from "../../core/session/state.ts";
import { giveWay, paced } from "../pacing.ts";
import type { FieldReader } from "./field-changes.ts";

/** Only the latest values are tried against the contract, since each try checks the whole payload. */
const MOST_TRIED = 20;
/** Starting to read again beyond abandoned entries may cost a checkpoint, so a few are read through. */
const MOST_READ_THROUGH = 20;
const BY_AGENTS: EntryKind[] = ["step", "merge", "handoff", "decision"];

type Candidate = PastValue & { seq: number };

/** Thrown through a rule that asked for what has not been read. */
class Unread extends Error {
  readonly read: () => Promise<unknown>;

  constructor(read: () => Promise<unknown>) {
    super("A field's history has not been read");
    this.read = read;
  }
}

/** Runs a rule, which cannot wait, again after each question that it has for history. Most have none. */
export async function withFieldFacts<Result>(
  reader: FieldReader,
  rule: (fields: FieldFacts) => Result,
): Promise<Result> {
  const restored = new Map<string, PastValue | undefined>();
  const written = new Map<string, boolean>();
  const fields: FieldFacts = {
    valueToRestore(state, contract, path) {
      const question = `${state.seq} ${path}`;
      if (restored.has(question)) return restored.get(question);
      throw new Unread(async () => {
        const past = await valueToRestore(reader, state, contract, path);
        // The rule will hold it to the payload's limit, and cannot pause while it does.
        await paced(measureAhead(past?.value ?? null));
        restored.set(question, past);
      });
    },
    writtenByAgents(state, paths) {
      const question = (path: string): string => `${state.seq} ${path}`;
      const unread = new Set(paths.filter((path) => !written.has(question(path))));
      if (unread.size === 0) return paths.filter((path) => written.get(question(path)));
      throw new Unread(async () => {
        for (const path of unread) written.set(question(path), await isWrittenByAgent(reader, state, path));
      });
    },
  };
  for (;;) {
    try {
      return rule(fields);
    } catch (error) {
      if (!(error instanceof Unread)) throw error;
      await error.read();
      await giveWay();
    }
  }
}

export async function lastChange(reader: FieldReader, path: string, upTo: number): Promise<FieldChange | undefined> {
  for await (const change of reader.changes(path, upTo)) return change;
  return undefined;
}

/** The path's latest value that the stages now due accept, which may be its present one. */
export async function lastGood(
  reader: FieldReader,
  state: SessionState,
  contract: Contract | null,
  path: string,
): Promise<Candidate | undefined> {
  for await (const past of candidates(reader, state, path)) if (accepts(state, contract, path, past)) return past;
  return undefined;
}

async function valueToRestore(
  reader: FieldReader,
  state: SessionState,
  contract: Contract | null,
  path: string,
): Promise<PastValue | undefined> {
  const present = pastValueIn(state.payload, path);
  let latest: PastValue | undefined;
  for await (const { seq: _, ...past } of candidates(reader, state, path)) {
    if (jsonIdentical(past.value, present?.value)) continue;
    await giveWay();
    if (accepts(state, contract, path, past)) return past;
    latest ??= past;
  }
  return latest ?? present;
}

async function isWrittenByAgent(reader: FieldReader, state: SessionState, path: string): Promise<boolean> {
  for await (const { kind } of liveChanges(reader, state, path)) if (BY_AGENTS.includes(kind)) return true;
  return false;
}

/** The values that a path has had, latest first. Those that a revert abandoned count only where there is no other. */
async function* candidates(reader: FieldReader, state: SessionState, path: string): AsyncGenerator<Candidate> {
  const tokens = parsePointer(path);
  const present = pastValueIn(state.payload, path);
  // Only a value that is gone, from under what may have been a list, needs a checkpoint to say how it lay.
  const isInDoubt = !present && tokens.slice(1).some((token) => arrayIndex(token) !== undefined);
  let tried = 0;
  for (const changes of [liveChanges(reader, state, path), reader.changes(path)]) {
    for await (const { seq, after } of changes) {
      if (after === undefined) continue;
      await giveWay();
      const lay = isInDoubt ? pastValueIn(await reader.payloadAt(seq), path) : present;
      yield { seq, value: after, inList: lay?.inList ?? tokens.map(() => false) };
      if (++tried === MOST_TRIED) return;
    }
    if (tried > 0 || state.reverts.length === 0) return;
  }
}

/** Those on the line of history that leads to `state`, newest first. */
async function* liveChanges(
  reader: FieldReader,
  state: SessionState,
  path: string,
  upTo = state.seq,
): AsyncGenerator<FieldChange> {
  for await (const change of reader.changes(path, upTo)) {
    const live = liveAtOrBefore(state, change.seq);
    if (change.seq - live > MOST_READ_THROUGH) return yield* liveChanges(reader, state, path, live);
    if (live === change.seq) yield change;
  }
}
