import type { Contract } from "../../core/contracts/contract.ts";
import { canonicalJson } from "../../core/json/equal.ts";
import { stringifyJson } from "../../core/json/text.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import { keyReused, Refusal } from "../../core/refusal.ts";
import { type Context, PendingWrite } from "../../core/session/pending.ts";
import type { SessionState } from "../../core/session/state.ts";
import type { Caller } from "../caller.ts";
import { newId, shortHash } from "../ids.ts";
import type { Runtime } from "../runtime.ts";
import { stageHint } from "./changes.ts";
import type { CallbackColumns, LeasedRow, OpenedReviewRow, SessionRow, SettledRow } from "./commit.ts";
import type { Head } from "./heads.ts";
import { selectRequestByKey, selectStartRequest } from "./history.ts";
import { readEntry } from "./parsed-entries.ts";
import { type Receipt, storesText, toCommit } from "./rows.ts";
import { isSnapshotDue, takeLargeSnapshot } from "./snapshots.ts";
import { contractOf, noSession, readCheckpoint, readHead } from "./state.ts";

export interface Command {
  sessionId: string;
  /** With `about` and the request, what an idempotency key is bound to. */
  name: string;
  /** The review, delegation or other session that it concerns. */
  about?: string;
  request: unknown;
  /** Adds entries, or throws a Refusal. It runs again if the head moves, so it must change nothing else. */
  decide(pending: PendingWrite): void | Promise<void>;
  /** Lands with the entries. */
  settles?(pending: PendingWrite): SettledRow | undefined;
  /** Where to post the verdict of the review that its last entry opens. It may refuse. */
  callback?(): Promise<CallbackColumns>;
  /** A lease to take with the entries, on a stage that they make due. */
  leases?(session: SessionRow): LeasedRow | undefined;
  /** For a command that starts the session: the pipeline version to start it on. */
  starts?: () => Promise<Contract | null>;
  dryRun?: boolean;
  /** The seq that the person saw. `decide` lets it be behind the head only where what they saw still holds. */
  shownAt?: number;
}

/** What a command committed just now. */
export interface Landed {
  before: Head | undefined;
  entries: Entry[];
  head: Head;
  leased: LeasedRow | undefined;
  opened: OpenedReviewRow[];
}

export interface Written {
  state: SessionState;
  /** The last entry that the command wrote. */
  entry?: Entry;
  /** `replayed`: its key was seen before, and this is that first result. `existed`: the same start came before. */
  outcome: "committed" | "unwritten" | "replayed" | "existed";
  landed?: Landed;
}

export interface Created<Value> {
  value: Value;
  created: boolean;
}

/** The one road for a write. Its result is the command's own, from before any rule decided a review that it opened. */
export async function write(runtime: Runtime, caller: Caller, command: Command): Promise<Written> {
  const written = await commitInTurn(runtime, caller, command);
  const awaiting = written.landed?.opened.flatMap(({ session_id, review_id, rule, rule_outcome }) =>
    rule && rule_outcome === "pending" ? { session_id, review_id, rule } : [],
  );
  // The command has landed whatever happens here, and a job makes up for it.
  if (awaiting?.length)
    await runtime.features
      .decideByRules(awaiting)
      .catch((err) => runtime.log.warn({ err }, "a rule will be tried again"));
  if (written.landed)
    await runtime.features
      .reserveEdited(written.landed)
      .catch((err) => runtime.log.warn({ err }, "an edited review stays with its team"));
  return written;
}

/** Loads the head, decides, commits by compare-and-set, and goes round again if that lost. */
function commitInTurn(runtime: Runtime, caller: Caller, command: Command): Promise<Written> {
  const { sessionId, starts } = command;
  const receipt = receiptFor(caller, command);

  return runtime.turns.take(sessionId, async () => {
    let head = starts ? undefined : runtime.heads.cached(sessionId);
    let isFresh = starts !== undefined;
    for (;;) {
      if (!starts && !head) {
        head = await readHead(runtime, sessionId);
        isFresh = true;
      }
      const result = await attempt(runtime, caller, command, head, receipt);
      if (result !== "lost" && !(result instanceof Refusal) && result.outcome === "committed") return result;

      // A repeat is looked for only now, which keeps a query off the step path; and it outranks any refusal.
      const repeated = await findRepeat(runtime, command, receipt);
      if (repeated) return repeated;
      // Only a commit proves that a cached head was current. Any other result needs a fresh one to stand on.
      if (result !== "lost" && isFresh) {
        if (result instanceof Refusal) throw result;
        return result;
      }
      head = undefined;
    }
  });
}

