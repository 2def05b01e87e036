import { useQuery } from "@tanstack/react-query";
import { Ban, Check, Pencil } from "lucide-react";
import { type ReactNode, use, useMemo, useState } from "react";
import { useMay } from "@/components/api/me.ts";
import { useTRPC } from "@/components/api/trpc.ts";
import { DelegationCriteria } from "@/components/delegations/delegation-evidence.tsx";
import { actionLabel } from "@/components/reviews/decide/action-looks.ts";
import type { Opened } from "@/components/reviews/evidence/review-dialogs.tsx";
import { DrawnAhead } from "@/components/shortcuts/ahead.ts";
import { Allowed } from "@/components/ui/allowed.tsx";
import { Button } from "@/components/ui/button.tsx";
import type { Review } from "@/core/protocol/reviews/review.ts";
import { CardChanged } from "../card/card-changed.tsx";
import { CardFields } from "../card/card-fields.tsx";
import { mayApprove } from "../card/choices.ts";
import { changedFields, fieldsToEdit } from "../card/edits.ts";
import { CardEditor } from "./card-editor.tsx";
import { CardBody, CardButtons, CardFrame } from "./card-frame.tsx";
import { MoreMenu } from "./more-menu.tsx";

interface OpenCardProps {
  review: Review;
  /** Asked before a shortcut or a click acts on the review. */
  mayAct: () => boolean;
  onOpen: (opened: Opened) => void;
}

/** What a person is asked to approve, with the buttons that decide it. */
export function OpenCard({ review, mayAct, onOpen }: OpenCardProps): ReactNode {
  const { card, denial, outcomes, actions } = review;
  const [isEditing, setEditing] = useState(false);
  const [seen, setSeen] = useState(card);
  // Only a card that was on screen can change under the reader.
  if (use(DrawnAhead) && seen !== card) setSeen(card);
  const changed = useMemo(() => (seen === card ? [] : changedFields(seen, card)), [seen, card]);
  const isBehind = changed.length > 0;
  const stopEditing = (): void => setEditing(false);
  const mayChange = useMay("change");
  const mayEdit =
    (mayChange || review.call !== null) &&
    actions.includes("approve") &&
    fieldsToEdit(review).some(({ editable }) => editable);
  const firsts = useQuery(useTRPC().fourEyes.ofSession.queryOptions({ session_id: review.session_id ?? "" }));
  // A first approval then stands above this card, and confirming it is the thing to do.
  const isSeconding = firsts.data?.items.some(({ review_id }) => review_id === review.review_id);
  const criteria = <DelegationCriteria review={review} />;

  return (
    <CardFrame review={review}>
      <CardBody>
        {isBehind && <CardChanged changed={changed} editing={isEditing} onSeen={() => setSeen(card)} />}
      </CardBody>
      {isEditing ? (
        <CardEditor
          review={review}
          isBehind={isBehind}
          onContinue={(edits) => onOpen({ dialog: "decide", action: "approve", edits, onRecorded: stopEditing })}
          onCancel={stopEditing}
        >
          {criteria}
        </CardEditor>
      ) : (
        <>
          <CardBody>
            <CardFields fields={card.fields} />
            {criteria}
          </CardBody>
          <Allowed needs="decide">
            <CardButtons isSecondary={isSeconding}>
              {mayApprove(review) && (
                <Button
                  variant={isSeconding ? "secondary" : "primary"}
                  icon={Check}
                  shortcut="a"
                  title={outcomes.approve}
                  disabled={isBehind}
                  onClick={() => onOpen({ dialog: "decide", action: "approve" })}
                >
                  {actionLabel(review, "approve")}
                </Button>
              )}
              {mayEdit && (
                <Button icon={Pencil} shortcut="e" onClick={() => mayAct() && setEditing(true)}>
                  Edit
                </Button>
              )}
              {denial && (mayChange || denial !== "reject") && (
                <Button
                  icon={Ban}
                  shortcut="s"
                  title={outcomes[denial]}
                  onClick={() => onOpen({ dialog: "decide", action: denial })}
                >
                  Deny
                </Button>
              )}
              <MoreMenu review={review} onOpen={onOpen} />
            </CardButtons>
          </Allowed>
        </>
      )}
    </CardFrame>
  );
}
