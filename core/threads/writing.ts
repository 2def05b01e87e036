import { withTask } from "../interrupts/task.ts";
import { diffJson } from "../json/diff.ts";
import type { Json } from "../json/json.ts";
import type { Entry } from "../protocol/entry.ts";
import type { RecordItem } from "../protocol/record.ts";
import type { SaveRequest } from "../protocol/thread.ts";
import { Refusal } from "../refusal.ts";
import type { PendingWrite } from "../session/pending.ts";
import { decideRecords } from "../session/records.ts";
import { changedUnderRun } from "../session/stopped.ts";
import { afterBase, baseIfDue, baseOn } from "./base.ts";
import type { History } from "./history.ts";
import { checkpointItem, type Item, writesItem } from "./items.ts";
import type { EntryRef } from "./stored.ts";
import { withTokensOf } from "./tokens.ts";

type Writer = Pick<SaveRequest, "epoch" | "resumer" | "stalled_after_ms" | "rounds_numbers">;

/** One commit to a thread. Its history takes each record at once, and so is good only if the commit lands. */
export class ThreadWrite {
  history: History;
  readonly #pending: PendingWrite;
  readonly #writer: Writer;
  /** The entries since the first question that its tasks may have asked. */
  readonly #past: Entry[];
  /** Those that share the entry which is being made. */
  #items: Item[] = [];
  #place: EntryRef;

  /** Refuses a writer whose thread a person has changed, or another has taken over. */
  constructor(pending: PendingWrite, history: History, writer: Writer, past: Entry[] = []) {
    const { session_id, epoch, seq } = pending.state;
    if ((writer.epoch ?? epoch) !== epoch) throw changedUnderRun(session_id, history.stoppedAs);
    if (history.overtaken.has(writer.resumer)) throw overtaken(session_id);
    [this.#pending, this.history, this.#writer, this.#past] = [pending, history, writer, past];
    this.#place = { seq: seq + 1 };
  }

  /** It yields between saves, which may each be large. */
  *save(saves: SaveRequest["saves"]): Generator<void, void> {
    const lastCheckpoint = saves.findLastIndex(({ op }) => op === "checkpoint");
    for (const [at, save] of saves.entries()) {
      const item = save.op === "checkpoint" ? checkpointItem(this.history, save) : writesItem(this.history, save);
      // A task's plain writes share the entry of the checkpoint that follows, so a node is one line of the timeline.
      // An entry has one agent's tokens, so without a checkpoint to follow, those that spent any, or made Sends, stand alone.
      const standsAlone = (item?.usage ?? item?.handed_out) !== undefined && at > lastCheckpoint;
      const shares = save.op === "writes" && !item?.steps && !item?.graph_task && !standsAlone;
      if (item) this.#add(item);
      const isLast = at === saves.length - 1;
      if (!shares || isLast) this.#close(isLast);
      yield;
    }
  }

  add(item: Item): void {
    this.#add(item);
    this.#close(false);
  }

  /** The graph forgets the thread. Its session's history stays. */
  forget(): void {
    const { checkpoints, payload, openKeys, stoppedAs } = this.history;
    if (checkpoints.size === 0 && this.history.span.start.newest === "") return;
    const status = stoppedAs ? undefined : "completed";
    const emptied = { patch: diffJson(payload, {}), closes: openKeys, handed_out: { graph: "" } };
    this.add({ actor: "graph", record: { op: "forget" }, ...emptied, status });
  }

  #add(item: Item): void {
    this.#place.seq += Math.max(item.steps?.length ?? 0, 1) - 1;
    this.history.addRecord(item.record, this.#place, item.patch, item.payload);
    this.#items.push(item);
  }

  #close(mayBeBase: boolean): void {
    const [items, pending] = [this.#items, this.#pending];
    const last = items.at(-1);
    if (!last) return;
    const { stalled_after_ms } = this.#writer;
    const effects = items.flatMap((item) => item.effects ?? []);
    const changesReviews = Boolean(last.graph_task || last.closes?.length || last.steps?.at(-1)?.key);
    const base = mayBeBase && !changesReviews ? baseIfDue(this.history, last.status, stalled_after_ms) : undefined;
    const { payload: _, ...facts } = last;
    const item = {
      ...facts,
      ...withTokensOf(items, last),
      cannot: this.#inabilities(),
      effects: effects.length > 0 ? effects : undefined,
      base: base?.span.newest,
      record: {
        langgraph: items.map(({ record }) => record),
        ...(base && { langgraph_base: base as unknown as Json }),
      },
    };
    const before = pending.entries.length;
    const full = item.graph_task ? withTask(pending.state, [...this.#past, ...pending.entries], item) : item;
    decideRecords(pending, { items: [full], stalled_after_ms });
    for (const entry of pending.entries.slice(before)) {
      if (entry.record) this.#place.seq = entry.seq;
      this.history.addOutcome(entry);
      if (base && baseOn(entry)) this.history = afterBase(base, this.history.payload, entry);
    }
    [this.#items, this.#place] = [[], { seq: pending.state.seq + 1 }];
  }

  /** Once a program has said that it rounds numbers, that holds for the thread. */
  #inabilities(): RecordItem["cannot"] {
    const rounds = this.#writer.rounds_numbers || this.#pending.state.cannot?.includes("take_long_edits");
    return [
      ...(rounds ? (["take_long_answers", "take_long_edits"] as const) : []),
      ...(this.history.effects.canKeep ? [] : (["keep_effects"] as const)),
    ];
  }
}

function overtaken(id: string): Refusal {
  const detail = `This run saved nothing for so long that another resume took over thread ${id}. If a node can take that long, let resumes wait longer before they take over.`;
  return new Refusal("lease_lost", detail);
}
