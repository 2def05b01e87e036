import { useMemo, useState } from "react";
import { type AnswerControl, answerControlFor, initialText, readAnswer } from "@/components/reviews/decide/answer.ts";
import type { Json } from "@/core/json/json.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";

export interface Answering {
  /** For `AnswerField`. */
  field?: { control: AnswerControl; text: string; onChange: (text: string) => void };
  answer?: Json;
  /** What the person has yet to do before it can be sent. */
  error?: string;
}

/** The answer that goes with approving a question. For a call, or any other decision, it is empty. */
export function useAnswer(review: Review | undefined, approves: boolean): Answering {
  const [control] = useState(() =>
    review?.kind === "question" && !review.call ? answerControlFor(review.response_schema) : undefined,
  );
  const [text, onChange] = useState(() => (control ? initialText(control) : ""));
  return useMemo(
    () => (control && approves ? { field: { control, text, onChange }, ...readAnswer(control, text) } : {}),
    [control, approves, text],
  );
}
