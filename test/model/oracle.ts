import { LARGE, RULED } from "./plan.ts";
import { Spending } from "./spending.ts";

// This file imports nothing of the product. It knows the plan, each move, and what a client could see around it.

export class Violation extends Error {}

function insist(holds, guarantee, what) {
  if (!holds) throw new Violation(`guarantee ${guarantee}: ${what}`);
}

const ENDED = ["completed", "rejected", "cancelled"];
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const holdsText = (view, text) => Object.values(view.payload).includes(text);

/** What one session's people have said. Every text that an agent writes is unique, and so can be followed. */
export class Oracle {
  plan;
  spending;
  reverts = [];
  /** Approvals of a gate before a stage, with the values that were shown. */
  yeses = [];
  /** Texts that must not go on unapproved, and the approvals of them. */
  held = new Map();
  releases = [];
  questionsAnswered = new Set();
  /** Stages whose gate, and calls whose sum, a person has refused here or in a source, or that waited at a fork. */
  notForRules = new Set();
  /** Reviews that a revert, fork or migration has opened. */
  reopened = new Set();

  constructor(plan) {
    this.plan = plan;
    this.spending = new Spending(plan.budgets);
  }

  /** A fork inherits the texts that had been let through, and no other approval. */
  forkAt(seq, head) {
    const fork = new Oracle(this.plan);
    fork.spending = this.spending.forkAt(seq, head);
    fork.held = new Map(this.held);
    // A rule may yet decide the source's own, and those then stand in nobody's way.
    const waiting = head.reviews.filter(
      (review) => this.reopened.has(review.review_id) || !this.fitsRule(review, head),
    );
    fork.notForRules = new Set([...this.notForRules, ...waiting.map((review) => this.holdOf(review))]);
    fork.releases = this.releases.filter((one) => this.leadsTo(one.seq, seq)).map((one) => ({ ...one, seq: 0 }));
    return fork;
  }

  leadsTo(seq, head) {
    const revert = this.reverts.findLast((one) => one.seq <= head);
    return !revert || seq >= revert.seq ? seq <= head : this.leadsTo(seq, revert.to);
  }

  value(view, field) {
    return view.payload[this.plan.keys[field][view.pipeline_version]];
  }

  gateApplies(stage, at, amount) {
    return stage.gate === at && (!stage.conditional || typeof amount !== "number" || amount >= LARGE);
  }

  /** What a gate's card has, with the person's own edit. */
  shown(stage, view, edit?) {
    const [amount, text] = ["amount", "text"].map((field) =>
      edit?.field === field ? edit.value : (this.value(view, field) ?? "missing"),
    );
    return stage.conditional || stage.needsAmount ? [amount] : [amount, text];
  }

  /** `move` was accepted. */
  follow(move, before, after) {
    if (move.revert_to !== undefined) this.reverts.push({ seq: before.seq + 1, to: move.revert_to });
    if (move.wrote) this.noteWritten(move, before, after);
    if (move.byRule) this.checkRule(move, before);
    else if (move.review && move.action !== "approve") this.notForRules.add(this.holdOf(move.review));
    if (move.revert_to !== undefined || move.type === "fork" || move.type === "migrate")
      for (const { review_id } of after.reviews)
        if (!before.reviews.some((known) => known.review_id === review_id)) this.reopened.add(review_id);
    if (move.review) this.noteDecision(move, before, after);
    if (move.edit) {
      const kept = move.action === "reject" || this.isKept(move.edit, after);
      insist(kept, 13, `the edit of ${move.edit.field} is not what runs`);
    }
    if (move.told) {
      const logged = after.step_log.slice(before.step_log.length).map(({ agent, status }) => `${agent} ${status}`);
      insist(same(logged, move.told), 13, "the steps logged are not those that the object told of");
    }
    const overspent = this.spending.follow(move, before, after);
    insist(!overspent, 14, overspent);
    this.checkEffects(move, before, after);
    this.check(after);
  }

  holdOf({ kind, agent, call }) {
    if (call) return call.arguments.sum <= RULED.largestCall && "a small call";
    return kind === "approval" && this.plan.everNamed(agent)?.id;
  }

  /** What the rules of the plan say of a review. A branch's held result is judged with its own amount. */
  fitsRule({ kind, call, subject, agent }, view) {
    if (call) return call.arguments.sum <= RULED.largestCall && "approve";
    const own = subject === "passed_step" ? view.resultOf(agent) : undefined;
    const { amount } = own ?? view.payload;
    if (kind !== "approval" || typeof amount !== "number") return false;
    return amount <= RULED.largestApproved ? "approve" : amount >= RULED.smallestDenied && "deny";
  }

  checkRule({ review, action }, before) {
    insist(!this.plan.fourEyes, 14, "a rule passed four eyes");
    insist(!review.errors, 14, "a rule decided a hold that could not be judged");
    insist(!this.reopened.has(review.review_id), 14, "a rule decided what a revert, fork or migration had opened");
    const said = action === "approve" ? "approve" : "deny";
    insist(this.fitsRule(review, before) === said, 13, "a rule decided on values that do not fit it");
    insist(
      said === "deny" || !this.notForRules.has(this.holdOf(review)),
      14,
      "a rule passed a hold that was refused or waits",
    );
  }

