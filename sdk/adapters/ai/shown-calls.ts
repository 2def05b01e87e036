import type * as ai from "ai";
import type { Answered } from "./continuation.ts";
import type { Loop } from "./loop.ts";
import type { Transform } from "./settings.ts";

export type Part = ai.TextStreamPart<ai.ToolSet>;
type CallPart = Extract<Part, { type: "tool-call" }>;

/**
 * Adds what the SDK cannot know of a call. A tool is entered only once that is recorded, too late to tell the SDK that
 * it yields, so its preliminary results come in here. So does what people made of a call that a chat has answered.
 */
export function showingCalls(theLoop: () => Loop): Transform {
  return () => {
    const loop = theLoop();
    const calls = new Map<string, CallPart>();
    let yielded: { id: string; output: unknown }[] = [];
    let stream: TransformStreamDefaultController<Part>;

    function show(part: Part): void {
      const answered = loop.answered.find(({ call }) => call.toolCallId === Object(part).toolCallId);
      for (const shown of answered ? asAnswered(part, answered) : [part]) stream.enqueue(shown);
    }

    function showYielded(): void {
      for (const { id, output } of yielded) {
        const call = calls.get(id);
        if (call) show({ ...call, type: "tool-result", output, preliminary: true } as Part);
      }
      yielded = yielded.filter(({ id }) => !calls.has(id));
    }

    loop.onPreliminary = (id, output) => {
      yielded.push({ id, output });
      try {
        showYielded();
      } catch {
        // The stream has ended, and the tool must not fail for that.
        loop.onPreliminary = undefined;
      }
    };
    return new TransformStream({
      start(controller) {
        stream = controller;
      },
      transform(part) {
        show(part);
        if (part.type === "tool-call") calls.set(part.toolCallId, part);
        for (const { call, answer, denial, isEdited } of part.type === "start" ? loop.answered : []) {
          calls.set(call.toolCallId, call as CallPart);
          const isKnown = answer && (denial !== undefined || (answer.approved && !isEdited));
          if (!isKnown) show(call as CallPart);
        }
        showYielded();
      },
    });
  };
}

/**
 * The chat will send this back, and `validateUIMessages` takes no yes that was denied, no output after a no, and no
 * input but the one that an approval carries. What ran in spite of those is shown as a call beside the chat's own.
 */
function asAnswered(part: Part, { call, answer, denial, isEdited }: Answered): Part[] {
  if (!answer) return [part];
  const failed = (error: unknown) => ({ ...call, type: "tool-error", error }) as Part;
  if (denial !== undefined) return [answer.approved ? failed(denial) : part];
  if (answer.approved && !(isEdited && answer.carriesInput)) return [part];
  const beside = { ...part, toolCallId: `${call.toolCallId}-approved` } as Part;
  if (part.type !== "tool-call") return [beside];
  const denied = { ...call, type: "tool-output-denied" } as Part;
  return [answer.approved ? failed("A reviewer changed this call's arguments.") : denied, beside];
}
