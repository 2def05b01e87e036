import { type Checklist, type ChecklistRequest, POINTS } from "../../core/protocol/checklist.ts";
import type { Runtime } from "../runtime.ts";

export async function getChecklist(_runtime: Runtime, _request: ChecklistRequest): Promise<Checklist> {
  const unjudged = { verdict: "cannot_tell" as const, summary: "No sessions were read.", evidence: [] };
  return { points: POINTS.map((point) => ({ ...point, ...unjudged })), sessions: 0 };
}
