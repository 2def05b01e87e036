import { clsx } from "clsx";
import { ChevronRight, X } from "lucide-react";
import { type ReactNode, use, useId, useMemo, useState } from "react";
import { TEXT_BUTTON } from "@/components/json/folded-text.tsx";
import { previewOf, sizeInWords, sizeOf, typeOf } from "@/components/json/preview.ts";
import { Button } from "@/components/ui/button.tsx";
import { Masked } from "@/components/ui/masked-text.tsx";
import type { Json } from "@/core/json/json.ts";
import { childPointer } from "@/core/json/pointer.ts";
import { heldKey, typedLike, untyped } from "@/core/json/typed.ts";
import { isMask } from "@/core/masking/patterns.ts";
import { FormContext } from "./form-context.ts";
import { Group } from "./group.tsx";
import { ChoiceField, type InputProps, JsonField, NumberField, TextField } from "./inputs.tsx";
import { type Source, shapeOf } from "./shape.ts";
import { blankFor, type Control, controlFor, controlsFor, convert } from "./values.ts";

const CONTROL_NAMES: Record<Control, string> = {
  string: "Text",
  long: "Long text",
  number: "Number",
  boolean: "Yes or no",
  choice: "Choice",
  object: "Fields",
  array: "List",
  null: "Null",
  json: "JSON",
};

/** A group starts open if it has at most this many members and is near the top. */
const SMALL_GROUP = 8;
const OPEN_DEPTH = 2;

export interface FieldProps {
  label: string;
  /** Its whole path, as people write it. */
  name: string;
  path: string;
  depth: number;
  sources: Source[];
  required: boolean;
  /** The schema names it and can do without it. */
  optional?: boolean;
  removable?: boolean;
  /** Just added by the operator. */
  fresh: boolean;
  value: Json | undefined;
  /** Undefined removes it. */
  onChange: (value: Json | undefined) => void;
}

/** A value that is stored with its type is edited without it, unless a schema speaks of the stored form. */
export function Field(props: FieldProps): ReactNode {
  const { path, sources, value, onChange } = props;
  const key = heldKey(value);
  if (key === undefined || shapeOf(sources).types) return <BareField {...props} />;
  const held = untyped(value);
  return (
    <BareField
      {...props}
      path={Array.isArray(held) && path !== "" ? childPointer(path, key) : path}
      value={held}
      onChange={(next) => onChange(next === undefined ? next : typedLike(value, next))}
    />
  );
}

