import { History } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { CardFields } from "./card-fields.tsx";
import type { ShownField } from "./edits.ts";

interface CardChangedProps {
  changed: ShownField[];
  editing: boolean;
  onSeen: () => void;
}

const bringIntoView = (notice: HTMLElement | null): void => void notice?.scrollIntoView({ block: "nearest" });

export function CardChanged({ changed, editing, onSeen }: CardChangedProps): ReactNode {
  return (
    <div ref={bringIntoView}>
      <Notice tone="warn" icon={History} role="alert">
        <p>
          <span className="font-medium">This changed while you were looking.</span>
          {editing && " Your edit is kept. Where you both changed a field, yours wins."}
        </p>
        <CardFields fields={changed} />
        <div className="pt-1">
          <Button onClick={onSeen}>I have seen the change</Button>
        </div>
      </Notice>
    </div>
  );
}
