import { ArrowRight } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { can } from "@/components/api/abilities.ts";
import { problemOf } from "@/components/api/trpc.ts";
import { SchemaForm } from "@/components/json/form/schema-form.tsx";
import { shapeOf, sourcesOf } from "@/components/json/form/shape.ts";
import { controlFor, convert } from "@/components/json/form/values.ts";
import { useDecision } from "@/components/reviews/decide/use-decision.ts";
import { ShortcutHint } from "@/components/shortcuts/shortcut-hint.tsx";
import { ModalShortcuts, useShortcut } from "@/components/shortcuts/use-shortcut.tsx";
import { Button } from "@/components/ui/button.tsx";
import { Form } from "@/components/ui/form.tsx";
import type { Json } from "@/core/json/json.ts";
import { parsePointer } from "@/core/json/pointer.ts";
import { untyped } from "@/core/json/typed.ts";
import { isMask } from "@/core/masking/patterns.ts";
import type { FieldError } from "@/core/protocol/common.ts";
import type { CardField } from "@/core/protocol/reviews/card.ts";
import type { Review } from "@/core/protocol/reviews/review.ts";
import { CardFields } from "../card/card-fields.tsx";
import { CardProblem } from "../card/card-problem.tsx";
import { type Edits, fieldsToEdit, placeFaults, requestFor, valueIn } from "../card/edits.ts";
import { CopiesNotice } from "../repair/copies-notice.tsx";
import { CardBody, CardButtons } from "./card-frame.tsx";

const NO_FAULTS: FieldError[] = [];
const nothing = (): void => {};

const schemasOf = ({ schema }: CardField): Json[] => (schema ? [schema] : []);
const takesNumber = (field: CardField): boolean =>
  controlFor(shapeOf(sourcesOf(schemasOf(field))), untyped(valueIn(field))) === "number";
const isMasked = ({ value }: CardField): boolean => typeof value === "string" && isMask(value);

/** Text that a gate could not judge starts as the number that it spells. */
function firstEdits(fields: CardField[]): Edits {
  const doubted = fields.filter((field) => field.editable && field.reason && typeof field.value === "string");
  const numbers = doubted.filter(takesNumber).map(({ path, value }) => [path, convert(value, "number")] as const);
  return new Map(numbers.filter(([, number]) => number !== undefined));
}

function firstToEdit(fields: CardField[]): CardField | undefined {
  const open = fields.filter((field) => field.editable && !isMasked(field));
  const given = open.filter(({ missing }) => !missing);
  return open.find(({ reason }) => reason) ?? given.find(takesNumber) ?? given[0] ?? open[0];
}

/** Whether emptying it leaves it out. */
function isOptional({ call }: Review, { path, missing }: CardField): boolean {
  if (missing || !call?.parameters) return missing === true;
  const tokens = parsePointer(path);
  const key = tokens.pop() ?? "";
  const group = tokens.reduce((shape, token) => shapeOf(shape.child(token)), shapeOf(sourcesOf([call.parameters])));
  return group.declared.includes(key) && !group.required.includes(key);
}

interface CardEditorProps {
  review: Review;
  /** The card has changed, and the person has yet to see how. */
  isBehind: boolean;
  onContinue: (edits: Edits) => void;
  onCancel: () => void;
  /** What stands below the fields. */
  children: ReactNode;
}

/** The card's fields as a form. The page's shortcuts are silent meanwhile, so that A cannot approve the unedited values. */
export function CardEditor(props: CardEditorProps): ReactNode {
  return (
    <ModalShortcuts>
      <EditForm {...props} />
    </ModalShortcuts>
  );
}

function EditForm({ review, isBehind, onContinue, onCancel, children }: CardEditorProps): ReactNode {
  const fields = useMemo(() => fieldsToEdit(review), [review]);
  const [edits, setEdits] = useState(() => firstEdits(fields));
  const [focused] = useState(() => firstToEdit(fields)?.path);
  const [mistaken, setMistaken] = useState<string[]>([]);
  useShortcut({ shortcut: "escape", description: "Cancel" }, onCancel);

  // Only the dry run is used here: the confirmation sends the decision, and asks for any ticks.
  const { review_id, session, delegation } = review;
  const request = useMemo(() => {
    const ticks = delegation?.results.map(({ id }) => id);
    const expected_seq = session?.seq;
    return { to: "decide", review_id, action: "approve", expected_seq, ticks, ...requestFor(review, edits) } as const;
  }, [review, edits, review_id, session, delegation]);
  const { error } = useDecision({
    review,
    seq: { seen: session?.seq, now: session?.seq },
    request: mistaken.length > 0 ? undefined : request,
    onDone: nothing,
    onFirstApproval: nothing,
  });
  const faults = useMemo(() => placeFaults(review, edits, problemOf(error)?.errors), [review, edits, error]);
  const isBlocked = isBehind || mistaken.length > 0;

  const control = (field: CardField): ReactNode =>
    field.editable && (
      <FieldInput
        field={field}
        value={edits.has(field.path) ? edits.get(field.path) : valueIn(field)}
        optional={isOptional(review, field)}
        focused={field.path === focused}
        faults={faults.atField.get(field.path) ?? NO_FAULTS}
        onChange={(value) => setEdits((known) => new Map(known).set(field.path, value))}
        onMistake={(mistake) =>
          setMistaken((known) => [...known.filter((path) => path !== field.path), ...(mistake ? [field.path] : [])])
        }
      />
    );
  return (
    <Form onSubmit={() => isBlocked || onContinue(edits)} onEscape={onCancel}>
      <div>
        <CardBody>
          {!review.call && session && !can(session, "edit_copies") && <CopiesNotice />}
          <CardFields fields={fields} control={control} faults={faults.atField} pinned={focused} />
          <CardProblem error={error} faults={faults} />
          {children}
        </CardBody>
        <CardButtons>
          <Button type="submit" variant="primary" icon={ArrowRight} shortcut="mod+enter" disabled={isBlocked}>
            Continue
          </Button>
          <Button onClick={onCancel}>
            Cancel
            <ShortcutHint shortcut="escape" inline />
          </Button>
          <p className="ml-1 @max-xl:hidden text-faint text-xs">Nothing runs until you confirm.</p>
        </CardButtons>
      </div>
    </Form>
  );
}

interface FieldInputProps {
  field: CardField;
  value: Json | undefined;
  optional: boolean;
  focused: boolean;
  faults: FieldError[];
  onChange: (value: Json | undefined) => void;
  onMistake: (mistake: string | undefined) => void;
}

function FieldInput({ field, optional, focused, ...form }: FieldInputProps): ReactNode {
  const schemas = useMemo(() => schemasOf(field), [field]);
  return (
    <SchemaForm
      plain
      inline={{ optional }}
      label={field.label}
      schemas={schemas}
      focusPath={focused ? "" : undefined}
      {...form}
    />
  );
}
