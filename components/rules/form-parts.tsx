import { createContext, type ReactNode, use, useId } from "react";
import { NameInput, type NameInputProps } from "@/components/ui/name-input.tsx";
import type { Mistakes, RuleForm } from "./rule-form.ts";

export interface Editing {
  form: RuleForm;
  /** Those that are to be shown. */
  mistakes: Mistakes;
  change(fields: Partial<RuleForm>): void;
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  const editing = use(EditingContext);
  if (!editing) throw new Error("useEditing needs a rule's dialog above it");
  return editing;
}

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0 space-y-2.5">
      <legend className="mb-2 font-semibold">{title}</legend>
      {children}
    </fieldset>
  );
}

export function Mistake({ id, text }: { id?: string; text: string | undefined }): ReactNode {
  if (!text) return null;
  return (
    <p id={id} data-mistake className="wrap-anywhere mt-1 text-bad text-xs">
      {text}
    </p>
  );
}

type TextField = { [Key in keyof RuleForm]: string extends RuleForm[Key] ? Key : never }[keyof RuleForm];

/** A text field of the form, with its mistake. */
export function Entry({ field, ...rest }: Omit<NameInputProps, "value" | "onValue"> & { field: TextField }): ReactNode {
  const { form, mistakes, change } = useEditing();
  const id = useId();
  const mistake = mistakes[field];
  return (
    <div className="min-w-0">
      <NameInput
        value={form[field]}
        onValue={(text) => change({ [field]: text })}
        maxLength={100}
        aria-invalid={mistake !== undefined}
        aria-describedby={mistake && id}
        {...rest}
      />
      <Mistake id={id} text={mistake} />
    </div>
  );
}
