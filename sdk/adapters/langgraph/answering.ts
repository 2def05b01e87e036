import { mergeConfigs, type RunnableConfig } from "@langchain/core/runnables";
import { Command } from "@langchain/langgraph";
import { BOUND_CALL } from "../../../core/interrupts/words.ts";
import { toPlain } from "../../../core/json/plain.ts";
import { valueAt } from "../../../core/json/pointer.ts";
import type { Interrupt } from "../../../core/protocol/interrupt.ts";
import { APPROVED_CALLS, ApprovedCalls } from "./approved-calls.ts";
import { interruptsIn } from "./asking.ts";
import { untag } from "./faithful.ts";
import type { History } from "./history/history.ts";
import { INTERRUPT } from "./history/records.ts";
import type { HoldshortSaver } from "./saver.ts";
import { ToolOrder } from "./tool-order.ts";
import { load } from "./values.ts";

/** The channel of a write that keeps an approved tool's result, under its interrupt's id, until its node has finished. */
const RESULT = "__holdshort_result__";

type Answers = [id: string, value: unknown][];

/**
 * Runs the graph on with the decisions made by entry `seq`. LangGraph hands a resume value to whatever is asked in that
 * place, so each plain interrupt is first raised again, and the server answers only what is still the same question.
 */
export async function invokeWithAnswers<Output>(
  graph: { invoke(input: never, config: RunnableConfig): Promise<Output> },
  saver: HoldshortSaver,
  given: RunnableConfig,
  { history, seq: asOf }: { history: History; seq: number },
): Promise<Output> {
  const thread = saver.thread(given.configurable?.thread_id);
  const answersTo = async (interrupts: Interrupt[]): Promise<Answers> => {
    if (interrupts.length === 0) return [];
    const { values } = await saver.client.sessions.resumeValues(thread.writer.id, { interrupts, as_of: asOf });
    return values.map(({ id, value }) => [id, untag(toPlain(value))]);
  };
  const earlier = raisedSince(history, -1);
  const calls = earlier.filter(isBound);
  let config = calls.length > 0 ? await withApprovedCalls(saver, history, given) : given;
  if (calls.length < earlier.length) config = mergeConfigs(config, { callbacks: [new ToolOrder()] });
  const verdicts = await answersTo(calls);

  const answered = new Set<string>();
  for (let answers: Answers = [], since = asOf; ; ) {
    const resume = [...verdicts, ...answers];
    const input = resume.length > 0 ? new Command({ resume: Object.fromEntries(resume) }) : null;
    const output = await graph.invoke(input as never, config);
    const raised = await thread.read((now) => {
      const fresh = now.hasOpenReviews ? [] : raisedSince(now, since);
      since = now.seq;
      return fresh;
    });
    answers = await answersTo(raised.filter((one) => !isBound(one) && !answered.has(one.id)));
    if (answers.length === 0) return output;
    for (const [id] of answers) answered.add(id);
  }
}

function isBound({ value }: Interrupt): boolean {
  return valueAt(value, "/type") === BOUND_CALL;
}

/** The interrupts of the root graph's latest checkpoint, which include those of its subgraphs. */
function raisedSince(history: History, seq: number): Interrupt[] {
  const raised = history
    .everyWriteOf("", history.latest("")?.id)
    .flatMap(({ channel, value, place }) => (channel === INTERRUPT && place.seq > seq ? interruptsIn(value) : []));
  return [...new Map(raised.map((one) => [one.id, one])).values()];
}

async function withApprovedCalls(
  saver: HoldshortSaver,
  history: History,
  config: RunnableConfig,
): Promise<RunnableConfig> {
  const checkpoint_id = history.latest("")?.id;
  const here = { configurable: { ...config.configurable, checkpoint_ns: "", checkpoint_id } };
  const calls = new ApprovedCalls((id, result) => saver.putWrites(here, [[RESULT, result]], id));
  for (const { channel, task, value } of history.writesOf("", checkpoint_id))
    if (channel === RESULT) calls.results.set(task, await load(saver.serde, value));
  return mergeConfigs(config, { callbacks: [calls], configurable: { [APPROVED_CALLS]: calls } });
}
