import type { ReactNode } from "react";
import { useReview } from "@/components/api/evidence.ts";
import { ChangeList } from "@/components/json/changes/change-list.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { Unloaded } from "@/components/ui/states.tsx";
import { isJsonObject } from "@/core/json/json.ts";
import type { FirstApproval } from "@/core/protocol/admin/audit.ts";
import { CardFields } from "../card/card-fields.tsx";
import { CardValue } from "../card/card-value.tsx";
import { hasCard, inPlaceOutcome } from "../card/choices.ts";
import { cardAfter, editedFirst } from "../card/edits.ts";

interface FirstApprovalCardProps {
  first: FirstApproval;
  /** Draws who did what, given the words for what they did. */
  heading: (did: string) => ReactNode;
}

/** What a second person is asked to confirm: the card as it would run, and whatever else would change. */
export function FirstApprovalCard({ first, heading }: FirstApprovalCardProps): ReactNode {
  const { review_id, actor, action, answer, diff, seq, revert_to } = first;
  const query = useReview(review_id);
  const review = query.data;
  if (review_id !== null && !review) return <Unloaded error={query.error} refetch={query.refetch} />;

  const label = `What ${actor} approved`;
  const answered = answer !== undefined && !(review?.call && isJsonObject(answer)) && (
    <div>
      <p className="font-medium text-muted text-xs">Answer</p>
      <CardValue value={answer} />
    </div>
  );
  // The diff is of one checkpoint, and fits no other.
  if (!review || !hasCard(review) || review.session?.seq !== seq || !action || revert_to !== undefined) {
    return (
      <>
        {heading(`approved: ${first.what}`)}
        {answered}
        <ChangeList changes={diff} label={label} compact />
      </>
    );
  }
  const { fields, others } = cardAfter(review, { action, answer }, diff);
  const outcome = review.call && typeof answer === "string" ? inPlaceOutcome(review) : review.outcomes[action];
  const isEdited = fields.some(({ edited }) => edited);
  const chose = action === review.denial ? "chose to deny" : `chose to ${action}`;
  return (
    <>
      {heading(action !== "approve" ? chose : isEdited ? "approved with an edit" : "approved")}
      <div>
        <p className="wrap-anywhere font-semibold">
          {isEdited && <span className="font-normal text-muted">Asked: </span>}
          <Sentence text={review.title} />
        </p>
        {first.next === undefined && <p className="text-muted text-xs">If this is confirmed: {outcome}.</p>}
      </div>
      <CardFields fields={editedFirst(fields)} />
      {answered}
      {others.length > 0 && <ChangeList changes={others} label={label} compact />}
    </>
  );
}
