import { isContainer, isJsonNumber, type Json } from "@/core/json/json.ts";
import { arrayIndex, parsePointer } from "@/core/json/pointer.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";
import { fieldOf, fitsOnALine } from "@/core/rules/wording/conditions.ts";
import { typedForm } from "@/core/rules/wording/numbers.ts";
import { EMPTY_ROW, holdsMask, type Row } from "./condition-rows.ts";
import { mayDecide, NEW_FORM, type RuleForm } from "./rule-form.ts";

/** A longer text may have been cut short for the card. */
const LONGEST_PREFILLED = 100;

/** A field of a card, and the condition that choosing it starts from. */
export interface Offer {
  label: string;
  row: Row;
}

export type Sample = Pick<Review, "pipeline" | "kind" | "agent" | "call" | "card">;

/** A card's paths lead into what a rule judges: a call's arguments, a question's data, or else the payload. */
export function offersOf({ card, call, agent }: Sample): Offer[] {
  if (call && card.source !== "arguments") return [];
  return card.fields.flatMap(({ label, path, value }) => {
    // A rule sees a workflow's `refund#2` as `refund`.
    const keys = parsePointer(path).map((key, depth) =>
      depth === 0 && key.replace(/#\d+$/, "") === agent ? agent : key,
    );
    const isInList = keys.some((key) => arrayIndex(key) !== undefined);
    if (keys.length === 0 || isInList || holdsMask(path) || isContainer(value)) return [];
    return { label, row: { ...EMPTY_ROW, field: fieldOf(keys), ...startOf(value) } };
  });
}

function startOf(value: Json): Partial<Row> {
  if (isJsonNumber(value)) return { value: typedForm(value) };
  if (typeof value === "boolean") return { comparison: value ? "yes" : "no" };
  if (value === null) return {};
  const isPlain = fitsOnALine(value) && value.length <= LONGEST_PREFILLED && !holdsMask(value);
  return { comparison: "is", value: isPlain ? value : "" };
}

/** It is about reviews like this one, and starts from the card's first number. */
export function formFrom(review: Sample): RuleForm {
  const { pipeline, kind, agent } = review;
  const name = kind === "question" ? review.call?.name : undefined;
  const call = name && !holdsMask(name) ? name : "";
  const amount = offersOf(review).find(({ row }) => row.comparison === "maximum" && row.value !== "");
  return {
    ...NEW_FORM,
    pipeline: pipeline ?? "",
    kind,
    agent: call ? "" : (agent ?? ""),
    call,
    // An empty condition has to be filled in or removed, so nobody approves everything unawares.
    rows: amount ? [amount.row] : mayDecide(kind) ? [EMPTY_ROW] : [],
    outcome: mayDecide(kind) ? "approve" : "route",
  };
}
