import { shorten } from "../../core/json/describe.ts";
import type { JsonObject } from "../../core/json/json.ts";
import { label } from "../../core/protocol/common.ts";
import { Fields } from "../files/fields.ts";
import type { ReadOptions } from "../files/options.ts";
import { looksLikeTime, readTime, STEP_TIME_FIELDS } from "../files/time.ts";
import type { ImportedStep } from "./conversion.ts";
import { roleOf, toolError, toolResults, toolsCalled } from "./messages.ts";

interface Turn {
  /** Where the assistant's message is, and where the step's messages end. */
  index: number;
  end: number;
}

const agentName = label();

/** One step for each assistant message. Together their patches add every message, in order. */
export function transcriptSteps(messages: JsonObject[], path: string, options: ReadOptions): ImportedStep[] {
  const turns = findTurns(messages);
  return turns.map(({ index, end }, position) => {
    const answer = messages[index] as JsonObject;
    const added = messages.slice(turns[position - 1]?.end ?? 0, end);
    const errors = added.flatMap(toolResults).flatMap((result) => toolError(result) ?? []);
    const tools = toolsCalled(answer);
    const time = new Fields(answer).takeIf(looksLikeTime, ...STEP_TIME_FIELDS);
    return {
      agent: agentName.safeParse(answer.name).data ?? "assistant",
      status: errors.length > 0 ? "failed" : "passed",
      patch: added.map((value) => ({ op: "add", path: "/messages/-", value })),
      hold: false,
      ...(errors.length > 0 && { error: { message: errors.join("\n"), type: "ToolError" } }),
      ...(tools.length > 0 && { note: shorten(`Called ${tools.join(", ")}`, 1000) }),
      ...(time ? { timestamp: readTime(time, `${path}/${index}/timestamp`, options) } : {}),
    };
  });
}

/** Results go by position, not by id: real transcripts reuse tool-call ids. */
function findTurns(messages: JsonObject[]): Turn[] {
  const turns: Turn[] = [];
  for (const [index, message] of messages.entries()) {
    const current = turns.at(-1);
    if (roleOf(message) === "assistant") turns.push({ index, end: index + 1 });
    else if (current && toolResults(message).length > 0) current.end = index + 1;
  }
  const last = turns.at(-1);
  if (last) last.end = messages.length;
  return turns;
}
