import type * as ai from "ai";
import { fromStored } from "../../values/stored.ts";
import { standInFor } from "../tool-calls/calls.ts";
import type { Journal } from "../tool-calls/journal.ts";
import { lastStepAt, messagesOf, partsIn, without } from "./messages.ts";
import type { Prompt } from "./settings.ts";
import { toModelOutput } from "./tools.ts";

type Message = ai.ModelMessage;
type Output = ai.ToolResultPart["output"];

/** A step before the last, as a range of messages, with those of its calls that have no result. */
interface Unsettled {
  from: number;
  to: number;
  calls: ai.ToolCallPart[];
}

/** What a chat leaves behind when its user writes again while a call waits or runs. */
export function unsettledIn(messages: Message[]): Unsettled[] {
  return messages.slice(0, lastStepAt(messages)).flatMap((message, from) => {
    const calls = partsIn([message], "tool-call");
    if (calls.length === 0) return [];
    const after = (role: string[]): number => {
      const at = messages.findIndex((later, index) => index > from && !role.includes(later?.role));
      return at < 0 ? messages.length : at;
    };
    const results = partsIn(messages.slice(from, after(["tool", "assistant"])), "tool-result");
    const left = calls.filter((call) => !results.some(({ toolCallId }) => toolCallId === call.toolCallId));
    return left.length === 0 ? [] : { from, to: after(["tool"]), calls: left };
  });
}

/** No model takes a call without a result, so each that the session knows of is given the one that is true. */
export function settleHistory(given: Message[], journal: Journal): Message[] {
  const messages = [...given];
  const told = partsIn(messagesOf(Object(fromStored(journal.input)) as Prompt), "tool-result");
  for (const { from, to, calls } of unsettledIn(given).reverse()) {
    const step = given.slice(from, to);
    const requests = partsIn(step, "tool-approval-request").filter((one) => calls.some(isAbout(one)));
    const content = calls.flatMap((call): ai.ToolResultPart[] => {
      const { toolCallId, toolName, providerExecuted } = call;
      // Ids come again, so it is the same one of them in the last run's messages. Else the call is that run's own.
      const earlier = told.filter(isAbout(call))[
        partsIn(given.slice(0, from), "tool-call").filter(isAbout(call)).length
      ];
      const isAsked = requests.some(isAbout(call));
      if (!isAsked && (providerExecuted || !(earlier || journal.callIds.has(toolCallId)))) return [];
      return [{ type: "tool-result", toolCallId, toolName, output: earlier?.output ?? outcomeOf(journal, toolCallId) }];
    });
    // A provider would act on a yes wherever it stands.
    const isLapsed = (part: object): boolean =>
      requests.some(({ approvalId }) => approvalId === Object(part).approvalId);
    if (content.length > 0) messages.splice(from, to - from, ...without(step, isLapsed), { role: "tool", content });
  }
  return messages;
}

function isAbout({ toolCallId }: { toolCallId: string }): (part: { toolCallId: string }) => boolean {
  return (part) => part.toolCallId === toolCallId;
}

export function outcomeOf(journal: Journal, call: string): Output {
  const [standIn, result] = [standInFor(journal, call), journal.results.get(call)];
  if (standIn)
    return standIn.refused ? { type: "execution-denied", reason: standIn.text } : toModelOutput(standIn.text);
  if (result?.error !== undefined) return { type: "error-text", value: result.error };
  if (result?.unstored) return toModelOutput("The call ran, and its result was not kept.");
  if (result) return toModelOutput(fromStored(result.output ?? null));
  if (journal.begun.has(call))
    return { type: "error-text", value: "The call began, and may or may not have had its effect." };
  return { type: "execution-denied", reason: "The call did not run, because a new message came first." };
}
