import type { Loop } from "./loop.ts";

type Event = { toolCall?: { toolCallId: string } };

/** The callbacks that report something, under their names in either version, by what makes the report a repeat. */
const REPORTS: [names: RegExp, isRepeat: (loop: Loop, event: Event) => boolean][] = [
  [/^(experimental_)?on(StepStart|LanguageModelCall(Start|End))$/, (loop) => loop.isReplayed],
  [/^onStep(Finish|End)$/, (loop) => loop.wasReported],
  [
    /^(experimental_onToolCall(Start|Finish)|onToolExecution(Start|End))$/,
    ({ scope }, { toolCall: { toolCallId = "" } = {} }) =>
      scope.run.journal.results.has(toolCallId) || scope.run.kept.has(toolCallId) || Boolean(scope.standIn(toolCallId)),
  ],
];

/** Programs save messages and count tokens in these, so what a resume replays is not reported a second time. */
export function reportingOnce<Given extends object>(given: Given, loop: () => Loop): Given {
  const entries = Object.entries(given).map(([name, callback]) => {
    const isRepeat = typeof callback === "function" && REPORTS.find(([names]) => names.test(name))?.[1];
    return [name, isRepeat ? (event: Event) => (isRepeat(loop(), event) ? undefined : callback(event)) : callback];
  });
  return Object.fromEntries(entries);
}
