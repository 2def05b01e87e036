import type { Evidence } from "./evidence.ts";
import { type Finding, groupBy } from "./finding.ts";
import { type Entry, placeOf } from "./store.ts";

/** No worker writes under a lease that has ended, or repeats an effect that was recorded before its lease began. */
export function* checkLeases({ writes, leases, byMark, histories }: Evidence): Iterable<Finding> {
  for (const { mark, route, request, target } of writes.values()) {
    if (request.lease_id === undefined) continue;
    const lease = leases.get(request.lease_id);
    const history = histories.get(target) ?? [];
    if (lease && route === "effects") {
      const known = history.find(
        ({ kind, actor, seq }) => kind === "effect" && actor === lease.stage && seq <= lease.session.seq,
      );
      if (known) yield { kind: "effect repeated", detail: `${lease.lease_id} did it again after ${placeOf(known)}` };
      continue;
    }
    for (const entry of byMark.get(mark) ?? []) {
      const end =
        lease &&
        history.find((other) => other.seq > lease.session.seq && other.seq < entry.seq && ends(other, lease.stage));
      if (lease && !end) continue;
      const why = end ? `ended with ${placeOf(end)}` : "was never granted";
      yield { kind: "write from a lost lease", detail: `${placeOf(entry)} came under a lease that ${why}` };
    }
  }

  // The run has no loops and asks for no new effects, so a stage has one key for good.
  for (const [stage, granted] of groupBy(
    leases.values(),
    ({ stage, session }) => `${stage} of ${session.session_id}`,
  )) {
    const keys = new Set(granted.map(({ effect_key }) => effect_key));
    if (keys.size > 1) yield { kind: "effect repeated", detail: `${stage} was given ${keys.size} effect keys` };
  }
}

function ends(entry: Entry, stage: string): boolean {
  const concernsIt = entry.branch === undefined || entry.branch === stage;
  switch (entry.kind) {
    case "lease_lost":
      return entry.stage === stage;
    case "step":
      return entry.actor === stage;
    case "review":
      return entry.actor === stage || entry.opens?.[0]?.kind === "flagged";
    case "edit":
    case "revert":
    case "decision":
      return concernsIt;
    default:
      return false;
  }
}
