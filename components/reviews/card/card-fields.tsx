import { clsx } from "clsx";
import { ArrowRight } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { WordChanges } from "@/components/json/changes/change-list.tsx";
import { wordSpans } from "@/components/json/changes/change-rows.ts";
import { isLongText } from "@/components/json/preview.ts";
import { inWords } from "@/core/cards/words.ts";
import { isJsonNumber, type Json } from "@/core/json/json.ts";
import { parsePointer } from "@/core/json/pointer.ts";
import { untyped } from "@/core/json/typed.ts";
import type { FieldError } from "@/core/protocol/common.ts";
import { CardValue, useFirst } from "./card-value.tsx";
import { type ShownField, valueIn } from "./edits.ts";

const FIRST_FIELDS = 24;

interface CardFieldsProps {
  fields: ShownField[];
  /** By the path of a field. */
  faults?: ReadonlyMap<string, FieldError[]>;
  /** Draws something else in place of a field's value, where it gives anything. */
  control?: (field: ShownField) => ReactNode;
  /** One more field that is on show however many come before it. */
  pinned?: string;
}

/** A card's labels and values. */
export function CardFields({ fields, faults, control, pinned }: CardFieldsProps): ReactNode {
  const mustShow = ({ path, edited, reason }: ShownField): boolean =>
    Boolean(edited || reason || faults?.has(path) || path === pinned);
  const [shown, more] = useFirst(fields, "field", FIRST_FIELDS, mustShow);
  // A letter is read whole, but not where it would push other values off the screen.
  const limit = fields.length > 3 ? 280 : 1500;
  if (fields.length === 0) return null;
  return (
    <div className="@container min-w-0">
      <dl className="grid grid-cols-[fit-content(38%)_minmax(0,1fr)] items-baseline @md:gap-x-6 gap-x-4 gap-y-2">
        {shown.map((field) => {
          const { label, path, reason } = field;
          const input = control?.(field);
          const isWide = ![field.value, field.before].every(isBrief);
          return (
            <div key={path} data-field={path} className="contents">
              <dt className={clsx("wrap-anywhere min-w-16 text-muted", isWide && "@max-md:col-span-2 @max-md:-mb-1.5")}>
                {label}
              </dt>
              <dd
                className={clsx(
                  "flex min-w-0 flex-wrap items-baseline gap-x-3 gap-y-0.5",
                  isWide && "@max-md:col-span-2",
                )}
              >
                <div className={clsx("min-w-0", (input || isWide) && "w-full")}>
                  {input || <FieldValue field={field} limit={limit} />}
                </div>
                {reason && <p className="text-warn text-xs">{reason}</p>}
                {!input &&
                  faults?.get(path)?.map((fault) => (
                    <p key={fault.path + fault.message} className="wrap-anywhere w-full text-bad text-xs">
                      {inWords([label, ...parsePointer(fault.path)])} {fault.message}
                    </p>
                  ))}
              </dd>
            </div>
          );
        })}
      </dl>
      {more && <div className="mt-1">{more}</div>}
    </div>
  );
}

function isBrief(typed: Json | undefined): boolean {
  const value = untyped(typed);
  return value === null || isJsonNumber(value) || (typeof value !== "object" && !isLongText(value));
}

function FieldValue({ field, limit }: { field: ShownField; limit: number }): ReactNode {
  const { before, edited } = field;
  const value = valueIn(field);
  const spans = useMemo(
    () => (isLongText(before) && typeof value === "string" ? wordSpans(before, value) : undefined),
    [before, value],
  );
  const now = <CardValue value={value} limit={limit} />;
  if (before === undefined && !edited) return now;
  if (isBrief(before) && isBrief(value)) {
    // Without this, "5000" made into a number would read as no change.
    const isRetyped = typeof before === "string" && typeof value !== "string" && before.trim() === String(value);
    return (
      <div className="flex flex-wrap items-baseline gap-x-2">
        <del className="min-w-0 text-faint [&_*]:font-normal">
          <span className="sr-only">Before: </span>
          <CardValue value={isRetyped ? `${before} as text` : before} />
        </del>
        <ArrowRight aria-hidden className="size-3.5 shrink-0 self-center text-faint" />
        <ins className="min-w-0 rounded bg-accent-soft px-1.5 no-underline">
          <span className="sr-only">After: </span>
          {now}
        </ins>
      </div>
    );
  }
  return (
    <div className="space-y-2">
      <Side name="After" isNew>
        {now}
      </Side>
      <Side name={spans ? "What changed" : "Before"}>
        {spans ? <WordChanges spans={spans} /> : <CardValue value={before} />}
      </Side>
    </div>
  );
}

function Side({ name, isNew, children }: { name: string; isNew?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={clsx("border-l-2 pl-2.5", isNew ? "border-accent" : "border-line-strong text-muted")}>
      <p className={clsx("font-medium text-xs leading-5", isNew ? "text-accent" : "text-faint")}>{name}</p>
      {children}
    </div>
  );
}
