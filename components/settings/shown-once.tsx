import { Check, Copy } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button.tsx";
import { useCopy } from "@/components/ui/copy.tsx";
import { Dialog, type DialogProps } from "@/components/ui/dialog.tsx";

/** Hands over a secret that the server does not show again. The children stand in place of its plain text. */
export function ShownOnce({
  secret,
  copyLabel = "Copy",
  children,
  ...dialog
}: DialogProps & { secret: string; copyLabel?: string }): ReactNode {
  const { copied, copy } = useCopy();
  return (
    <Dialog
      {...dialog}
      footer={
        <>
          <Button onClick={dialog.onClose}>Done</Button>
          <Button data-autofocus variant="primary" icon={copied ? Check : Copy} onClick={() => copy(secret)}>
            {copied ? "Copied" : copyLabel}
          </Button>
        </>
      }
    >
      {children ?? <p className="select-all break-all rounded-md border bg-canvas p-3 font-mono text-xs">{secret}</p>}
    </Dialog>
  );
}
