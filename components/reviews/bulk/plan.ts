import { changesOf, type FixRow, RowMistake, rowsOf } from "@/components/fixes/rows.ts";
import { type AnswerControl, answerControlFor, readAnswer } from "@/components/reviews/decide/answer.ts";
import type { FixRepair } from "@/core/protocol/reviews/fix.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";

/** A repair while it is being composed. */
export interface Plan extends Pick<FixRepair, "action" | "answer" | "next" | "effects" | "note"> {
  rows: FixRow[];
  /** Null where the failed step's output is not taken. */
  outputRows: FixRow[] | null;
  /** Once typed, it replaces `answer`. */
  answerText?: string;
  /** The offer that it started from, or null for none. */
  offerId?: string | null;
}

export function planOf({ restore, patch, convert, mend_output, ...decision }: FixRepair): Plan {
  return {
    ...decision,
    rows: rowsOf({ restore, patch, convert }),
    outputRows: mend_output ? rowsOf(mend_output) : null,
  };
}

export function answerControlOf({ action }: Plan, { kind, response_schema }: Review): AnswerControl | null {
  return kind === "question" && action === "approve" ? answerControlFor(response_schema) : null;
}

export function readPlan(plan: Plan, sample: Review): { repair?: FixRepair; mistake?: string } {
  const { action, rows, outputRows, answerText, next } = plan;
  const control = answerControlOf(plan, sample);
  const read = control && answerText !== undefined ? readAnswer(control, answerText) : { answer: plan.answer };
  if ("error" in read) return { mistake: read.error };
  const approves = action === "approve";
  try {
    const mend_output = approves && outputRows ? changesOf(outputRows, sample.output) : undefined;
    return {
      repair: {
        action,
        ...changesOf(rows, sample.session?.payload),
        mend_output,
        answer: approves ? read.answer : undefined,
        next,
      },
    };
  } catch (error) {
    if (error instanceof RowMistake) return { mistake: error.message };
    throw error;
  }
}
