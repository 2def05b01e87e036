import type { KeyboardEvent, ReactNode } from "react";

export type Fields = Record<string, string | undefined>;

export interface FormProps {
  id?: string;
  /** Gets the named fields that were filled in, and the form's data for a name that has several values. */
  onSubmit: (fields: Fields, data: FormData) => unknown;
  /** For a form where Enter in a field must not send it. */
  ignoresEnter?: boolean;
  onEscape?: () => void;
  /** Its fields and buttons stand side by side. */
  inline?: boolean;
  children: ReactNode;
}

/** For a text area whose Enter sends its form. Shift+Enter starts a new line. */
export function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  // A key that is held down from the screen before confirms nothing.
  if (!event.repeat) event.currentTarget.form?.requestSubmit();
}

export function Form({ id, onSubmit, ignoresEnter, onEscape, inline, children }: FormProps): ReactNode {
  return (
    <form
      id={id}
      // Sent before the scripts have loaded, a GET would put a password in the address.
      method="post"
      className={inline ? "flex flex-wrap items-end gap-2" : "flex flex-col gap-3"}
      onKeyDown={(event) => {
        const isOwnField = event.target instanceof HTMLInputElement && event.target.form === event.currentTarget;
        if (ignoresEnter && isOwnField && event.key === "Enter") event.preventDefault();
        if (event.key === "Escape" && !event.nativeEvent.isComposing) onEscape?.();
      }}
      onSubmit={(event) => {
        // React also brings the events of a dialog that was opened from within this form.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        const filled = [...data].filter(([, value]) => value !== "");
        onSubmit(Object.fromEntries(filled.map(([name, value]) => [name, String(value)])), data);
      }}
    >
      {children}
    </form>
  );
}
