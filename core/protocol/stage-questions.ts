import { z } from "zod";
import { fieldError, jsonSchema, jsonValue, label, wholeNumber } from "./common.ts";
import { ours } from "./contents.ts";
import { openReviewRequest } from "./reviews/review.ts";
import { ownRouting } from "./reviews/routing.ts";

export const stageQuestion = z
  .strictObject({
    kind: z.enum(["ask", "approve"]),
    title: openReviewRequest.shape.title,
    key: label().optional().describe("Finds the answer when the stage runs again. Default: made from the title"),
    value: jsonValue.optional().describe("What is to be approved, or the data that is shown beside an ask"),
    schema: jsonSchema.optional().describe("What an edit of the value, or the answer to an ask, must fit"),
    errors: z.array(fieldError).optional().describe("Why the worker could not use the value that it was given"),
    ...ownRouting.shape,
  })
  .meta({ id: "StageQuestion" });
export type StageQuestion = z.infer<typeof stageQuestion>;

const underLease = z.strictObject({ agent: label(), lease_id: label(), epoch: wholeNumber().optional() });

export const findAnswerRequest = underLease.extend({
  question: stageQuestion,
  earlier: z.array(ours).optional().describe("The `key` of each question that this attempt has looked up before"),
});
export type FindAnswerRequest = z.infer<typeof findAnswerRequest>;

export const foundAnswer = z
  .object({
    key: ours,
    status: z.enum(["yes", "no", "open"]).describe("`open`: no answer covers this question, so it must be asked"),
    value: jsonValue.describe("With a yes: the value as the person saw or edited it, or their answer. Otherwise null"),
  })
  .meta({ id: "FoundAnswer" });
export type FoundAnswer = z.infer<typeof foundAnswer>;

export const askQuestionsRequest = underLease.extend({
  questions: z.array(stageQuestion).min(1),
  answered: z.array(ours).optional().describe("The `key` of each answer that this attempt has used"),
});
export type AskQuestionsRequest = z.infer<typeof askQuestionsRequest>;

export const askedQuestions = z.object({
  seq: z.int(),
  review_ids: z.array(ours).describe("The session's open reviews"),
});
export type AskedQuestions = z.infer<typeof askedQuestions>;
