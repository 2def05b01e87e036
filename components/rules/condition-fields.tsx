import { Plus, X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Button } from "@/components/ui/button.tsx";
import { Select, TextArea, TextInput } from "@/components/ui/fields.tsx";
import { NameInput } from "@/components/ui/name-input.tsx";
import { capitalise } from "@/components/ui/words.ts";
import { COMPARISONS, type Comparison } from "@/core/rules/wording/conditions.ts";
import { whenInWords } from "@/core/rules/wording/words.ts";
import { EMPTY_ROW, needsFloor, type Row } from "./condition-rows.ts";
import { Mistake, Part, useEditing } from "./form-parts.tsx";
import type { Offer } from "./from-review.ts";
import { approves } from "./rule-form.ts";
import { useKnownFields } from "./use-known-fields.ts";

const TYPES = { number: "A number that", string: "Text that", boolean: "Yes or no" };

export function ConditionFields({ offers }: { offers: Offer[] }): ReactNode {
  const { form, change } = useEditing();
  const { rows, kept } = form;
  const known = useKnownFields(form, rows.length > 0 && offers.length === 0);
  if (kept !== undefined) {
    return (
      <Part title="Where">
        <p className="wrap-anywhere rounded-lg border bg-sunken px-3 py-2">
          {capitalise(whenInWords(kept) || "anything fits")}
        </p>
        <p className="text-muted text-xs">This form cannot change a condition of this sort, so it is saved as it is.</p>
        <Button size="sm" onClick={() => change({ kept: undefined, rows: [EMPTY_ROW] })}>
          Replace it
        </Button>
      </Part>
    );
  }
  const unused = offers.find((offer) => rows.every(({ field }) => field !== offer.row.field));
  return (
    <Part title="Where">
      {rows.map((row, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row holds no state of its own
        <ConditionRow key={place} row={row} place={place} offers={offers} known={known} />
      ))}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Button size="sm" icon={Plus} onClick={() => change({ rows: [...rows, unused?.row ?? EMPTY_ROW] })}>
          Add a condition
        </Button>
        <p className="text-muted text-xs">
          {rows.length === 0
            ? "Without one, the values do not matter."
            : form.on === "review"
              ? "All must hold. If a field is missing or of another type, a person decides."
              : "All must hold of the final payload."}
        </p>
      </div>
    </Part>
  );
}

interface ConditionRowProps {
  row: Row;
  place: number;
  offers: Offer[];
  /** Names to offer while one is typed. */
  known: string[];
}

function ConditionRow({ row, place, offers, known }: ConditionRowProps): ReactNode {
  const { form, mistakes, change } = useEditing();
  const { rows } = form;
  const id = useId();
  const set = (fields: Partial<Row>): void => change({ rows: rows.with(place, { ...row, ...fields }) });
  const mistake = mistakes[`row ${place}`];
  const checked = { "aria-describedby": mistake && id, spellCheck: false };
  const offered = (field: string): Offer | undefined => offers.find((offer) => offer.row.field === field);
  const isTyped = !offered(row.field) || row.isTyped;
  const { type } = COMPARISONS[row.comparison];
  const Value = row.comparison === "oneOf" ? TextArea : TextInput;
  return (
    <fieldset aria-label={`Condition ${place + 1}`} className="min-w-0 rounded-lg border p-2.5">
      <div className="flex items-start gap-1">
        <div className="grid min-w-0 flex-1 grid-cols-2 items-start gap-2.5 sm:grid-cols-4">
          {offers.length > 0 && (
            <Select
              label="Field"
              options={[...offers.map((offer) => offer.row.field), ""]}
              labelOf={(field) => offered(field)?.label ?? "Another…"}
              value={isTyped ? "" : row.field}
              onValue={(field) => set({ ...(offered(field)?.row ?? EMPTY_ROW), isTyped: field === "" })}
            />
          )}
          {isTyped && (
            <NameInput
              known={known}
              label={offers.length > 0 ? "Its name" : "Field"}
              placeholder="order.sum"
              value={row.field}
              onValue={(field) => set({ field, isTyped: true })}
              {...checked}
            />
          )}
          <Select<Comparison> label="Comparison" value={row.comparison} onValue={(comparison) => set({ comparison })}>
            {Object.entries(TYPES).map(([group, label]) => (
              <optgroup key={group} label={label}>
                {Object.entries(COMPARISONS).map(
                  ([comparison, one]) =>
                    one.type === group && (
                      <option key={comparison} value={comparison}>
                        {one.words}
                      </option>
                    ),
                )}
              </optgroup>
            ))}
          </Select>
          {type !== "boolean" && (
            <Value
              label={type === "number" ? "Number" : row.comparison === "oneOf" ? "Texts, one a line" : "Text"}
              value={row.value}
              data-suspect={row.field !== "" || undefined}
              onValue={(value) => set({ value })}
              {...checked}
            />
          )}
          {needsFloor(row, rows, approves(form)) && (
            <TextInput label="And at least" value={row.floor} onValue={(floor) => set({ floor })} {...checked} />
          )}
        </div>
        <div className="mt-5 flex">
          <Button
            variant="ghost"
            icon={X}
            aria-label={`Remove condition ${place + 1}`}
            onClick={() => change({ rows: rows.toSpliced(place, 1) })}
          />
        </div>
      </div>
      <Mistake id={id} text={mistake} />
    </fieldset>
  );
}
