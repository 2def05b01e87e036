import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

/** Starts closed, and draws what it holds only once it is open. */
export function Disclosure({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="group" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="flex w-fit cursor-pointer list-none items-center gap-1 rounded py-1 font-medium font-sans text-muted text-xs hover:text-ink">
        <ChevronRight aria-hidden className="size-3.5 group-open:rotate-90" />
        {title}
      </summary>
      {isOpen && children}
    </details>
  );
}
