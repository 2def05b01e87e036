import type { Runner, Tool } from "@openai/agents";

const starting = new WeakMap<Tool, Set<string>>();
const watched = new WeakSet<Runner>();

/** The calls of a tool that have passed their approval and guardrails, and that the SDK is about to hand to it. */
export function startsOf(tool: Tool): Set<string> {
  const calls = starting.get(tool) ?? new Set();
  starting.set(tool, calls);
  return calls;
}

export function watchStarts(runner: Runner): void {
  if (watched.has(runner)) return;
  watched.add(runner);
  runner.on("agent_tool_start", (_context, _agent, tool, { toolCall }) => {
    if ("callId" in toolCall) starting.get(tool)?.add(String(toolCall.callId));
  });
  runner.on("agent_tool_end", (_context, _agent, tool, _result, { toolCall }) => {
    if ("callId" in toolCall) starting.get(tool)?.delete(String(toolCall.callId));
  });
}
