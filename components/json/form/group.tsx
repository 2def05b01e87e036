import { Plus } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { typeOf } from "@/components/json/preview.ts";
import { Button } from "@/components/ui/button.tsx";
import { TextInput } from "@/components/ui/fields.tsx";
import { inWords } from "@/core/cards/words.ts";
import { getOwn, isJsonObject, type Json } from "@/core/json/json.ts";
import { arrayIndex, childPointer, parsePointer } from "@/core/json/pointer.ts";
import { ownKeys, typedLike, untyped } from "@/core/json/typed.ts";
import { Field } from "./field.tsx";
import { FormContext } from "./form-context.ts";
import type { InputProps } from "./inputs.tsx";
import { shapeOf } from "./shape.ts";
import { blankFor, controlFor, withKey } from "./values.ts";

const PAGE = 30;

type GroupProps = Omit<InputProps, "faultId"> & { list: boolean; depth: number };

/** An object's fields or a list's items: the first few, and those that were at fault or added. */
export function Group({ name, path, shape, value, onChange, list, depth }: GroupProps): ReactNode {
  const { faults, plain, inline, focus } = use(FormContext);
  const [limit, setLimit] = useState(PAGE);
  const [pinned, setPinned] = useState<string[]>([]);
  const [added, setAdded] = useState<string>();
  // With these an item keeps its key, and so what is typed in it, when one before it is removed.
  const [removals, setRemovals] = useState<number[]>([]);
  const atFault = faults.flatMap((fault) =>
    fault.path.startsWith(`${path}/`) ? parsePointer(fault.path.slice(path.length)).slice(0, 1) : [],
  );
  if (atFault.some((token) => !pinned.includes(token))) setPinned([...new Set([...pinned, ...atFault])]);

  const items = list && Array.isArray(value) ? value : [];
  const fields = !list && isJsonObject(value) ? value : {};
  const keys = list ? [] : [...new Set([...shape.required, ...shape.declared, ...ownKeys(fields), ...pinned])];
  // Neither a schema nor the value says which fields it has.
  const [isOpenEnded] = useState(!list && keys.length === 0);
  const count = list ? items.length : keys.length;
  const first = Array.from({ length: Math.min(limit, count) }, (_, index) => index);
  const places = pinned.map((token) => (list ? (arrayIndex(token) ?? count) : keys.indexOf(token)));
  const shown = [...new Set([...first, ...places])]
    .filter((index) => index >= 0 && index < count)
    .sort((a, b) => a - b);

  function change(token: string | number, next: Json | undefined): void {
    if (next === undefined) {
      const others = pinned.filter((each) => each !== String(token));
      setPinned(
        typeof token === "number"
          ? others.map((each) => (Number(each) > token ? String(Number(each) - 1) : each))
          : others,
      );
      if (typeof token === "number") setRemovals([...removals, token]);
    }
    if (typeof token === "string") onChange(withKey(fields, token, next));
    else onChange(next === undefined ? items.toSpliced(token, 1) : items.toSpliced(token, 1, next));
  }

  function add(token: string | number): void {
    const inner = shapeOf(shape.child(token));
    const sibling = items.at(-1);
    const like = sibling !== undefined && !inner.types && !inner.options ? typeOf(untyped(sibling)) : undefined;
    const exists = typeof token === "string" && getOwn(fields, token) !== undefined;
    if (!exists) change(token, typedLike(like && sibling, blankFor(like ?? controlFor(inner, undefined), inner)));
    setPinned([...pinned, String(token)]);
    setAdded(String(token));
    focus(childPointer(path, token));
  }

  return (
    <div className="flex flex-col gap-2">
      {shown.map((index) => {
        const token = keys[index] ?? index;
        const isItem = typeof token === "number";
        return (
          <Field
            key={
              isItem ? removals.reduceRight((place, removed) => (place >= removed ? place + 1 : place), token) : token
            }
            label={isItem ? (plain ? `Item ${token + 1}` : `[${token}]`) : inline ? inWords([token]) : token || '""'}
            name={
              inline
                ? inWords([name, String(token)])
                : isItem
                  ? `${name}[${token}]`
                  : depth === 0
                    ? token || '""'
                    : `${name}.${token}`
            }
            path={childPointer(path, token)}
            depth={depth}
            sources={shape.child(token)}
            required={!isItem && shape.required.includes(token)}
            removable={isItem || !plain || isOpenEnded}
            optional={!isItem && shape.declared.includes(token) && !shape.required.includes(token)}
            fresh={added === String(token)}
            value={isItem ? items[token] : getOwn(fields, token)}
            onChange={(next) => change(token, next)}
          />
        );
      })}
      <div className="flex flex-wrap items-center gap-1">
        {shown.length < count && (
          <Button size="sm" onClick={() => setLimit(limit + PAGE)}>
            Show more ({(count - shown.length).toLocaleString("en-US")} left)
          </Button>
        )}
        {list ? (
          <Button
            size="sm"
            variant="ghost"
            icon={Plus}
            data-control
            aria-label={`Add item to ${name}`}
            onClick={() => add(count)}
          >
            Add item
          </Button>
        ) : (
          !shape.closed && (!plain || isOpenEnded) && <AddField name={name} onAdd={add} />
        )}
      </div>
    </div>
  );
}

function AddField({ name, onAdd }: { name: string; onAdd: (key: string) => void }): ReactNode {
  const [key, setKey] = useState<string>();
  function finish(): void {
    if (key) onAdd(key);
    setKey(undefined);
  }
  if (key === undefined) {
    return (
      <Button
        size="sm"
        variant="ghost"
        icon={Plus}
        data-control
        aria-label={`Add field to ${name}`}
        onClick={() => setKey("")}
      >
        Add field
      </Button>
    );
  }
  return (
    <TextInput
      label="Name of the new field"
      hideLabel
      autoFocus
      placeholder="Its name, then Enter"
      value={key}
      onValue={setKey}
      onBlur={finish}
      onKeyDown={(event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        finish();
      }}
    />
  );
}
