import { type Message, type Role, resultsIn } from "./message.ts";
import { addTokens, type Tokens } from "./tokens.ts";
import { follows } from "./turns.ts";

/** One agent's message, with what it answers and what its tools gave. */
export interface SpokenStep {
  /** Where its messages start, where the agent's own is, and where they end. */
  start: number;
  index: number;
  end: number;
  tokens: Tokens | undefined;
}

/**
 * Divides a conversation into steps, which together hold every message. Results go by position, not by id: real
 * transcripts reuse tool-call ids. An item that is no message is `undefined`.
 */
export function stepsOf(messages: readonly (Message | undefined)[]): SpokenStep[] {
  const hasAgentsAsUsers = isGroupChat(messages);
  const steps: SpokenStep[] = [];
  let earlier: Message | undefined;
  for (const [index, message] of messages.entries()) {
    if (!message || message.role === "system") continue;
    const current = steps.at(-1);
    const speaks = message.role === "assistant" || (hasAgentsAsUsers && agentName(message) !== undefined);
    if (current && follows(earlier, message)) {
      current.end = index + 1;
      current.tokens = message.responseId ? message.tokens : addTokens(current.tokens, message.tokens);
    } else if (speaks) steps.push({ start: current?.end ?? 0, index, end: index + 1, tokens: message.tokens });
    else if (current && resultsIn(message).length > 0) current.end = index + 1;
    // A response's pieces may have their results between them.
    if (message.role !== "tool" || earlier?.responseId === undefined) earlier = message;
  }
  const last = steps.at(-1);
  if (last) last.end = messages.length;
  return steps;
}

/** There the other agents have the role of the user. One named user who talks to an unnamed assistant is a person. */
function isGroupChat(messages: readonly (Message | undefined)[]): boolean {
  const namesOf = (role: Role): Set<string | undefined> =>
    new Set(messages.flatMap((message) => (message?.role === role ? [message.speaker] : [])));
  const assistants = namesOf("assistant");
  return namesOf("user").size > 1 || assistants.size !== 1 || !assistants.has(undefined);
}

function agentName(message: Message | undefined): string | undefined {
  const isHuman = message?.role === "user" && /^(?:user|human)$/i.test(message.speaker ?? "");
  return isHuman ? undefined : message?.speaker;
}
