import { Zap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { effectLabel } from "@/components/timeline/entry-line.ts";
import { Checkbox, Choices } from "@/components/ui/fields.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import type { Effect, Inability } from "@/core/protocol/session.ts";

export type EffectChoice = "same" | "new";

export interface EffectsConsentProps {
  effects: Effect[];
  accepted: boolean;
  onAccept: (accepted: boolean) => void;
  choice: EffectChoice;
  onChoose: (choice: EffectChoice) => void;
  /** Absent where no framework drives the session. */
  cannot: Inability[] | undefined;
}

type Words = Record<EffectChoice, [title: string, meaning: string]>;

const FOR_STAGES: Words = {
  same: ["The same effect", "The stage keeps its effect key, so a system that honours the key does not act twice."],
  new: ["A new effect", "The stage gets a new effect key, and acts again."],
};
const FOR_CALLS: Words = {
  same: ["Count it as done", "If the agent makes the same call again, it gets the earlier result and nothing runs."],
  new: ["Do it again", "If the agent makes the same call again, the call runs a second time."],
};

function choicesIn(cannot: Inability[] | undefined): EffectChoice[] {
  return cannot?.includes("keep_effects") ? ["new"] : ["same", "new"];
}

export function EffectsConsent({
  effects,
  accepted,
  onAccept,
  choice,
  onChoose,
  cannot,
}: EffectsConsentProps): ReactNode {
  const words = cannot ? FOR_CALLS : FOR_STAGES;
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
        <Checkbox label="Go on, though it may be repeated" checked={accepted} onValue={onAccept} />
      </Notice>
      <Choices
        label={cannot ? "When the call is made again" : "When the stage runs again"}
        hideLabel
        layout="row-if-wide"
        options={choicesIn(cannot)}
        labelOf={(one) => <span className="block font-medium">{words[one][0]}</span>}
        hintOf={(one) => <span className="block text-xs">{words[one][1]}</span>}
        value={choice}
        onValue={onChoose}
      />
    </div>
  );
}

/** A yes holds for the `shown` that it was given to. Undefined where nothing needs one. */
export function useConsent(
  effects: Effect[],
  shown: unknown,
  choosing: Pick<EffectsConsentProps, "choice" | "onChoose" | "cannot">,
): EffectsConsentProps | undefined {
  const [accepted, setAccepted] = useState<unknown>();
  if (effects.length === 0) return undefined;
  return {
    effects,
    accepted: accepted === shown,
    onAccept: (yes) => setAccepted(yes ? shown : undefined),
    ...choosing,
    choice: choicesIn(choosing.cannot).includes(choosing.choice) ? choosing.choice : "new",
  };
}
