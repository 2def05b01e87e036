import type { JsonObject } from "../../../core/json/json.ts";
import { fromStored } from "../../values/stored.ts";
import type { Writer } from "../writer.ts";
import type { Question, RoutingOption } from "./calls.ts";
import type { Context } from "./context.ts";
import type { Journal } from "./journal.ts";
import type { Done } from "./kept.ts";
import type { Item } from "./records.ts";
import { RunLog } from "./run-log.ts";
import { SubAgents } from "./sub-agents.ts";

/** One process's go at a run: it replays what the journal has, and records the rest. */
export class AgentRun {
  readonly journal: Journal;
  readonly context: Context;
  readonly log: RunLog;
  readonly subAgents: SubAgents;
  /** By call. They are asked together, once the run has come to rest. */
  readonly questions = new Map<string, Question>();
  readonly routing: RoutingOption["routing"];
  /** The calls that need not run, each with the one that was done in its place before a revert. */
  readonly kept = new Map<string, Done>();
  /** The SDKs hand a tool's error to the model, so what must end the run is kept here and thrown at its next move. */
  failure: { error: unknown; agent: string; call?: string; advice?: string } | undefined;
  /** The turn whose response the failure came from. */
  drops: string | undefined;
  #endHeartbeats: (() => void) | undefined;
  readonly #newest: JsonObject;
  #shownSeq = -1;

  constructor(
    writer: Writer,
    journal: Journal,
    context: Context,
    { routing }: RoutingOption,
    payload = journal.payload,
  ) {
    this.routing = routing;
    this.journal = journal;
    this.context = context;
    this.log = new RunLog(writer);
    this.subAgents = new SubAgents(journal);
    this.#newest = payload;
    this.replayed(0);
    this.#endHeartbeats = writer.atWork();
  }

  /** The outermost scope calls it as it ends, fails or stops. */
  rest(): void {
    this.#endHeartbeats?.();
    this.#endHeartbeats = undefined;
  }

  /** What the run was started with. */
  get input(): unknown {
    return fromStored(this.journal.input);
  }

  /** Shows the context as it was after a replayed record, so that the same tools are offered as the first time. */
  replayed(seq: number): void {
    if (seq <= this.#shownSeq) return;
    const next = this.journal.after(seq);
    this.#shownSeq = next ? seq : Number.POSITIVE_INFINITY;
    this.context.show(next?.before ?? this.#newest);
  }

  throwIfStopped(): void {
    const stop = this.log.stoppedBy ?? this.failure?.error;
    if (stop) throw stop;
  }

  /** Call it before anything is done for the first time. */
  goLive(): void {
    this.throwIfStopped();
    this.replayed(Number.POSITIVE_INFINITY);
  }

  write(item: Item): Promise<void> {
    this.replayed(Number.POSITIVE_INFINITY);
    // A sub-agent can outlive the run, and must not leave the session running again.
    const status = item.status === "running" && !this.#endHeartbeats ? undefined : item.status;
    return this.log.write({ ...item, status, patch: [...(item.patch ?? []), ...this.context.takeChanges()] });
  }
}
