"use client";

import type { ReactNode } from "react";
import { TextInput } from "@/components/ui/fields.tsx";
import { PASSWORD_LENGTH } from "@/core/protocol/people.ts";

export type Fields = Record<string, string | undefined>;

interface FormProps {
  id?: string;
  /** Gets the fields that were filled in. */
  onSubmit: (fields: Fields) => void;
  children: ReactNode;
}

export function Form({ id, onSubmit, children }: FormProps): ReactNode {
  return (
    <form
      id={id}
      // Sent before the scripts have loaded, a GET would put the password in the address.
      method="post"
      className="grid gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        const filled = [...new FormData(event.currentTarget)].filter(([, value]) => value !== "");
        onSubmit(Object.fromEntries(filled.map(([name, value]) => [name, String(value)])));
      }}
    >
      {children}
    </form>
  );
}

export function NewPassword(): ReactNode {
  return (
    <TextInput
      label={`New password (at least ${PASSWORD_LENGTH.least} characters)`}
      name="password"
      type="password"
      autoComplete="new-password"
      required
      minLength={PASSWORD_LENGTH.least}
      maxLength={PASSWORD_LENGTH.most}
    />
  );
}
