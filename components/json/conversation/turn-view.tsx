import { clsx } from "clsx";
import { Bot, CircleAlert, CornerDownRight, type LucideIcon, Settings2, User, Wrench } from "lucide-react";
import { memo, type ReactNode } from "react";
import { stringifyJson } from "@/core/json/text.ts";
import type { Part, Role, ToolCall, ToolResult } from "@/core/messages/message.ts";
import { isFailedProgram } from "@/core/messages/results.ts";
import { type Turn, textOf } from "@/core/messages/turns.ts";
import { FoldedText } from "../folded-text.tsx";

const MOST_CHARACTERS = 1500;
const MOST_LINES = 20;

const SPEAKERS: Record<Role, { label: string; icon: LucideIcon; colours: string }> = {
  system: { label: "System", icon: Settings2, colours: "bg-sunken text-muted" },
  user: { label: "User", icon: User, colours: "bg-info-soft text-info" },
  assistant: { label: "Assistant", icon: Bot, colours: "bg-accent-soft text-accent" },
  tool: { label: "Tool", icon: Wrench, colours: "bg-sunken text-muted" },
};

interface TurnViewProps {
  turn: Turn;
  /** The entry that added it. */
  seq?: number;
  /** What people have said of that entry. */
  marks?: ReactNode;
  isChosen?: boolean;
  /** It is in no list of the payload, and so has no number. */
  isApart?: boolean;
  /** `isAskedFor` tells a press of the step's button from a click on the text. */
  onChoose?: (isAskedFor: boolean) => void;
}

export const TurnView = memo(function TurnView(props: TurnViewProps): ReactNode {
  const { turn, seq, marks, isChosen, isApart, onChoose } = props;
  const { label, icon: Icon, colours } = SPEAKERS[turn.role];
  const speaker = turn.speaker ?? label;
  // Among agents, the role of a named speaker only says whose log this is.
  const initial = turn.role !== "system" && turn.speaker?.match(/[\p{L}\d]/u)?.[0].toUpperCase();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has the step's button, whose click comes here too
    <article
      aria-label={`${speaker} message ${turn.index}`}
      aria-current={isChosen || undefined}
      onClick={({ target }) => onChoose?.((target as Element).matches("[data-step]"))}
      className={clsx("flex gap-2.5 px-3 py-2", isChosen && "bg-accent-soft/60 shadow-[inset_2px_0] shadow-accent")}
    >
      <span
        className={clsx(
          "flex size-5 shrink-0 items-center justify-center rounded font-semibold text-[11px]",
          initial ? SPEAKERS.assistant.colours : colours,
        )}
      >
        {initial ? <span aria-hidden>{initial}</span> : <Icon aria-hidden className="size-3" />}
      </span>
      <div className="flex min-w-0 max-w-4xl flex-1 flex-col gap-1 text-sm">
        <div className="flex items-baseline gap-2 text-xs leading-5">
          <span className="truncate font-semibold">{speaker}</span>
          {turn.aside && <span className="truncate text-muted">{turn.aside}</span>}
          {!isApart && <span className="shrink-0 text-faint">message {turn.index}</span>}
          {seq !== undefined && (
            <button
              type="button"
              data-step
              aria-label={`Go to step #${seq}`}
              className="-my-0.5 ml-auto min-h-6 min-w-6 shrink-0 cursor-pointer rounded font-mono text-[11px] text-faint hover:text-accent"
            >
              #{seq}
            </button>
          )}
        </div>
        {(turn.role === "assistant" || turn.speaker) && marks}
        {turn.parts.length === 0 && <span className="text-faint italic">No content</span>}
        {turn.parts.map((part, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: parts never move, and their ids repeat
          <PartView key={place} part={part} role={turn.role} />
        ))}
      </div>
    </article>
  );
});

function PartView({ part, role }: { part: Part; role: Role }): ReactNode {
  if (part.type === "call" || part.type === "result") {
    const result = part.type === "call" ? part.result : part;
    return (
      <div className="divide-y divide-line overflow-hidden rounded-md border border-line font-mono text-xs leading-[18px]">
        {part.type === "call" && (
          <div className="flex gap-2 bg-sunken px-2.5 py-1.5">
            <Wrench aria-hidden className="mt-[3px] size-3 shrink-0 text-faint" />
            <div className="min-w-0 text-muted">
              <div className="font-semibold text-ink wrap-anywhere">{part.name}</div>
              <FoldedText text={argumentsOf(part)} limit={240} />
            </div>
          </div>
        )}
        {result && <ResultView result={result} />}
      </div>
    );
  }
  return (
    <div
      className={clsx(
        (role === "system" || part.type !== "text") && "text-muted",
        isFailedProgram(part) && "rounded-md bg-bad-soft px-2.5 py-1.5 font-mono text-bad text-xs leading-[18px]",
        part.type === "thinking" && "italic",
        part.type === "other" && "font-mono text-xs",
      )}
    >
      <FoldedText
        text={textOf(part)}
        limit={role === "system" || part.type !== "text" ? 140 : firstScreenOf(part.text)}
        runOn={role === "system"}
      />
    </div>
  );
}

/** How much of a text shows at first. A page's words, one to a line, would otherwise fill several screens. */
function firstScreenOf(text: string): number {
  return text.slice(0, MOST_CHARACTERS).split("\n", MOST_LINES).join("\n").length;
}

/** With spaces to break at. */
function argumentsOf({ input }: ToolCall): string {
  return typeof input === "string" ? input : stringifyJson(input, 1).replace(/(,?)\n */g, (_, comma) => comma && ", ");
}

function ResultView({ result }: { result: ToolResult }): ReactNode {
  const Icon = result.failed ? CircleAlert : CornerDownRight;
  return (
    <div className={clsx("flex gap-2 px-2.5 py-1.5", result.failed ? "bg-bad-soft text-bad" : "text-muted")}>
      <Icon aria-hidden className="mt-[3px] size-3 shrink-0" />
      <div className="min-w-0">
        {result.failed && <div className="font-sans font-semibold">Tool error</div>}
        {result.text === "" ? <i>Empty result</i> : <FoldedText text={result.text} limit={200} />}
      </div>
    </div>
  );
}
