"use client";

import { Hand } from "lucide-react";
import type { ReactNode } from "react";
import { useHolder } from "@/components/teamwork/use-claim.ts";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import type { ReviewSummary } from "@/core/protocol/review.ts";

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
    <Dialog
      title={title}
      size="sm"
      onClose={onClose}
      footer={
        <>
          <Button variant="ghost" onClick={onClose}>
            Cancel
          </Button>
          <Button variant="primary" shortcut="mod+enter" onClick={onConfirm}>
            {confirm}
          </Button>
        </>
      }
    >
      <ClaimNotice review={review} />
    </Dialog>
  );
}
