import { clsx } from "clsx";
import { type KeyboardEvent, type ReactNode, useDeferredValue, useMemo, useRef, useState } from "react";
import { PayloadNote } from "@/components/json/payload-note.tsx";
import { SearchInput } from "@/components/ui/fields.tsx";
import { Tabs } from "@/components/ui/tabs.tsx";
import { isJsonObject, type Json } from "@/core/json/json.ts";
import { stringifyJson } from "@/core/json/text.ts";
import { findConversation } from "@/core/messages/turns.ts";
import type { FieldError } from "@/core/protocol/common.ts";
import { Conversation, type ConversationHandle } from "../conversation/conversation.tsx";
import type { StepTie } from "../conversation/step-tie.ts";
import { FoldedText } from "../folded-text.tsx";
import { ROWS_FRAME } from "../scroll-rows.tsx";
import { JsonTree } from "./json-tree.tsx";

interface StateViewProps {
  value: Json;
  label: string;
  /** Rooted at `value`: see `payloadFaults`. */
  faults?: FieldError[];
  /** Why this is not the state that it stands for. */
  note?: string;
  /** Take the height of a flex column. */
  fill?: boolean;
  /** The session whose payload this is, which gives each field its blame. */
  sessionId?: string;
  /** Ties its conversation to a step log on the page. */
  tie?: StepTie;
  /** For a page that has the other view elsewhere. */
  only?: View;
  /** Goes to the search of a conversation. */
  shortcut?: string;
}

type View = "conversation" | "tree";

const VIEWS: { value: View; label: string }[] = [
  { value: "conversation", label: "Conversation" },
  { value: "tree", label: "Tree" },
];

export function StateView({
  value,
  label,
  faults,
  note,
  fill,
  sessionId,
  tie,
  only,
  shortcut,
}: StateViewProps): ReactNode {
  const conversation = useMemo(() => findConversation(value), [value]);
  const [chosen, setChosen] = useState<View>();
  const [text, setText] = useState("");
  const query = useDeferredValue(text.trim());
  const view = only ?? chosen ?? (faults?.length ? "tree" : "conversation");
  const messages = useRef<ConversationHandle>(null);
  const isConversation = conversation !== undefined && view === "conversation";

  function goToMessage(event: KeyboardEvent): void {
    const found = event.key === "Enter" && text.trim() !== "" && messages.current?.goTo(text.trim());
    if (!found) return;
    event.preventDefault();
    if (found === "number") setText("");
  }

  if (!isJsonObject(value) && !Array.isArray(value)) {
    return (
      <section aria-label={label} className="rounded-lg border border-line bg-surface px-3 py-2">
        <FoldedText text={typeof value === "string" ? value : stringifyJson(value)} />
      </section>
    );
  }
  if (only === "conversation" && !conversation)
    return <p className={clsx(ROWS_FRAME, "px-3 py-6 text-center text-muted")}>There are no messages at this point.</p>;
  const hasTabs = conversation && !only;
  return (
    <div className={clsx(ROWS_FRAME, "flex flex-col", fill && "min-h-0 flex-1")}>
      {note && (
        <div className="shrink-0 p-1.5 pb-0">
          <PayloadNote>{note}</PayloadNote>
        </div>
      )}
      <div className="flex shrink-0 items-center justify-between gap-2 border-line border-b p-1.5">
        {hasTabs && <Tabs label={`${label} view`} value={view} onChange={setChosen} items={VIEWS} />}
        <div className={clsx("min-w-0 flex-1", hasTabs && "max-w-72")}>
          <SearchInput
            label={`Search ${label.toLowerCase()}`}
            placeholder={!isConversation ? "Search" : hasTabs ? "Text or number" : "Text, or a message's number"}
            shortcut={isConversation ? shortcut : undefined}
            value={text}
            onValue={setText}
            onKeyDown={goToMessage}
          />
        </div>
      </div>
      {!isConversation ? (
        <JsonTree value={value} label={label} query={query} faults={faults} fill={fill} sessionId={sessionId} />
      ) : (
        <Conversation
          ref={messages}
          messages={conversation.messages}
          label={only ? label : `${label} conversation`}
          query={query}
          fill={fill}
          tie={tie}
        />
      )}
    </div>
  );
}
