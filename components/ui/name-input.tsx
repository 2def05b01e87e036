import { type ComponentProps, type ReactNode, useId, useRef } from "react";
import { TextInput } from "./fields.tsx";
import { likelyMeant } from "./words.ts";

export interface NameInputProps extends ComponentProps<typeof TextInput> {
  value: string;
  onValue: (text: string) => void;
  /** Offered while typing. Anything else is taken too. */
  known?: string[];
}

/** Names are compared exactly, so one that is nearly right would quietly name something else. */
export function NameInput({ known, ...input }: NameInputProps): ReactNode {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const meant = likelyMeant(input.value, known ?? []);
  return (
    <div className="min-w-0">
      <TextInput ref={field} list={known && id} spellCheck={false} {...input} />
      {known && (
        <datalist id={id}>
          {known.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      )}
      {meant !== undefined && (
        <p role="status" className="wrap-anywhere mt-1 text-warn text-xs">
          The spelling must be exact.{" "}
          <button
            type="button"
            className="cursor-pointer text-left font-medium underline"
            onClick={() => {
              input.onValue(meant);
              field.current?.focus();
            }}
          >
            Use {meant}
          </button>
        </p>
      )}
    </div>
  );
}
