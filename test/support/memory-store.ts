import { compileContract } from "../../core/contracts/contract.ts";
import { checkpointsNeeded, compareSteps } from "../../core/handoffs/compare.ts";
import { readHandoff } from "../../core/handoffs/read.ts";
import { decideHandoff } from "../../core/handoffs/receive.ts";
import { decideAttach } from "../../core/handoffs/unattached.ts";
import { withTask } from "../../core/interrupts/task.ts";
import { parseJson, stringifyJson } from "../../core/json/text.ts";
import { DEFAULT_LIMITS } from "../../core/limits.ts";
import { Refusal } from "../../core/refusal.ts";
import { decideByRule, lastRun } from "../../core/rules/deciding.ts";
import { ruleOnWrite } from "../../core/rules/opening.ts";
import { evolve } from "../../core/session/evolve.ts";
import { decideEffect } from "../../core/session/leases.ts";
import { PendingWrite } from "../../core/session/pending.ts";
import { decideRecords } from "../../core/session/records.ts";
import { decideMigration } from "../../core/session/repairs/migration.ts";
import { decideChange } from "../../core/session/repairs/repair.ts";
import { decideOpenReview } from "../../core/session/reviews/ask.ts";
import { decideCancel, decideReview } from "../../core/session/reviews/decision.ts";
import { decideProposal } from "../../core/session/reviews/proposal.ts";
import { decideFork, decideStart } from "../../core/session/start.ts";
import { decideStep } from "../../core/session/step.ts";
import { factsFrom } from "./whole-history.ts";

const USER_CONTEXT = { user_id: "u-7", originating_task: "refund" };

export function compileVersions(definitions) {
  return definitions.map((definition, index) => compileContract("p", String(index + 1), definition));
}

