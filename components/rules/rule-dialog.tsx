import { History, TriangleAlert } from "lucide-react";
import { type ReactNode, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/components/ui/button.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { useToast } from "@/components/ui/toast.tsx";
import { jsonEqual } from "@/core/json/equal.ts";
import type { Json } from "@/core/json/json.ts";
import type { Rule } from "@/core/protocol/admin/rule.ts";
import { sentenceOf } from "@/core/rules/wording/words.ts";
import { ConditionFields } from "./condition-fields.tsx";
import { EditingContext, Entry } from "./form-parts.tsx";
import type { Offer } from "./from-review.ts";
import { MatchFields } from "./match-fields.tsx";
import { OutcomeFields } from "./outcome-fields.tsx";
import { takerOf } from "./overlap.ts";
import { PreviewFrame, RuleFigures } from "./preview.tsx";
import { type RuleForm, ruleOf, suggestedName } from "./rule-form.ts";
import { isSettled, usePreview, useSaving } from "./use-rules.ts";

interface RuleDialogProps {
  rules: Rule[];
  /** The one of them that it changes. */
  existing?: Rule;
  start: RuleForm;
  offers?: Offer[];
  onClose: () => void;
}

export function RuleDialog({ rules, existing, start, offers = [], onClose }: RuleDialogProps): ReactNode {
  const toast = useToast();
  const headingId = useId();
  const fields = useRef<HTMLDivElement>(null);
  const [opened] = useState(existing);
  const [form, setForm] = useState(start);
  const [aheadOf, setAheadOf] = useState<string>();
  const [wasTried, setTried] = useState(false);
  const { base, wasStale, sending, save } = useSaving(rules, () => {
    toast("Saved. The rule applies from now on, and not to reviews that are already open.");
    onClose();
  });

  const others = base.filter(({ name }) => name !== opened?.name);
  const taken = others.map(({ name }) => name);
  const own = base.findIndex(({ name }) => name === opened?.name);
  const place = [taken.indexOf(aheadOf ?? ""), own].find((one) => one >= 0) ?? others.length;
  const earlier = others.slice(0, place);
  const { rule, mistakes } = ruleOf(form, taken);
  // Later rules have no bearing on what this one takes.
  const trial = usePreview(rule && rule.on !== "completed" ? [...earlier, rule] : undefined);
  const disagreed = (rule && isSettled(trial) && trial.data?.rules[place]?.disagreed) || 0;
  const taker = rule && takerOf(rule, earlier);
  // A field that is still empty is no mistake yet.
  const shown = Object.entries(mistakes).filter(([field]) => wasTried || isFilled(form, field));

  function submit(): void {
    if (rule) save(others.toSpliced(place, 0, rule));
    else showMistakes();
  }

  function showMistakes(): void {
    flushSync(() => setTried(true));
    const around = fields.current?.querySelector("[data-mistake]")?.parentElement;
    (around?.querySelector<HTMLElement>("[data-suspect]") ?? around?.querySelector("input"))?.focus();
  }

  return (
    <FormDialog
      title={opened ? `Edit the rule ${opened.name}` : "New rule"}
      size="xl"
      onClose={onClose}
      submit="Save rule"
      disabled={rule !== undefined && rule.on !== "completed" && !isSettled(trial)}
      sending={sending}
      ignoresEnter
      actions={
        // On a narrow screen the preview is below the form, and out of sight.
        disagreed > 0 && (
          <div className="order-first flex max-sm:w-full max-sm:*:w-full lg:hidden">
            <Button
              variant="danger"
              icon={TriangleAlert}
              onClick={() => document.getElementById(headingId)?.scrollIntoView()}
            >
              See {disagreed.toLocaleString("en")} decided otherwise
            </Button>
          </div>
        )
      }
      onSubmit={submit}
    >
      <div className="grid gap-x-6 gap-y-5 lg:grid-cols-[minmax(0,1fr)_24rem]">
        <EditingContext
          value={{
            form,
            mistakes: Object.fromEntries(shown),
            change: (changed) => setForm((now) => ({ ...now, ...changed })),
          }}
        >
          <div ref={fields} className="min-w-0 space-y-5">
            <Entry label="Name" field="name" placeholder={suggestedName(form, taken)} data-autofocus />
            <MatchFields />
            <ConditionFields offers={offers} />
            <OutcomeFields />
          </div>
        </EditingContext>
        <section aria-labelledby={headingId} className="min-w-0 space-y-3 rounded-lg border bg-canvas p-3">
          <h3 id={headingId} className="font-semibold">
            Preview
          </h3>
          <p aria-live="polite" className="wrap-anywhere">
            {rule ? (
              sentenceOf(rule)
            ) : (
              <span className="text-muted">Complete the form to see what this rule would have done.</span>
            )}
          </p>
          {taker && (
            <Notice tone="warn" icon={TriangleAlert}>
              <p>
                The earlier rule <span className="font-medium">{taker.name}</span> takes everything that this one would.
              </p>
              <Button size="sm" onClick={() => setAheadOf(taker.name)}>
                Put this one ahead of it
              </Button>
            </Notice>
          )}
          {rule?.then.action === "approve" && rule.when === undefined && (
            <Notice tone="warn" icon={TriangleAlert}>
              <p>It has no condition, so it approves whatever the values are.</p>
            </Notice>
          )}
          {rule && (
            <div className="border-t pt-3">
              {rule.on === "completed" ? (
                <p className="text-muted">
                  A spot check holds nothing up and decides nothing, so it is not tried on the past.
                </p>
              ) : (
                <PreviewFrame trial={trial}>
                  {({ rules: figures }) => figures[place] && <RuleFigures rule={rule} figures={figures[place]} />}
                </PreviewFrame>
              )}
            </div>
          )}
          {others.length > 0 && (
            <p className="wrap-anywhere text-faint text-xs">
              It is rule {place + 1} of {others.length + 1}, and the first that fits is taken.
            </p>
          )}
        </section>
      </div>
      {wasStale && <StaleNotice opened={opened} now={base[own]} />}
    </FormDialog>
  );
}

function isFilled(form: RuleForm, field: string): boolean {
  const row = field.startsWith("row ") ? form.rows[Number(field.slice(4))] : undefined;
  return row ? row.field !== "" && row.value !== "" : form[field as keyof RuleForm] !== "";
}

export function StaleNotice({ opened, now }: { opened?: Rule; now?: Rule }): ReactNode {
  const isSame = jsonEqual(opened as Json | undefined, now as Json | undefined);
  return (
    <div ref={showOnce}>
      <Notice tone="warn" icon={History} role="alert">
        <p>Nothing was saved, because someone else changed the rules after you opened this.</p>
        {!isSame && <p>{now ? `This rule now reads: ${sentenceOf(now)}.` : "They removed or renamed this rule."}</p>}
        <p>The preview now has your change on top of theirs. Check it, and save again.</p>
      </Notice>
    </div>
  );
}

function showOnce(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
