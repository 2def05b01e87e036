import { subjectAsApproved, subjectOf } from "../../core/cards/subject.ts";
import type { Contract } from "../../core/contracts/contract.ts";
import { readHandoff } from "../../core/handoffs/read.ts";
import { keepsHandoff } from "../../core/handoffs/unattached.ts";
import { jsonEqual } from "../../core/json/equal.ts";
import type { Json } from "../../core/json/json.ts";
import { parseOrNothing } from "../../core/json/text.ts";
import type { Deed } from "../../core/protocol/admin/rule-preview.ts";
import type { ReviewOpening } from "../../core/protocol/reviews/review.ts";
import type { Decision } from "../../core/protocol/session.ts";
import { deedOf } from "../../core/rules/agreement.ts";
import type { CompiledRule } from "../../core/rules/compile.ts";
import { applyRules, type Matter, matterOf, matterOfQuestion } from "../../core/rules/judge.ts";
import { type Ruled, ruleOn } from "../../core/rules/opening.ts";
import { withCall } from "../../core/session/reviews/early-questions.ts";
import { needsTwoPeople } from "../four-eyes/limits.ts";
import { giveWay } from "../pacing.ts";
import type { Runtime } from "../runtime.ts";
import { parseStored } from "../store/history.ts";
import { readEntry } from "../store/parsed-entries.ts";
import { Checkpoints } from "./preview-checkpoints.ts";
import { type PastRow, type Span, type SpanFacts, selectSpanFacts } from "./preview-sql.ts";

/** What rules would have made of a past review, caps aside. The outcome `pending` means that one would have decided. */
export interface Judged extends Pick<Ruled, "rule" | "rule_outcome" | "routed_by"> {
  row: PastRow;
  opening: ReviewOpening;
  decision?: Decision;
  /** Set where a rule would have decided, and a person did. */
  deed?: Deed;
}

type Past = Pick<Judged, "row" | "opening">;

const UNSEEN = { doubts: [{ path: "", message: "is not loaded" }], fits: false, holds: true };

/** Judges past reviews as they were when they opened, until it has read `mostBytes`. */
export class PastJudge {
  private readonly runtime: Runtime;
  private readonly rules: CompiledRule[];
  /** The rules as they judge without a review's values. Only where one of these is at a loss are the values loaded. */
  private readonly blind: CompiledRule[];
  private readonly fourEyes = new Map<Contract | null, boolean>();
  private bytesLeft: number;

  constructor(runtime: Runtime, rules: CompiledRule[], mostBytes: number) {
    this.runtime = runtime;
    this.rules = rules;
    this.blind = rules.map((rule) => (rule.when === undefined ? rule : { ...rule, judge: () => UNSEEN }));
    this.bytesLeft = mostBytes;
  }

  /** Gives fewer than it was given once it may read no more. */
  async judge(rows: PastRow[]): Promise<Judged[]> {
    const page: Past[] = [];
    for (const row of rows) page.push({ row, opening: await this.openingOf(row) });
    const unseen = new Set(page.filter((past) => this.needsCheckpoint(past)));
    const checkpoints = new Checkpoints(this.runtime, [...unseen].map(placeOf));
    const judged: Judged[] = [];
    for (const past of page) {
      if (this.bytesLeft <= checkpoints.bytesRead) break;
      const { row, opening } = past;
      this.bytesLeft -= row.bytes;
      const matter = (unseen.has(past) && (await this.matterAtOpening(past, checkpoints))) || matterOfRow(past);
      const { rule, rule_outcome, routed_by } = ruleOn(this.rules, opening, matter, row.created_at.toISOString());
      const decision = rule_outcome === "pending" && row.decision ? parseStored<Decision>(row.decision) : undefined;
      judged.push({ ...past, rule, rule_outcome, routed_by, decision });
      await giveWay();
    }
    const deciding = judged.filter(({ rule_outcome }) => rule_outcome === "pending");
    const facts = await selectSpanFacts(this.runtime.database.pool, deciding.map(spanOf));
    for (const one of deciding) {
      const known = facts.get(one.row.review_id);
      const { decision } = one;
      if (known?.reopened || (await this.needsTwoPeople(one.row))) one.rule_outcome = "left";
      else if (decision && known?.chosen && decision.actor !== "deadline") {
        const changed = await this.wasChanged(one, known, checkpoints);
        if (changed === undefined) return judged.slice(0, judged.indexOf(one));
        one.deed = deedOf(one.opening, decision, changed);
      }
    }
    this.bytesLeft -= checkpoints.bytesRead;
    return judged;
  }

