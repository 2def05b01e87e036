import type {
  AgentInputItem,
  RunContext,
  RunContextAwareSession,
  Session,
  SessionHistoryRewriteAwareSession,
} from "@openai/agents";
import { canonicalJson } from "../../../core/json/equal.ts";
import { overlay } from "./hook.ts";

// OpenAI's own `session`, which is the chat's memory.

export function itemsIn(session: Session, runContext: RunContext): Promise<AgentInputItem[]> {
  const aware = session as RunContextAwareSession;
  return aware.acceptsRunContext ? aware.getItems(undefined, runContext) : session.getItems();
}

/** Stores give items back with ids and fields of their own, so only what they must keep is compared. */
function identityOf(item: AgentInputItem): string {
  if ("callId" in item) return `${item.type} ${item.callId}`;
  if (!("role" in item)) return `${item.type}`;
  const parts = typeof item.content === "string" ? [{ text: item.content }] : item.content;
  return canonicalJson([item.role, parts.map((part) => ("text" in part ? part.text : part.type))]);
}

/** For a resume, which starts again from the input: the history as the run found it, and none of its items added twice. */
export function asAtStart(session: Session, length: number, runContext: RunContext): Session {
  let added: AgentInputItem[] = [];
  let history: Promise<AgentInputItem[]> | undefined;
  const getItems = async (): Promise<AgentInputItem[]> => {
    history ??= itemsIn(session, runContext).then((items) => {
      added = items.slice(length);
      return items.slice(0, length);
    });
    return [...(await history)];
  };
  const addItems: RunContextAwareSession["addItems"] = async (given, ...context) => {
    const fresh: AgentInputItem[] = [];
    for (const item of given) {
      const place = added.findIndex((earlier) => identityOf(earlier) === identityOf(item));
      const [earlier] = place < 0 ? [] : added.splice(place, 1);
      if (!earlier) fresh.push(item);
      else if (item.type === "function_call" && "arguments" in earlier && earlier.arguments !== item.arguments) {
        const mutations = [{ type: "replace_function_call" as const, callId: item.callId, replacement: item }];
        await (session as Partial<SessionHistoryRewriteAwareSession>).applyHistoryMutations?.({ mutations });
      }
    }
    if (fresh.length > 0) await (session as RunContextAwareSession).addItems(fresh, ...context);
  };
  // The SDK's other ways to read and add would go round these two.
  const hidden = { applyHistoryTransaction: undefined, getItemsWithCompactionOwnership: undefined };
  return overlay(session, { ...hidden, getItems, addItems });
}
