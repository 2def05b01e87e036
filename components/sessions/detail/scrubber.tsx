import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button.tsx";

interface ScrubberProps {
  at: number;
  head: number;
  onChange: (seq: number) => void;
}

const THUMB = [
  "[&::-webkit-slider-thumb]:size-3.5 [&::-webkit-slider-thumb]:appearance-none [&::-webkit-slider-thumb]:rounded-full",
  "[&::-webkit-slider-thumb]:bg-accent [&::-moz-range-thumb]:size-3.5 [&::-moz-range-thumb]:rounded-full",
  "[&::-moz-range-thumb]:border-0 [&::-moz-range-thumb]:bg-accent",
].join(" ");

export function Scrubber({ at, head, onChange }: ScrubberProps): ReactNode {
  const move = (by: number): void => onChange(Math.max(0, Math.min(head, at + by)));
  const track = `var(--color-accent) ${head === 0 ? 0 : (at / head) * 100}%, var(--color-line-strong) 0`;
  return (
    <div className="flex shrink-0 items-center gap-1 border-b bg-surface px-2 py-1.5 sm:px-3">
      <Button
        size="sm"
        variant="ghost"
        icon={ChevronLeft}
        aria-label="Previous checkpoint"
        disabled={at === 0}
        onClick={() => move(-1)}
      />
      <Button
        size="sm"
        variant="ghost"
        icon={ChevronRight}
        aria-label="Next checkpoint"
        disabled={at === head}
        onClick={() => move(1)}
      />
      <input
        type="range"
        aria-label="Checkpoint"
        aria-valuetext={`#${at} of ${head}`}
        min={0}
        max={head}
        value={at}
        disabled={head === 0}
        onChange={(event) => onChange(event.target.valueAsNumber)}
        className={`mx-1 h-6 min-w-0 flex-1 cursor-pointer appearance-none rounded ${THUMB}`}
        style={{ background: `linear-gradient(to right, ${track}) center / 100% 3px no-repeat` }}
      />
      <span
        className="shrink-0 whitespace-nowrap pr-1.5 text-right font-mono text-muted text-xs"
        style={{ minWidth: `${String(head).length * 2 + 7}ch` }}
      >
        <span className="text-ink">#{at}</span> of {head}
      </span>
      <Button size="sm" disabled={at === head} onClick={() => onChange(head)}>
        Latest
      </Button>
    </div>
  );
}
