import type * as ai from "ai";
import { jsonEqual } from "../../../core/json/equal.ts";
import { fromStored, toStored } from "../../values/stored.ts";
import { asDecided, standInFor } from "../tool-calls/calls.ts";
import type { Journal } from "../tool-calls/journal.ts";
import { outcomeOf } from "./history.ts";
import { messagesOf, partsIn } from "./messages.ts";
import { isOurCall, type Response } from "./model.ts";
import type { Prompt } from "./settings.ts";
import { inputOf } from "./tools.ts";

type Message = ai.ModelMessage;

/** On the messages that are put back, so that the next run tells them from those that the program has pruned. */
const PUT_BACK = { holdshort: { putBack: true } };

/**
 * Version 7 leaves a call out of a chat's messages if the user wrote again without answering it. Where people decided
 * it and it was carried out, it is put back with its result, or the model would ask for it again.
 */
export function withLeftOut(given: Message[], journal: Journal): Message[] {
  const [sent, last] = [byUserMessage(given), byUserMessage(messagesOf(Object(fromStored(journal.input)) as Prompt))];
  let isSameChat = true;
  return sent.flatMap((exchange, index) => {
    const earlier = last[index] ?? [];
    isSameChat &&= index === 0 || jsonEqual(toStored(earlier[0]?.content), toStored(exchange[0]?.content));
    if (!isSameChat || index === sent.length - 1) return exchange;
    const has = partsIn(exchange, "tool-call").map(({ toolCallId }) => toolCallId);
    const known = earlier.filter((message) => message?.providerOptions?.holdshort?.putBack);
    const missing = [...known, ...(index > 0 && index === last.length - 1 ? carriedOut(journal) : [])].filter(
      ({ content: [part] }) => !has.includes(Object(part).toolCallId),
    );
    return [...exchange, ...missing];
  });
}

/** What comes before the first user's message, and then each of those with what follows it. */
function byUserMessage(messages: Message[]): Message[][] {
  const exchanges: Message[][] = [[]];
  for (const message of messages) {
    if (message?.role === "user") exchanges.push([]);
    exchanges.at(-1)?.push(message);
  }
  return exchanges;
}

/** The outermost agent's calls that people decided, and that ran or that they gave a result. */
function carriedOut(journal: Journal): Message[] {
  const own = [...journal.responses.values()].filter(
    ({ turn }) => turn.startsWith(":") && Number(turn.slice(1)) >= journal.firstTurn,
  );
  const parts = own.flatMap(({ response }) => (fromStored(response) as Response).content.filter(isOurCall));
  return parts.flatMap(({ toolCallId, toolName, input, providerMetadata }): Message[] => {
    const decision = journal.decisionOn(toolCallId);
    if (!decision || !(journal.begun.has(toolCallId) || standInFor(journal, toolCallId)?.refused === false)) return [];
    const call = asDecided({ id: toolCallId, name: toolName, input }, decision);
    const about = { toolCallId, toolName: call.name };
    const asked = { type: "tool-call" as const, ...about, input: inputOf(call), providerOptions: providerMetadata };
    const result = { type: "tool-result" as const, ...about, output: outcomeOf(journal, toolCallId) };
    return [
      { role: "assistant", content: [asked], providerOptions: PUT_BACK },
      { role: "tool", content: [result], providerOptions: PUT_BACK },
    ];
  });
}
