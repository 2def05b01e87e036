import type { ReactNode } from "react";
import type { Subject } from "@/components/reviews/bulk/subjects.ts";
import { ForeignText } from "@/components/ui/masked-text.tsx";
import { Sentence } from "@/components/ui/sentence.tsx";
import { inOneLine, labelsFor } from "@/core/cards/words.ts";
import { isJsonNumber, isJsonObject, type Json } from "@/core/json/json.ts";
import { childPointer } from "@/core/json/pointer.ts";

const LONGEST_SHOWN = 120;

/** A value in full, in words: a list is numbered, and a group names its fields. */
function inFull(value: Json): string {
  if (Array.isArray(value) && value.length > 0)
    return value.map((item, place) => `${place + 1}. ${inFull(item)}`).join("\n");
  if (!isJsonObject(value)) return typeof value === "string" ? value : inOneLine(value, Number.POSITIVE_INFINITY);
  const labels = labelsFor(Object.keys(value).map((key) => childPointer("", key)));
  return Object.values(value)
    .map((inner, place) => `${labels[place]} ${inFull(inner)}`)
    .join(", ");
}

function Value({ value }: { value: Json }): ReactNode {
  const text = inFull(value) || "empty";
  if (text.length <= LONGEST_SHOWN)
    return (
      <span className={isJsonNumber(value) ? "font-semibold tabular-nums" : "whitespace-pre-line"}>
        <ForeignText text={text} />
      </span>
    );
  return (
    <details>
      <summary className="cursor-pointer">
        <ForeignText text={inOneLine(text, LONGEST_SHOWN)} />
      </summary>
      <p className="whitespace-pre-wrap">
        <ForeignText text={text} />
      </p>
    </details>
  );
}

export function SubjectTitle({ subject: { card, title, session_id } }: { subject: Subject }): ReactNode {
  return (
    <>
      <span className="font-medium">
        <Sentence text={card?.title ?? title} />
      </span>{" "}
      <span className="font-mono text-muted text-xs">{session_id}</span>
    </>
  );
}

export function SubjectValues({ subject: { card } }: { subject: Subject }): ReactNode {
  if (!card?.fields.length) return null;
  return (
    <dl className="flex flex-wrap gap-x-4 gap-y-0.5">
      {card.fields.map(({ path, label, value, before, missing, reason }) => (
        <div key={path} className="wrap-anywhere flex min-w-0 gap-1.5">
          <dt className="max-w-40 shrink-0 text-muted">{label}</dt>
          <dd className="min-w-0">
            {missing ? <span className="text-warn">missing</span> : <Value value={value} />}
            {before !== undefined && (
              <span className="text-muted">
                {" "}
                (was <ForeignText text={inOneLine(before, LONGEST_SHOWN)} />)
              </span>
            )}
            {/* Text can pass for a number here, and is left out of the total. */}
            {reason && typeof value === "string" && <span className="ml-1.5 text-warn text-xs">{reason}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
