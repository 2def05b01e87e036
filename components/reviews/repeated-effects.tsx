import { Zap } from "lucide-react";
import type { ReactNode } from "react";
import { Choice } from "@/components/ui/fields.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import type { Effect } from "@/core/protocol/session.ts";
import { stringifyJson } from "@/core/state/text.ts";

interface RepeatedEffectsProps {
  effects: Effect[];
  choice: "same" | "new";
  onChoose: (choice: "same" | "new") => void;
}

function describe({ name, ref }: Effect): string {
  return ref == null ? name : `${name} ${typeof ref === "string" ? ref : stringifyJson(ref)}`;
}

export function RepeatedEffects({ effects, choice, onChoose }: RepeatedEffectsProps): ReactNode {
  return (
    <div role="radiogroup" aria-label="Effects" className="space-y-1.5">
      <Notice tone="warn" icon={Zap}>
        This has already happened, and may be repeated: {effects.map(describe).join(", ")}.
      </Notice>
      <Choice
        name="effects"
        label="The same effect: a system that checks its key does not act twice"
        checked={choice === "same"}
        onChange={() => onChoose("same")}
      />
      <Choice
        name="effects"
        label="A new effect: it happens again"
        checked={choice === "new"}
        onChange={() => onChoose("new")}
      />
    </div>
  );
}
