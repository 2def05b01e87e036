import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Lanes } from "./lanes.ts";

export const LANE_WIDTH = 16;
/** The middle of a row's mark, in pixels from the row's corner. */
const MARK = { left: 21.5, top: 18 };

/** The branch lanes beside one row's stretch of the main line. */
export function LaneLines({ lanes, dashed }: { lanes: Lanes; dashed: boolean }): ReactNode {
  const line = clsx("pointer-events-none absolute border-line-strong border-r", dashed && "border-dashed");
  const reach = (lane: number): { left: number; width: number } => ({ left: MARK.left, width: lane * LANE_WIDTH + 1 });
  return Array.from({ length: Math.max(lanes.above, lanes.below) }, (_, index) => index + 1).map((lane) => (
    <span key={lane} aria-hidden>
      {lane <= lanes.above && (
        <span
          className={clsx(line, "top-0", lanes.junction && "rounded-br-lg border-b")}
          style={{ ...reach(lane), height: MARK.top }}
        />
      )}
      {lane <= lanes.below && (
        <span
          className={clsx(line, "bottom-0", lanes.junction && "rounded-tr-lg border-t")}
          style={{ ...reach(lane), top: MARK.top }}
        />
      )}
    </span>
  ));
}
