import { createContext, use, useId, useLayoutEffect, useState } from "react";
import { jsonIdentical } from "@/core/json/equal.ts";
import type { Json } from "@/core/json/json.ts";
import type { FieldError } from "@/core/protocol/common.ts";
import type { Reading } from "./values.ts";

interface FormState {
  faults: readonly FieldError[];
  plain: boolean;
  /** It is a part of a card: keys are put in words, and no type is ever asked for. */
  inline?: boolean;
  /** It takes the focus on opening. */
  takesFocus?: boolean;
  report: (field: string, mistake: string | undefined) => void;
  /** Moves the focus to the field at this pointer, once it is drawn. */
  focus: (path: string) => void;
}

export const FormContext = createContext<FormState>({ faults: [], plain: false, report: () => {}, focus: () => {} });

interface TypedText {
  text: string | undefined;
  mistake: string | undefined;
  type: (text: string) => void;
}

/**
 * Text on its way to being a value, such as `1.`. While it is none, the form reports a mistake and holds the value
 * from before the typing, so that `3,75` never leaves a 3 behind.
 */
export function useTypedText(
  name: string,
  value: Json | undefined,
  read: (text: string) => Reading,
  onChange: (value: Json | undefined) => void,
): TypedText {
  const { report } = use(FormContext);
  const id = useId();
  const [typed, setTyped] = useState<{
    text: string;
    value: Json | undefined;
    before: Json | undefined;
    mistake?: string;
  }>();
  const current = typed && jsonIdentical(typed.value, value) ? typed : undefined;
  if (typed && !current) setTyped(undefined);
  const mistake = current?.mistake;
  useLayoutEffect(() => {
    if (mistake === undefined) return;
    report(id, `${name} ${mistake}`);
    return () => report(id, undefined);
  }, [report, id, name, mistake]);
  return {
    text: current?.text,
    mistake,
    type: (text) => {
      const reading = read(text);
      const before = current ? current.before : value;
      const next = { text, before, value: before, ...reading };
      setTyped(next);
      if (!jsonIdentical(next.value, value)) onChange(next.value);
    },
  };
}
