import { Zap } from "lucide-react";
import { type ReactNode, useId } from "react";
import { effectLabel } from "@/components/timeline/entry-line.ts";
import { Checkbox, Choice } from "@/components/ui/fields.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import type { Effect } from "@/core/protocol/session.ts";

export type EffectChoice = "same" | "new";

export interface EffectsConsentProps {
  effects: Effect[];
  accepted: boolean;
  onAccept: (accepted: boolean) => void;
  choice: EffectChoice;
  onChoose: (choice: EffectChoice) => void;
}

const CHOICES: [EffectChoice, string, string][] = [
  ["same", "The same effect", "The stage keeps its effect key, so a system that honours the key does not act twice."],
  ["new", "A new effect", "The stage gets a new effect key, and acts again."],
];

export function EffectsConsent({ effects, accepted, onAccept, choice, onChoose }: EffectsConsentProps): ReactNode {
  const group = useId();
  return (
    <div className="flex flex-col gap-2">
      <Notice tone="warn" icon={Zap}>
        <p className="font-medium">This has already happened, and nothing here undoes it:</p>
        <ul>
          {effects.map((effect, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: one entry may report the same effect twice
            <li key={place} className="wrap-anywhere">
              {effectLabel(effect)} <span className="text-muted">by {effect.agent}</span>
            </li>
          ))}
        </ul>
        <Checkbox
          label="Go on, though it may be repeated"
          checked={accepted}
          onChange={(event) => onAccept(event.target.checked)}
        />
      </Notice>
      <div role="radiogroup" aria-label="When the stage runs again" className="grid gap-1.5 sm:grid-cols-2">
        {CHOICES.map(([value, title, meaning]) => (
          <Choice
            key={value}
            name={group}
            checked={choice === value}
            onChange={() => onChoose(value)}
            label={
              <>
                <span className="font-medium">{title}</span> <span className="block text-muted text-xs">{meaning}</span>
              </>
            }
          />
        ))}
      </div>
    </div>
  );
}
