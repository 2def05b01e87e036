import { Check, Copy } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "@/components/ui/button.tsx";
import { useToast } from "@/components/ui/toast.tsx";

export function useCopy(): { copied: boolean; copy: (text: string) => Promise<void> } {
  const [copied, setCopied] = useState(false);
  const toast = useToast();
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      toast("The browser refused to copy. It allows that only over HTTPS or on localhost.", "bad");
    }
  }
  return { copied, copy };
}

/** The text is made on the click, since it may be megabytes long. */
export function CopyButton({ label, text }: { label: string; text: () => string }): ReactNode {
  const { copied, copy } = useCopy();
  return (
    <Button size="sm" variant="ghost" icon={copied ? Check : Copy} onClick={() => copy(text())}>
      {label}
    </Button>
  );
}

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
