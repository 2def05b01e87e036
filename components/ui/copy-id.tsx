"use client";

import { Check, Copy } from "lucide-react";
import type { ReactNode } from "react";
import { useCopy } from "@/components/ui/use-copy.ts";

export function CopyId({ id }: { id: string }): ReactNode {
  const { copied, copy } = useCopy();
  const Icon = copied ? Check : Copy;
  return (
    <button
      type="button"
      title={`Copy ${id}`}
      aria-label={`${copied ? "Copied" : "Copy"} ${id}`}
      onClick={() => copy(id)}
      className="-mx-1 inline-flex h-6 min-w-0 max-w-full items-center gap-1.5 rounded px-1 font-mono text-muted text-xs hover:bg-hover hover:text-ink"
    >
      <span className="truncate">{id}</span>
      <Icon aria-hidden className="size-3 shrink-0 text-faint" />
    </button>
  );
}
