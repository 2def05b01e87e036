import { UserRoundCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";

interface DecidingFooterProps {
  /** From `whoWon`. */
  winner: string | null;
  onClose: () => void;
  onDone: () => void;
  /** The buttons that decide. */
  children: ReactNode;
}

/** Once someone else has decided, all that is left to do is move on. */
export function DecidingFooter({ winner, onClose, onDone, children }: DecidingFooterProps): ReactNode {
  if (winner) {
    return (
      <Button variant="primary" onClick={onDone}>
        Open the next review
      </Button>
    );
  }
  return (
    <>
      <Button variant="ghost" onClick={onClose}>
        Cancel
      </Button>
      {children}
    </>
  );
}

export function WinnerNotice({ winner }: { winner: string | null }): ReactNode {
  if (!winner) return null;
  return (
    <Notice tone="warn" icon={UserRoundCheck} role="alert">
      {winner}
    </Notice>
  );
}
