import type { ReactNode } from "react";
import { typeOf, type ValueType } from "@/components/json/preview.ts";
import type { Json } from "@/core/json/json.ts";
import { isMask } from "@/core/masking/patterns.ts";
import { previewOf } from "../preview.ts";

const COLOURS: Record<ValueType, string> = {
  object: "text-faint",
  array: "text-faint",
  string: "text-ink",
  number: "text-info",
  boolean: "text-warn",
  null: "text-warn",
};

export function ValueText({ value }: { value: Json }): ReactNode {
  if (typeof value === "string" && isMask(value)) {
    return <span className="min-w-0 truncate rounded bg-sunken px-1 text-muted">{value}</span>;
  }
  return <span className={`min-w-0 truncate ${COLOURS[typeOf(value)]}`}>{previewOf(value)}</span>;
}
