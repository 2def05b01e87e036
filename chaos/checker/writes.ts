import type { Evidence } from "./evidence.ts";
import { type Finding, groupBy } from "./finding.ts";
import { isAcknowledgement, isRefusal, type Write } from "./journal.ts";
import { type Entry, placeOf } from "./store.ts";

const ENTRY_FOR: Record<string, string> = {
  sessions: "start",
  steps: "step",
  effects: "effect",
  reviews: "review",
  questions: "review",
  decision: "decision",
};

/** What was acknowledged is stored once and whole, what was refused is not, and nothing else is. */
export function* checkWrites({ writes, byMark, histories }: Evidence): Iterable<Finding> {
  for (const write of writes.values()) {
    const stored = byMark.get(write.mark) ?? [];
    const what = `POST ${write.route} ${write.mark} on ${write.target}`;
    const [first] = stored;
    if (!first) {
      if (write.answers.some(isAcknowledgement)) yield { kind: "lost", detail: `${what} was acknowledged` };
    } else if ([...groupBy(stored, ({ kind }) => kind).values()].some((same) => same.length > 1)) {
      yield { kind: "doubled", detail: `${what} is at seq ${stored.map(({ seq }) => seq).join(" and ")}` };
    } else yield* checkStored(write, what, first, histories.get(first.session_id) ?? []);
  }
  for (const [mark, entries] of byMark) {
    if (mark === null || (mark !== undefined && writes.has(mark))) continue;
    for (const entry of entries) yield { kind: "never sent", detail: placeOf(entry) };
  }
}

function* checkStored(write: Write, what: string, first: Entry, history: Entry[]): Iterable<Finding> {
  const { route, request, answers } = write;
  // An effect has happened whether or not its worker is still wanted, so it is recorded even when it is refused.
  const refusal = route === "effects" ? undefined : answers.find(isRefusal);
  if (refusal)
    yield { kind: "refused but stored", detail: `${what} got ${refusal.body.code}, yet is ${placeOf(first)}` };

  const reverts = request.revert_to !== undefined;
  const edits = route !== "steps" && request.patch !== undefined;
  const parts = [reverts && "revert", edits && "edit", ENTRY_FOR[route]].filter(Boolean);
  const from = first.seq - (reverts && first.kind !== "revert" ? 1 : 0);
  const entries = history.filter(({ seq }) => seq >= from && seq < from + parts.length);
  if (entries.map(({ kind }) => kind).join() !== parts.join() || entries[0]?.parent !== request.revert_to) {
    yield { kind: "torn", detail: `${what} should be ${parts.join(", ")} from seq ${from}` };
  }
  if (request.expected_seq !== undefined && from !== request.expected_seq + 1) {
    yield { kind: "lost update", detail: `${what} was made for seq ${request.expected_seq}, yet is ${placeOf(first)}` };
  }

  if (route !== "steps") return;
  // The last branch's step and the merge are one commit.
  const merged = history.some(({ seq, kind }) => seq === first.seq + 1 && kind === "merge");
  for (const { body } of answers.filter(isAcknowledgement)) {
    if (body.seq === first.seq + Number(merged)) continue;
    yield { kind: "misread", detail: `${what} was told seq ${body.seq}, yet is ${placeOf(first)}` };
  }
}
