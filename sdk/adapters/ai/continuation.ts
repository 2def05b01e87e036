import type * as ai from "ai";
import { getOwn } from "../../../core/json/json.ts";
import type { ToolCall } from "../tool-calls/calls.ts";
import type { Loop } from "./loop.ts";
import { type Answer, answersIn, lastStepAt, type MessagePart, messagesOf, withMessages, without } from "./messages.ts";
import type { How } from "./settings.ts";
import { inputOf, parseCall } from "./tools.ts";

/** A call in the messages' last step, as people decided it. */
export interface Answered {
  call: ai.ToolCallPart;
  /** The chat's own, where a chat is reading. */
  answer: Answer | undefined;
  denial: string | undefined;
  isEdited: boolean;
}

/**
 * Has the loop go on after that turn, as the SDK does when its messages end in approvals. They come from a browser, so
 * each call and each answer in them is replaced by the session's own. Gives the calls that nobody has decided.
 */
export async function continueAfter(turn: number, loop: Loop, how: How): Promise<string[]> {
  const { scope, tools, given } = loop;
  const { journal } = scope.run;
  const messages = messagesOf(given);
  const answers = answersIn(messages);
  scope.skipTo(turn);
  const { calls } = await loop.replayCalls();
  // A call that has begun and has no result is one whose sub-agent paused, or one that is to be tried again.
  const due = calls.filter(
    ({ id }) => answers.some((answer) => answer.id === id) || (journal.begun.has(id) && !journal.results.has(id)),
  );
  const undecided = due.flatMap(({ id }) => (scope.isCleared(id) ? [] : id));
  if (undecided.length > 0) return undecided;
  tools.standInFor(due.filter(({ id }) => scope.standIn(id)));

  const at = lastStepAt(messages);
  const isDue = (part: MessagePart): ToolCall | undefined => due.find(({ id }) => id === Object(part).toolCallId);
  const parts = messages[at]?.content as MessagePart[];
  const asking: MessagePart[] = [];
  const answering: ai.ToolContent = [];
  for (const call of due) {
    const [standIn, answer] = [scope.standIn(call.id), answers.find(({ id }) => id === call.id)];
    const [toolCallId, approvalId, inputSchemaInput] = [call.id, `approval of ${call.id}`, inputOf(call)];
    const refine = getOwn(given.experimental_refineToolInput ?? {}, call.name) ?? ((input: unknown) => input);
    const input = await refine(await parseCall(given.tools, call).catch(() => inputSchemaInput));
    const denial = standIn?.refused ? standIn.text : undefined;
    const isEdited = answer !== undefined && JSON.stringify(answer.input) !== JSON.stringify(inputSchemaInput);
    const decided = { type: "tool-call" as const, toolCallId, toolName: call.name, input };
    loop.answered.push({ call: decided, answer: how === "start" ? answer : undefined, denial, isEdited });
    asking.push({ type: "tool-approval-request", approvalId, toolCallId, inputSchemaInput } as MessagePart);
    answering.push({ type: "tool-approval-response", approvalId, approved: denial === undefined, reason: denial });
  }

  const decided = parts.flatMap((part) => {
    const { call } = loop.answered.find((one) => one.call.toolCallId === isDue(part)?.id) ?? {};
    if (!call) return part;
    return part.type === "tool-call" ? { ...call, providerOptions: part.providerOptions } : [];
  });
  // Only a tool that the browser runs takes its result from the browser.
  const results = without(messages.slice(at + 1), (part) => {
    const call = isDue(part);
    return part.type !== "tool-result" || Boolean(call && (tools.isRunHere(call.name) || scope.standIn(call.id)));
  });
  const step = [
    { ...messages[at], content: [...decided, ...asking] },
    { role: "tool", content: [...results.flatMap(({ content }) => content as ai.ToolContent), ...answering] },
  ] as ai.ModelMessage[];
  const prompt = withMessages(given, [...messages.slice(0, at), ...step]);
  // The session binds an approval to its call, and a signature would not cover a person's edit.
  loop.given = { ...given, ...prompt, experimental_toolApprovalSecret: undefined };
  return [];
}