function BareField(props: FieldProps): ReactNode {
  const { label, name, path, depth, sources, required, optional, removable, fresh, value, onChange } = props;
  const { faults, plain, inline, takesFocus, focus } = use(FormContext);
  const isBare = inline && path === "";
  const shape = useMemo(() => shapeOf(sources), [sources]);
  const [asked, setAsked] = useState<"json" | "long">();
  const natural = controlFor(shape, value);
  // The JSON editor stays once it is on show, though the first digit typed would make a number of it.
  if (natural === "json" && asked !== "json") setAsked("json");
  const mask = typeof value === "string" && isMask(value) ? value : undefined;
  const [isReplacing, setReplacing] = useState(false);
  const editor = asked === "json" || (asked === "long" && natural === "string") ? asked : natural;
  const control = mask && !isReplacing ? "masked" : editor;
  const isGroup = control === "object" || control === "array";

  const own = faults.filter((fault) => fault.path === path);
  const hasFault = faults.some((fault) => `${fault.path}/`.startsWith(`${path}/`));
  const [open, setOpen] = useState(() => {
    if (isBare) return true;
    if (value === undefined) return required && depth < OPEN_DEPTH;
    return fresh || (depth < OPEN_DEPTH && sizeOf(value) <= SMALL_GROUP);
  });
  // A folded group stays mounted, so that a mistake typed in it still counts.
  const [wasOpen, setWasOpen] = useState(open);
  if (open && !wasOpen) setWasOpen(true);
  const [began] = useState(value);
  const [faultSeen, setFaultSeen] = useState(false);
  if (hasFault && !faultSeen) {
    setFaultSeen(true);
    setOpen(true);
  }

  const id = useId();
  const faultId = own.length > 0 ? id : undefined;
  const input: InputProps = { name, path, shape, value, onChange, faultId, masked: !!mask };
  const mistyped = value !== undefined && !mask && !["choice", "json", "long", typeOf(value)].includes(editor);
  const converted = mistyped ? convert(value, editor) : undefined;

  // A plain form asks for a type only where neither the schema nor the value settles it.
  const kinds = shape.types?.filter((type) => type !== "null").length;
  const isUnsettled = !shape.options && (kinds === undefined ? fresh || (began ?? null) === null : kinds > 1);
  const isNullable = shape.types?.includes("null") === true;
  const clears = plain && !removable && isNullable;
  const canRemove = value !== undefined && (removable || optional || (clears && value !== null));

  function switchTo(next: Control): void {
    setAsked(next === "json" || next === "long" ? next : undefined);
    setOpen(true);
    if (next !== "json" && next !== "choice") onChange(convert(value, next) ?? blankFor(next, shape));
  }

  function replace(): void {
    setReplacing(true);
    setOpen(true);
    focus(path);
  }

  const title = (
    <>
      <span className={clsx("truncate font-medium text-xs", !plain && "font-mono")}>{label}</span>
      {required && <span className="shrink-0 text-faint text-xs">required</span>}
    </>
  );
  return (
    <div
      data-path={path}
      className={clsx(
        "grid min-w-0 grid-cols-[minmax(0,1fr)_auto]",
        isBare ? "items-baseline" : "items-center gap-x-2",
      )}
    >
      {isBare ? null : isGroup ? (
        <button
          type="button"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
          className="flex h-7 min-w-0 items-center gap-2 rounded text-left"
        >
          <ChevronRight aria-hidden className={clsx("-mr-1 size-3.5 shrink-0 text-faint", open && "rotate-90")} />
          {title}
          {!open && (
            <span className="truncate text-faint text-xs">
              {value === undefined ? "Not set" : plain ? sizeInWords(value) : previewOf(value)}
            </span>
          )}
        </button>
      ) : (
        <div className="flex h-7 min-w-0 items-center gap-2">{title}</div>
      )}
      <div className={clsx("min-w-0", isBare ? "row-start-1" : "col-span-2 row-start-2")}>
        {mask && !isReplacing && (
          <div className="flex items-baseline gap-2">
            <Masked mask={mask} />
            <Button size="sm" variant="ghost" aria-label={`Replace ${name}`} onClick={replace}>
              Replace
            </Button>
          </div>
        )}
        {(control === "string" || control === "long") && (
          <TextField {...input} long={control === "long" || (path === "" && began === undefined && !inline)} />
        )}
        {control === "number" && (
          <NumberField {...input} optional={optional === true && controlFor(shape, undefined) === "number"} />
        )}
        {control === "boolean" && <ChoiceField {...input} options={[true, false]} />}
        {control === "choice" && <ChoiceField {...input} options={shape.options ?? []} />}
        {control === "json" && (
          <JsonField {...input} focused={isReplacing || (takesFocus === true && faults[0]?.path === path && !fresh)} />
        )}
        {control === "null" && <NullField {...input} />}
        {own.length > 0 && (
          <p id={id} className="mt-1 text-bad text-xs wrap-anywhere">
            {label} {own.map((fault) => fault.message).join("; ")}
          </p>
        )}
        {mistyped && (
          <p className="mt-1 text-muted text-xs wrap-anywhere">
            It is now <code>{previewOf(value)}</code>.{" "}
            {converted !== undefined && (
              <button type="button" className={TEXT_BUTTON} onClick={() => onChange(converted)}>
                Make it {previewOf(converted)}
              </button>
            )}
          </p>
        )}
        {shape.description && <p className="mt-1 text-muted text-xs wrap-anywhere">{shape.description}</p>}
        {isGroup && wasOpen && (
          <div hidden={!open} className={clsx(!isBare && "ml-1.5 border-l pl-3")}>
            <Group {...input} list={control === "array"} depth={depth + 1} />
          </div>
        )}
      </div>
      <div className={clsx("col-start-2 row-start-1 flex items-center", isBare && "mt-0.5 self-start")}>
        {control !== "masked" && (!plain || (isUnsettled && !inline)) && (
          <select
            aria-label={`Type of ${name}`}
            value={control}
            onChange={({ target }) => switchTo(target.value as Control)}
            className="h-6 rounded bg-surface text-right text-faint text-xs hover:text-ink"
          >
            {controlsFor(shape).map((each) => (
              <option key={each} value={each}>
                {CONTROL_NAMES[each]}
              </option>
            ))}
          </select>
        )}
        <span className={clsx("flex", !canRemove && (isBare ? "hidden" : "invisible"))}>
          <Button
            size="sm"
            variant="ghost"
            icon={X}
            aria-label={`Remove ${name}`}
            onClick={() => onChange(clears && !optional ? null : undefined)}
          />
        </span>
      </div>
    </div>
  );
}

function NullField({ name, path, shape, value, onChange }: InputProps): ReactNode {
  const { plain, focus } = use(FormContext);
  const first = value === undefined ? "null" : (controlsFor(shape)[0] ?? "null");
  return (
    <button
      type="button"
      data-control
      aria-label={`Set ${name}`}
      onClick={() => {
        onChange(blankFor(first, shape));
        focus(path);
      }}
      className="h-8 w-full rounded-md border border-line-strong border-dashed px-2.5 text-left text-muted hover:bg-hover"
    >
      {value === undefined ? "Not set" : plain ? "None" : "No value (null)"}
    </button>
  );
}
