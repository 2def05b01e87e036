import type { ReactNode } from "react";
import { TextInput } from "@/components/ui/fields.tsx";
import { PASSWORD_LENGTH } from "@/core/protocol/constants.ts";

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
