"use client";

import { Check, Copy } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button.tsx";
import { useCopy } from "@/components/ui/use-copy.ts";

/** The text is made on the click, since it may be megabytes long. */
export function CopyButton({ label, text }: { label: string; text: () => string }): ReactNode {
  const { copied, copy } = useCopy();
  return (
    <Button size="sm" variant="ghost" icon={copied ? Check : Copy} onClick={() => copy(text())}>
      {label}
    </Button>
  );
}
