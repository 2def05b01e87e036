import { lazy, type ReactNode, Suspense } from "react";
import type { FieldError } from "@/core/protocol/common.ts";

export interface JsonEditorProps {
  text: string;
  onChange: (text: string) => void;
  label: string;
  /** Rooted at the edited value: see `payloadFaults`. */
  faults?: FieldError[];
  /** Takes the focus on opening, with the value at this pointer selected. */
  focusPath?: string;
  /** Take the height of a flex column. */
  fill?: boolean;
}

const CodeMirror = lazy(() => import("./code-mirror.tsx"));

export function JsonEditor(props: JsonEditorProps): ReactNode {
  return (
    <div
      className={`relative overflow-hidden rounded-lg border border-line bg-surface focus-within:border-accent ${props.fill ? "min-h-0 flex-1" : "h-48"}`}
    >
      <Suspense fallback={<p className="p-3 text-muted text-xs">Loading the editor…</p>}>
        <CodeMirror {...props} />
      </Suspense>
    </div>
  );
}
