import { clsx } from "clsx";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { SearchInput } from "@/components/ui/fields.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import { isJsonObject, type Json } from "@/core/json/json.ts";
import { stringifyJson } from "@/core/json/text.ts";
import { findConversation } from "@/core/messages/turns.ts";
import type { FieldError } from "@/core/protocol/common.ts";
import { Conversation } from "../conversation/conversation.tsx";
import { FoldedText } from "../folded-text.tsx";
import { ROWS_FRAME } from "../scroll-rows.tsx";
import { JsonTree } from "./json-tree.tsx";

interface StateViewProps {
  value: Json;
  label: string;
  /** Rooted at `value`: see `payloadFaults`. */
  faults?: FieldError[];
  /** Take the height of a flex column. */
  fill?: boolean;
  /** The session whose payload this is, which gives each field its blame. */
  sessionId?: string;
}

type View = "conversation" | "tree";

const VIEWS: { value: View; label: string }[] = [
  { value: "conversation", label: "Conversation" },
  { value: "tree", label: "Tree" },
];

export function StateView({ value, label, faults, fill, sessionId }: StateViewProps): ReactNode {
  const conversation = useMemo(() => findConversation(value), [value]);
  const [chosen, setChosen] = useState<View>();
  const [text, setText] = useState("");
  const query = useDeferredValue(text.trim());
  const view = chosen ?? (faults?.length ? "tree" : "conversation");

  if (!isJsonObject(value) && !Array.isArray(value)) {
    return (
      <section aria-label={label} className="rounded-lg border border-line bg-surface px-3 py-2">
        <FoldedText text={typeof value === "string" ? value : stringifyJson(value)} />
      </section>
    );
  }
  return (
    <div className={clsx(ROWS_FRAME, "flex flex-col", fill && "min-h-0 flex-1")}>
      <div className="flex shrink-0 items-center justify-between gap-2 border-line border-b p-1.5">
        {conversation && <Tabs label={`${label} view`} value={view} onChange={setChosen} items={VIEWS} />}
        <div className={clsx("min-w-0 flex-1", conversation && "max-w-64")}>
          <SearchInput label={`Search ${label.toLowerCase()}`} placeholder="Search" value={text} onValue={setText} />
        </div>
      </div>
      {conversation && view === "conversation" ? (
        <Conversation messages={conversation.messages} label={`${label} conversation`} query={query} fill={fill} />
      ) : (
        <JsonTree value={value} label={label} query={query} faults={faults} fill={fill} sessionId={sessionId} />
      )}
    </div>
  );
}