  /** The edit of a branch's result waits with it for the merge, where another branch may have a value too. */
  isKept({ field, value }, view) {
    const key = this.plan.keys[field][view.pipeline_version];
    const disputed = view.reviews.flatMap(({ conflicts = [] }) => conflicts).flatMap(({ values }) => values);
    return (
      [view.payload, ...view.results].some((one) => one[key] === value) || disputed.some((one) => one.value === value)
    );
  }

  noteWritten({ wrote: { stage, text, amount, hold } }, before, after) {
    const broken = after.reviews.some(({ kind }) => kind === "broken_handoff");
    if (hold || this.gateApplies(stage, "after", amount === undefined ? this.value(before, "amount") : amount))
      this.held.set(text, { stage, unless: !hold && broken });
  }

  noteDecision({ review, action, automatic, answer, revert_to, edit }, before, after) {
    const { seq, verdict } = after.decision;
    insist(!automatic || !["approval", "question"].includes(review.kind), 14, "an automatic fix decided a hold");
    this.questionsAnswered.add(review.key);
    if (review.call && revert_to === undefined) {
      const yes = { kind: "run", arguments: answer ?? review.call.arguments };
      const expected = typeof answer === "string" ? { kind: "result", result: answer } : yes;
      insist(answer !== false, 13, "a call took `false` for an answer");
      insist(action === "approve" ? same(verdict, expected) : verdict?.kind === "deny", 13, "the verdict is wrong");
    }
    if (review.kind !== "approval") return;
    const stage = this.plan.everNamed(review.agent);
    if (action === "skip" && revert_to === undefined) this.checkDenial(stage, review, before, after);
    if (action !== "approve") return;
    if (review.subject === "gate") this.yeses.push({ seq, stage: stage.id, shown: this.shown(stage, before, edit) });
    if (review.subject !== "passed_step") return;
    for (const [text, held] of this.held) {
      const isItsText = held.stage.id === stage.id || held.stage.fork?.id === stage.id;
      if (isItsText && (held.stage.fork || holdsText(before, text) || holdsText(after, text)))
        this.releases.push({ seq, text });
    }
  }

  checkDenial(stage, review, before, after) {
    const version = after.pipeline_version;
    const target = this.plan.named(this.plan.onDeny(stage, version), version);
    const isItsGate = review.subject === (stage.gate === "before" ? "gate" : "passed_step") && stage.gate;
    if (!isItsGate || stage.deniesTo === undefined || !this.leadsTo(review.seq, before.seq)) return;
    const due = (target?.branches ?? (target ? [target] : [])).map(({ names }) => names[version]);
    insist(same(after.next, due), 13, "a no did not go where its gate sends it");
  }

  checkEffects(move, before, after) {
    const changes = move.edit && this.value(before, move.edit.field) !== move.edit.value;
    const repaired = move.revert_to !== undefined || changes;
    if (repaired && !move.effects && move.type !== "fork" && !ENDED.includes(after.status))
      insist(after.effects.length === 0, 13, "an edit or revert crossed an effect without a choice");
    if (move.type === "migrate")
      insist(same(before.effects, after.effects), 13, "a migration changed which effects count as done");
  }

  check(view) {
    const version = view.pipeline_version;
    insist((view.status === "waiting") === view.reviews.length > 0, 15, "the status is not true");
    if (view.status === "running") {
      const known = view.next.length > 0 && view.next.every((name) => this.plan.named(name, version));
      insist(known, 15, "it is running, and no stage of its version is due");
    }
    for (const name of view.runnable) {
      const stage = this.plan.named(name, version);
      for (const gated of [stage, stage?.fork]) if (gated) this.checkGate(gated, view);
    }
    for (const { key } of view.answers) insist(this.questionsAnswered.has(key), 13, "it has another session's answer");
    this.checkHeld(view, view.runnable.length > 0 || view.status === "completed");
  }

  checkGate(stage, view) {
    if (!this.gateApplies(stage, "before", this.value(view, "amount"))) return;
    const lastDone = view.step_log.findLast(
      (step) => this.plan.everNamed(step.agent)?.id === stage.id && step.status !== "failed" && !step.discarded,
    );
    // A merge that is turned down leaves its branches' steps in the log, and they run again on the same visit.
    const since = stage.fork ? -1 : (lastDone?.seq ?? -1);
    const yeses = this.yeses.filter((yes) => yes.stage === stage.id && yes.seq > since);
    const standing = yeses.filter((yes) => this.leadsTo(yes.seq, view.seq));
    insist(standing.length > 0, 14, "a stage may run that nobody approved");
    const covered = standing.some((yes) => same(yes.shown, this.shown(stage, view)));
    insist(covered, 13, "a stage may run on other values than were approved");
  }

  checkHeld(view, goesOn) {
    const isAsked = view.reviews.some(({ subject }) => subject === "passed_step");
    for (const [text, { stage, unless }] of this.held) {
      if (!holdsText(view, text)) continue;
      if (this.releases.some((one) => one.text === text && this.leadsTo(one.seq, view.seq))) continue;
      // The repair of a broken handoff may leave a payload that the gate does not ask about.
      const isMoot = unless && !this.gateApplies(stage, "after", this.value(view, "amount"));
      insist(isMoot || !goesOn, 14, "a result that nobody approved went on");
      if (isMoot && (goesOn || !isAsked)) this.releases.push({ seq: view.seq, text });
    }
  }
}
