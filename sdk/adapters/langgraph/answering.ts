import { mergeConfigs, type RunnableConfig } from "@langchain/core/runnables";
import { Command } from "@langchain/langgraph";
import { toPlain } from "../../../core/json/plain.ts";
import type { ResumeValue } from "../../../core/protocol/thread.ts";
import { RESULT } from "../../../core/threads/names.ts";
import { APPROVED_CALLS, ApprovedCalls } from "./approved-calls.ts";
import { untag } from "./faithful.ts";
import type { HoldshortSaver } from "./saver.ts";
import { ToolOrder } from "./tool-order.ts";
import type { Turn } from "./turn.ts";
import { load } from "./values.ts";

/**
 * Runs the graph on with the turn's decisions. LangGraph hands a resume value to whatever is asked in that place, so each
 * plain interrupt is first raised again, and the server answers only what is still the same question.
 */
export async function invokeWithAnswers<Output>(
  graph: { invoke(input: never, config: RunnableConfig): Promise<Output> },
  saver: HoldshortSaver,
  given: RunnableConfig,
  turn: Turn,
): Promise<Output> {
  const thread = saver.thread(given.configurable?.thread_id);
  const { writer } = thread;
  let config = turn.bound_at === undefined ? given : await withApprovedCalls(saver, given, turn.bound_at, turn.results);
  if (turn.asks_in_order) config = mergeConfigs(config, { callbacks: [new ToolOrder()] });

  const answered = new Set<string>();
  for (let answers: ResumeValue[] = [], since = turn.seq; ; ) {
    const resume = [...turn.verdicts, ...answers].map(({ id, value }) => [id, untag(toPlain(value))]);
    const input = resume.length > 0 ? new Command({ resume: Object.fromEntries(resume) }) : null;
    const output = await graph.invoke(input as never, config);
    if (thread.written?.status === "completed") return output;
    const { seq, values } = await writer.inTurn(() =>
      saver.client.threads.answers(writer.id, { since, as_of: turn.seq }),
    );
    [since, answers] = [seq, values.filter(({ id }) => !answered.has(id))];
    if (answers.length === 0) return output;
    for (const { id } of answers) answered.add(id);
  }
}

async function withApprovedCalls(
  saver: HoldshortSaver,
  config: RunnableConfig,
  checkpoint_id: string,
  results: ResumeValue[],
): Promise<RunnableConfig> {
  const here = { configurable: { ...config.configurable, checkpoint_ns: "", checkpoint_id } };
  const calls = new ApprovedCalls((id, result) => saver.putWrites(here, [[RESULT, result]], id));
  for (const { id, value } of results) calls.results.set(id, await load(saver.serde, value));
  return mergeConfigs(config, { callbacks: [calls], configurable: { [APPROVED_CALLS]: calls } });
}