/** The rules in core/session, with their entries kept in memory. Versions are numbered from 1. */
export function memoryStore(contracts = [], rules = []) {
  const awaiting = [];
  const sessions = new Map();
  let made = 0;
  const state = (id) => sessions.get(id)?.checkpoints.at(-1) ?? null;
  const contractOf = (of) => contracts[Number(of?.pipeline_version ?? 1) - 1] ?? null;

  function write(id, rule, contract = contractOf(state(id))) {
    const pending = new PendingWrite(state(id), {
      now: new Date(Date.UTC(2026, 0, 1, 0, 0, ++made)).toISOString(),
      actor: "operator",
      contract,
      limits: DEFAULT_LIMITS,
      newReviewId: () => `rev_${++made}`,
    });
    rule(pending);
    if (!sessions.has(id)) sessions.set(id, { entries: [], checkpoints: [] });
    // Each entry goes through text, so the next command sees only what a restart would.
    for (const entry of pending.entries.map((written) => parseJson(stringifyJson(written)))) {
      sessions.get(id).entries.push(entry);
      sessions.get(id).checkpoints.push(evolve(state(id), entry));
    }
    for (const [review_id, ruled] of rules.length > 0 ? ruleOnWrite(rules, pending) : [])
      if (ruled.rule_outcome === "pending") awaiting.push({ id, review_id, name: ruled.rule });
  }

  function earlierHolds(id, kind, since, own = id) {
    const { entries } = sessions.get(id);
    const holds = entries.flatMap(({ seq, opens = [] }) =>
      opens.flatMap((opening) => {
        const { review_id } = opening;
        const end = entries.find(
          (one) => one.closes?.includes(review_id) || (one.kind === "decision" && one.review_id === review_id),
        );
        const isDecision = end?.review_id === review_id;
        const ruled = id === own && seq >= since && "ruled";
        const refused = !(isDecision && end.action === "approve") && "refused";
        const fate = !end ? id !== own && "waits" : isDecision && end.rule ? ruled : refused;
        return fate && opening.kind === kind ? { opening, fate } : [];
      }),
    );
    const source = entries[0].forked_from?.session_id;
    return source ? holds.concat(earlierHolds(source, kind, since, own)) : holds;
  }

  function runRules() {
    for (let next = awaiting.shift(); next; next = awaiting.shift()) {
      const { id, review_id, name } = next;
      const review = state(id).reviews.find((open) => open.review_id === review_id);
      const standing = (pending) => ({
        rules,
        needsTwoPeople: pending.contract.definition.four_eyes,
        earlier: earlierHolds(id, review.kind, lastRun(pending)),
        fields: factsFrom(sessions.get(id).entries),
      });
      try {
        if (review) write(id, (pending) => decideByRule(pending, review, name, standing(pending)));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
  }

  function chain(from, to) {
    const steps = contracts.slice(Number(from.pipeline_version), Number(to));
    return { target: contracts[Number(to) - 1], steps: steps.map(({ definition }) => definition.migrate) };
  }

  function past(id, { revert_to }, review?) {
    const { entries, checkpoints } = sessions.get(id);
    const checkpoint = checkpoints[revert_to];
    const from = checkpoint ?? state(id);
    const migrates = Number(review?.migrate_to) > Number(from.pipeline_version);
    return {
      checkpoint,
      contract: checkpoint && contractOf(checkpoint),
      fields: factsFrom(entries),
      output: entries[review?.seq]?.output,
      migration: migrates ? chain(from, review.migrate_to) : undefined,
    };
  }

  function arrival(id, object, to) {
    const handoff = readHandoff(object);
    const comparison = compareSteps(state(id), handoff);
    const seqs = checkpointsNeeded(state(id), handoff, comparison);
    const payloads = new Map(seqs.map((seq) => [seq, sessions.get(id).checkpoints[seq].payload]));
    const raw = stringifyJson(object);
    return [{ handoff, to: to ?? null, raw, digest: raw }, comparison, payloads] as const;
  }

  return {
    state,
    stateAt: (id, seq) => sessions.get(id).checkpoints[seq],
    runRules,
    contractOf,
    entries: (id) => sessions.get(id).entries,
    start: (session_id, payload = {}) =>
      write(session_id, (pending) => decideStart(pending, { session_id, user_context: USER_CONTEXT, payload })),
    record: (id, item) =>
      write(id, (pending) =>
        decideRecords(pending, {
          items: [withTask(pending.state, sessions.get(id).entries, { actor: "graph", record: {}, ...item })],
        }),
      ),
    step: (id, request) => write(id, (pending) => decideStep(pending, { status: "passed", ...request })),
    open: (id, request) => write(id, (pending) => decideOpenReview(pending, request)),
    propose: (id, request) => write(id, (pending) => decideProposal(pending, request)),
    effect: (id, request) => write(id, (pending) => decideEffect(pending, request, pending.state)),
    cancel: (id) => write(id, (pending) => decideCancel(pending, {})),
    handoff: (id, object, to?) =>
      write(id, (pending) => decideHandoff(pending, ...arrival(id, { session_id: id, ...object }, to))),
    attach(id, object, to?) {
      const prepared = arrival(id, { session_id: id, ...object }, to);
      write(id, (pending) => decideAttach(pending, `rev_${++made}`, () => decideHandoff(pending, ...prepared)));
    },
    change: (id, request) => write(id, (pending) => decideChange(pending, request, past(id, request))),
    migrate: (id, to) => write(id, (pending) => decideMigration(pending, chain(state(id), to), { to })),
    decide(id, review_id, request, fix_id?) {
      const review = state(id).reviews.find((open) => open.review_id === review_id);
      write(id, (pending) => decideReview(pending, review, request, past(id, request, review), { fix_id }));
    },
    fork(id, request) {
      const source = sessions.get(id).checkpoints.at(request.at ?? -1);
      write(request.session_id, (pending) => decideFork(pending, source, request, state(id)), contractOf(source));
    },
  };
}
