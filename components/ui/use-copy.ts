import { useEffect, useState } from "react";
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
