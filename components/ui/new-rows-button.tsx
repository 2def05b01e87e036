import { ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button.tsx";
import { countOf } from "@/components/ui/words.ts";

interface NewRowsButtonProps {
  count: number;
  noun: string;
  onClick: () => void;
}

/** Floats over a list that holds new rows back, so that nothing moves under the pointer. */
export function NewRowsButton({ count, noun, onClick }: NewRowsButtonProps): ReactNode {
  if (count <= 0) return null;
  return (
    <div className="absolute top-0.5 left-1/2 z-1 -translate-x-1/2">
      <Button size="sm" variant="primary" icon={ArrowUp} onClick={onClick}>
        {countOf(count, `new ${noun}`)}
      </Button>
    </div>
  );
}
