import { type Evidence, gather } from "./evidence.ts";
import type { Finding } from "./finding.ts";
import { type Exchange, isAcknowledgement, isRefusal } from "./journal.ts";
import { checkLeases } from "./leases.ts";
import { checkReviews, decisionsByReview } from "./reviews.ts";
import { checkSessions, checkSightings } from "./sessions.ts";
import type { Store } from "./store.ts";
import { checkWrites } from "./writes.ts";

export type Figures = Record<string, number>;

const CHECKS = [checkWrites, checkReviews, checkLeases, checkSessions, checkSightings, checkStatuses];

/** Compares what clients sent and were told with what is stored. This folder imports none of the product's code. */
export function check(journal: Exchange[], store: Store): { findings: Finding[]; figures: Figures } {
  const evidence = gather(journal, store);
  return { findings: CHECKS.flatMap((one) => [...one(evidence)]), figures: count(journal, evidence) };
}

/** A 502 is the proxy's word for a replica that is gone, and a 503 the server's for a database that is. */
function* checkStatuses({ statuses }: Evidence): Iterable<Finding> {
  for (const { status, what } of statuses) {
    if (status >= 500 && status !== 502 && status !== 503)
      yield { kind: "server error", detail: `${what} got ${status}` };
  }
}

function count(journal: Exchange[], evidence: Evidence): Figures {
  const { store, byMark, statuses, sightings } = evidence;
  const writes = [...evidence.writes.values()];
  const entries = (kind: string): number => store.entries.filter((entry) => entry.kind === kind).length;
  const refused = (code: string): number =>
    writes.filter(({ answers }) => answers.some((answer) => isRefusal(answer) && answer.body.code === code)).length;
  return {
    sessions: store.sessions.length,
    "sessions completed": store.sessions.filter(({ status }) => status === "completed").length,
    "sessions rejected": store.sessions.filter(({ status }) => status === "rejected").length,
    requests: journal.length,
    "batches of steps": journal.filter(({ path }) => path === "/api/v1/steps").length,
    "writes acknowledged": writes.filter(({ answers }) => answers.some(isAcknowledgement)).length,
    "writes sent more than once": writes.filter(({ answers }) => answers.length > 1).length,
    "writes stored, never acknowledged": writes.filter(
      ({ mark, answers }) =>
        byMark.has(mark) && !answers.some((answer) => isAcknowledgement(answer) || isRefusal(answer)),
    ).length,
    steps: entries("step"),
    effects: entries("effect"),
    edits: entries("edit"),
    reverts: entries("revert"),
    decisions: entries("decision"),
    "reviews raced for": [...decisionsByReview(evidence).values()].filter((tries) => tries.length > 1).length,
    "decisions refused as already decided": refused("already_decided"),
    "writes refused as stale": refused("stale_seq"),
    "leases that came with a step": evidence.grants.filter(({ cameWithStep }) => cameWithStep).length,
    "leases that carried a patch": evidence.grants.filter(({ patch }) => patch).length,
    "leases lost": entries("lease_lost"),
    "writes refused for a lost lease": refused("lease_lost"),
    "answers of 503": statuses.filter(({ status }) => status === 503).length,
    "payloads compared": sightings.length,
  };
}