  private async openingOf(row: PastRow): Promise<ReviewOpening> {
    await giveWay();
    const opening = parseStored<ReviewOpening>(row.evidence);
    const early = withCall(opening);
    if (early === opening) return opening;
    return (await readEntry(this.runtime.database.pool, row.session_id ?? "", row.seq ?? 0))?.record ? early : opening;
  }

  private needsCheckpoint(past: Past): boolean {
    const { opening } = past;
    if (opening.subject === "question" || opening.call || keepsHandoff(opening)) return false;
    return applyRules(this.blind, matterOfRow(past)).unjudged !== undefined;
  }

  private async matterAtOpening(past: Past, checkpoints: Checkpoints): Promise<Matter | undefined> {
    const state = await checkpoints.at(placeOf(past));
    const review = state?.reviews.find(({ review_id }) => review_id === past.row.review_id);
    return state && review && matterOf(state, review, await this.contractOf(state));
  }

  /** Whether a person changed a subject that is in the payload, or on its way there. Undefined if it may read no more. */
  private async wasChanged(one: Judged, facts: SpanFacts, checkpoints: Checkpoints): Promise<boolean | undefined> {
    const { row, opening, decision } = one;
    if (facts.edited || !facts.carries_output || decision?.action !== "approve" || opening.subject === "question")
      return facts.edited;
    if (this.bytesLeft <= checkpoints.bytesRead) return undefined;
    const { session_id } = placeOf(one);
    const seq = decision.seq ?? 1;
    const [before, after] = [
      await checkpoints.at({ session_id, seq: seq - 1 }),
      await checkpoints.at({ session_id, seq }),
    ];
    const review = before?.reviews.find(({ review_id }) => review_id === row.review_id);
    if (!before || !after || !review) return false;
    const contract = await this.contractOf(before);
    const [asked, approved] = [subjectOf(before, review, contract), subjectAsApproved(before, after, review, contract)];
    return !jsonEqual(asked?.values ?? null, approved?.values ?? null);
  }

  private async needsTwoPeople(row: PastRow): Promise<boolean> {
    const contract = await this.contractOf(row);
    const needs = this.fourEyes.get(contract) ?? (await needsTwoPeople(this.runtime, contract));
    this.fourEyes.set(contract, needs);
    return needs;
  }

  private async contractOf(of: Pick<PastRow, "pipeline" | "pipeline_version">): Promise<Contract | null> {
    if (of.pipeline === null) return null;
    return (await this.runtime.pipelines.contract(of.pipeline, of.pipeline_version ?? "")) ?? null;
  }
}

function placeOf({ row }: Past): { session_id: string; seq: number } {
  return { session_id: row.session_id ?? "", seq: row.seq ?? 0 };
}

function spanOf(one: Judged): Span {
  const { session_id, seq } = placeOf(one);
  return { review_id: one.row.review_id, session_id, opened: seq, ended: one.decision?.seq ?? null };
}

/** As much as a review's own row tells, which leaves out the payload. */
function matterOfRow({ row, opening }: Past): Matter {
  const matter = matterOfQuestion(row.pipeline, opening);
  const { kind, subject, call } = opening;
  if (subject === "question") return matter;
  const values = (): Json =>
    keepsHandoff(opening) ? readHandoff(parseOrNothing(row.raw ?? "") ?? null).payload : (call?.arguments ?? {});
  const asksYesOrNo = kind === "approval" && ["gate", "passed_step", "proposal"].includes(subject);
  return { ...matter, values, asksYesOrNo };
}
