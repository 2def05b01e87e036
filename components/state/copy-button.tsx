"use client";

import { Check, Copy, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";

const ICONS = { idle: Copy, copied: Check, failed: X };

export function CopyButton({ label, text }: { label: string; text: () => string }): ReactNode {
  const [state, setState] = useState<keyof typeof ICONS>("idle");
  useEffect(() => {
    if (state === "idle") return;
    const timer = setTimeout(() => setState("idle"), 1500);
    return () => clearTimeout(timer);
  }, [state]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text());
      setState("copied");
    } catch {
      setState("failed");
    }
  }

  const Icon = ICONS[state];
  return (
    <button
      type="button"
      onClick={copy}
      className="inline-flex h-6 shrink-0 cursor-pointer items-center gap-1 rounded px-1.5 font-sans text-muted text-xs hover:bg-hover hover:text-ink"
    >
      <Icon aria-hidden className="size-3" />
      {state === "failed" ? "The browser refused" : label}
    </button>
  );
}
