import { Hand } from "lucide-react";
import type { ReactNode } from "react";
import { useHolder } from "@/components/reviews/team/use-claim.ts";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import type { ReviewSummary } from "@/core/protocol/reviews/review.ts";

/** Shows only while someone else has the review. */
export function ClaimNotice({ review }: { review: ReviewSummary }): ReactNode {
  const { holder, isMine } = useHolder(review);
  if (holder === null || isMine) return null;
  return (
    <Notice tone="warn" icon={Hand} role="status">
      {holder} has claimed this review, and may be working on it now.
    </Notice>
  );
}

interface ClaimedDialogProps {
  review: ReviewSummary;
  title: string;
  confirm: string;
  onConfirm: () => void;
  onClose: () => void;
}

export function ClaimedDialog({ review, title, confirm, onConfirm, onClose }: ClaimedDialogProps): ReactNode {
  return (
    <FormDialog title={title} size="sm" submit={confirm} onSubmit={onConfirm} onClose={onClose}>
      <ClaimNotice review={review} />
    </FormDialog>
  );
}