function receiptFor(caller: Caller, { name, about, request, starts, dryRun }: Command): Receipt {
  const { idempotencyKey, raw, part } = caller;
  const key = idempotencyKey === undefined || dryRun ? undefined : shortHash(idempotencyKey);
  return {
    by: caller,
    key,
    requestHash: key || starts ? shortHash((about ? `${name} ${about}` : name) + canonicalJson(request)) : undefined,
    raw: () => raw ?? (request === null ? null : stringifyJson(part ?? request)),
  };
}

export function contextFor({ settings }: Runtime, { actor }: Caller, contract: Contract | null): Context {
  return { now: new Date().toISOString(), actor, contract, limits: settings.limits, newReviewId: () => newId("rev") };
}

async function attempt(
  runtime: Runtime,
  caller: Caller,
  command: Command,
  before: Head | undefined,
  receipt: Receipt,
): Promise<Written | Refusal | "lost"> {
  let pending: PendingWrite;
  let callback: CallbackColumns | undefined;
  try {
    if (before && caller.pipelines?.includes(before.state.pipeline ?? "") === false) throw noSession(command.sessionId);
    const contract = before ? await contractOf(runtime, before.state) : ((await command.starts?.()) ?? null);
    pending = new PendingWrite(before?.state ?? null, contextFor(runtime, caller, contract));
    await command.decide(pending);
    if (command.callback) callback = await command.callback();
    await runtime.features.requireMember(caller, before, pending);
    if (!command.dryRun) await runtime.features.requireSecondPerson(caller, command, before, pending);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  const { state } = pending;
  const entry = pending.entries.at(-1);
  if (!entry || command.dryRun) return { state, entry, outcome: "unwritten" };

  const masking = storesText(pending, caller)
    ? await runtime.features.maskerForStoring(state, before, pending.entries)
    : undefined;
  const { commit, head } = toCommit(before, pending, receipt, masking);
  if (commit.opened.length > 0) {
    const ruled = await runtime.features.ruleOnOpened(command, pending, commit.opened);
    commit.opened = await runtime.features.keepReservations(pending, ruled);
  }
  for (const row of commit.opened) if (row.review_id === entry.opens?.[0]?.review_id) Object.assign(row, callback);
  commit.settled = command.settles?.(pending);
  const leased = command.leases?.(commit.session);
  if (leased) {
    commit.leased = leased;
    commit.session.leases_kept?.push(leased.stage);
  }
  commit.draw = runtime.features.drawSpotChecks(command, before?.state, pending);
  if (!(await runtime.commits.commit(commit))) {
    if (commit.draw) await runtime.rulebook.current();
    return "lost";
  }
  runtime.heads.remember(head);
  for (const { kind } of pending.entries) runtime.metrics.entries.inc({ kind });
  runtime.changes.publish({
    sessions: [state.session_id],
    stages: Object.keys(commit.session.ready ?? {})
      .filter((stage) => !commit.session.leases_kept?.includes(stage))
      .map((stage) => stageHint({ pipeline: state.pipeline ?? "", version: state.pipeline_version, stage })),
    reviews:
      commit.opened.length + commit.amended.length + commit.decided.length + (commit.draw?.checks.length ?? 0) > 0,
  });
  // After the hint, so that an agent which waits for a decision does not wait for this too.
  if (masking) await runtime.features.remaskIfLate(masking.version, { sessions: [state.session_id], reviews: [] });
  if (isSnapshotDue(head)) await takeLargeSnapshot(runtime, head);
  return {
    state,
    entry,
    outcome: "committed",
    landed: { before, entries: pending.entries, head, leased, opened: commit.opened },
  };
}

async function findRepeat(runtime: Runtime, { sessionId, starts }: Command, receipt: Receipt): Promise<Written | null> {
  const { pool } = runtime.database;
  const keyed = receipt.key && (await selectRequestByKey(pool, sessionId, receipt.key));
  if (keyed) {
    if (keyed.request_hash !== receipt.requestHash) throw keyReused();
    // The first answer follows from the checkpoint that it made, so no answer has to be stored.
    const entry = await readEntry(pool, sessionId, keyed.seq);
    if (!entry) throw noSession(sessionId);
    return { state: await readCheckpoint(runtime, sessionId, keyed.seq), entry, outcome: "replayed" };
  }

  const start = starts && (await selectStartRequest(pool, sessionId));
  if (!start) return null;
  if (start.request_hash !== receipt.requestHash) {
    throw new Refusal(
      "session_exists",
      `A session ${sessionId} was started with other content. Read it, or use another id.`,
    );
  }
  return { state: (await readHead(runtime, sessionId)).state, outcome: "existed" };
}
