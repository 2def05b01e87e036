import type { ReactNode } from "react";
import { FormDialog, type FormDialogProps } from "@/components/ui/form-dialog.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import { countOf } from "@/components/ui/words.ts";
import { jsonEqual } from "@/core/json/equal.ts";
import type { Rule } from "@/core/protocol/admin/rule.ts";
import type { RulesPreview } from "@/core/protocol/admin/rule-preview.ts";
import { sentenceOf } from "@/core/rules/wording/words.ts";
import { PreviewFrame, RuleFigures } from "./preview.tsx";
import { StaleNotice } from "./rule-dialog.tsx";
import { isSettled, usePreview, useSaving } from "./use-rules.ts";

interface ChangeDialogProps extends Pick<FormDialogProps, "title" | "description" | "submit" | "variant" | "onClose"> {
  rules: Rule[];
  change: (rules: Rule[]) => Rule[];
  onSaved?: () => void;
}

/** For moving or deleting a rule. It shows what a deleted rule takes, and each other whose share would change. */
export function ChangeDialog({ rules, change, onSaved, ...dialog }: ChangeDialogProps): ReactNode {
  const toast = useToast();
  const { base, wasStale, sending, save } = useSaving(rules, () => {
    toast("Saved. It applies from now on.");
    onSaved?.();
    dialog.onClose();
  });
  const changed = change(base);
  const [before, after] = [usePreview(base), usePreview(changed)];
  const removed = base.find(({ name }) => changed.every((rule) => rule.name !== name));
  const lost = before.data?.rules.find(({ name }) => name === removed?.name);

  function differences(preview: RulesPreview): ReactNode {
    const shifted = changed.flatMap((rule, place) => {
      const [old, figures] = [before.data?.rules.find(({ name }) => name === rule.name), preview.rules[place]];
      return figures && !jsonEqual(old, figures) ? { rule, old, figures } : [];
    });
    if (shifted.length === 0) return <p>No {removed && "other "}rule would have taken more or fewer reviews.</p>;
    return shifted.map(({ rule, old, figures }) => (
      <section key={rule.name} aria-label={rule.name} className="space-y-1.5 rounded-lg border p-3">
        <h3 className="wrap-anywhere font-semibold">
          {rule.name}{" "}
          {old && (
            <span className="font-normal text-muted text-xs">
              takes {(old.decided + old.routed).toLocaleString("en")} as the rules stand
            </span>
          )}
        </h3>
        <RuleFigures rule={rule} figures={figures} />
      </section>
    ));
  }

  return (
    <FormDialog
      {...dialog}
      disabled={!isSettled(before) || !isSettled(after)}
      sending={sending}
      onSubmit={() => save(changed)}
    >
      {removed && (
        <section aria-label={removed.name} className="space-y-1.5 rounded-lg border p-3">
          <p className="wrap-anywhere">{sentenceOf(removed)}</p>
          {lost && isSettled(before) && removed.on !== "completed" && (
            <p className="font-medium">
              As the rules stand, it takes {countOf(lost.decided + lost.routed, "past review")}.
            </p>
          )}
        </section>
      )}
      <PreviewFrame trial={isSettled(before) ? after : before}>{differences}</PreviewFrame>
      {wasStale && <StaleNotice />}
    </FormDialog>
  );
}
