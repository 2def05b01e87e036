"use client";

import { type ReactNode, useMemo, useState } from "react";
import { SchemaForm } from "@/components/form/schema-form.tsx";
import type { FieldError } from "@/core/protocol/common.ts";
import type { JsonObject } from "@/core/state/json.ts";
import { parseJson, stringifyJson } from "@/core/state/text.ts";

interface AnswerFormProps {
  schema: JsonObject;
  text: string;
  /** Given no text while a field is unreadable, so that an earlier value of it cannot be sent. */
  onChange: (text: string) => void;
  faults: FieldError[];
}

export function AnswerForm({ schema, text, onChange, faults }: AnswerFormProps): ReactNode {
  const schemas = useMemo(() => [schema], [schema]);
  const [value, setValue] = useState(() => parseJson(text || "{}") as JsonObject);
  const [mistaken, setMistaken] = useState(false);
  return (
    <SchemaForm
      label="Answer"
      schemas={schemas}
      value={value}
      faults={faults}
      focusPath=""
      onChange={(next) => {
        setValue(next);
        if (!mistaken) onChange(stringifyJson(next));
      }}
      onMistake={(mistake) => {
        setMistaken(mistake !== undefined);
        onChange(mistake === undefined ? stringifyJson(value) : "");
      }}
    />
  );
}
