import type { ReactNode } from "react";
import type { Json } from "@/core/json/json.ts";
import { isMask } from "@/core/masking/patterns.ts";
import { kindOf, previewOf, type ValueKind } from "../preview.ts";

const COLOURS: Record<ValueKind, string> = {
  object: "text-faint",
  array: "text-faint",
  string: "text-ink",
  number: "text-info",
  literal: "text-warn",
};

export function ValueText({ value }: { value: Json }): ReactNode {
  if (typeof value === "string" && isMask(value)) {
    return <span className="min-w-0 truncate rounded bg-sunken px-1 text-muted">{value}</span>;
  }
  return <span className={`min-w-0 truncate ${COLOURS[kindOf(value)]}`}>{previewOf(value)}</span>;
}
