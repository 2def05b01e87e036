import { diffJson } from "../../../core/json/diff.ts";
import { refusal } from "../../errors.ts";
import { toStored } from "../../values/stored.ts";
import { AgentRun } from "../tool-calls/agent-run.ts";
import { Context } from "../tool-calls/context.ts";
import type { Journal } from "../tool-calls/journal.ts";
import { Reading } from "../tool-calls/reading.ts";
import { reviewKey } from "../tool-calls/records.ts";
import { connect, type SessionOptions, startRun, takeUpRun } from "../tool-calls/run.ts";
import { here, Scope } from "../tool-calls/scope.ts";
import { passOn, stillWaiting } from "./answers.ts";
import { continueAfter } from "./continuation.ts";
import { settleHistory, unsettledIn } from "./history.ts";
import { withLeftOut } from "./left-out.ts";
import { Loop } from "./loop.ts";
import { type Answer, answersIn, approvedIn, messagesOf, withMessages } from "./messages.ts";
import { contextIn, type How, type Prompt, type RunOptions, type Settings } from "./settings.ts";

type Options = RunOptions & SessionOptions;

/** Inside a recorded tool call, and without a session of its own, a call is a sub-agent of the run around it. */
export async function openLoop(given: Settings, options: RunOptions, how: How): Promise<Loop> {
  // Looked up for every run, so that a runtime without AsyncLocalStorage fails here and not inside a tool.
  const around = here.getStore();
  const host = how === "start" && options.session_id === undefined ? around : undefined;
  if (!host) return (how === "start" ? start : resume)(given, options as Options);
  refuseUnasked(approvedIn(messagesOf(given)), []);
  const { prompt, messages, system, instructions, tools = {} } = given;
  const madeOf = [system, instructions, ...Object.values(tools).map(({ execute }) => execute)];
  const scope = Scope.below(host, { name: nameIn(options), input: messages ?? prompt, madeOf });
  return new Loop(scope, given, options, true);
}

function nameIn({ agent = "agent" }: RunOptions): string {
  return agent;
}

/** Messages that end in answers to the session's calls go on with its run. Any others start a new one. */
async function start(given: Settings, options: Options): Promise<Loop> {
  const sent = messagesOf(given);
  const answers = answersIn(sent);
  const reading = answers.length > 0 || unsettledIn(sent).length > 0 ? new Reading(connect(options)) : undefined;
  const journal = await reading?.freshJournal();
  let prompt = withMessages(given, sent);
  const settle = (read: Journal): Prompt => {
    prompt = withMessages(given, settleHistory(withLeftOut(sent, read), read));
    return prompt;
  };
  if (journal) settle(journal);
  const { turn, calls } = (journal && turnOf(answers, journal)) ?? { turn: -1, calls: [] };
  const asked = answers.filter(({ id }) => calls.includes(id));
  refuseUnasked(approvedIn(sent), asked);
  if (!reading || !journal || asked.length === 0) {
    const run = await startRun(options, "ai-sdk", prompt, contextIn(given), { inLightOf: settle });
    return new Loop(new Scope(run, nameIn(options)), { ...given, ...prompt }, options);
  }
  const unanswered = asked.find(({ approved }) => typeof approved !== "boolean");
  if (unanswered)
    throw refusal("session_waiting", `Call ${unanswered.id} needs a yes or a no before the chat goes on.`);
  const why = await passOn(asked, reading, journal, { ...options, tools: given.tools });
  const { status, stalled, review_ids } = await reading.writer.session();
  const run =
    status === "waiting" && !stalled
      ? await pausedAfter(turn, review_ids, reading, contextIn(given), options)
      : await takeUpRun(options, contextIn(given), given.abortSignal, reading);
  if (!run) throw stillWaiting(why);
  if (turnOf(asked, run.journal)?.turn !== turn || run.journal.firstTurn > turn + 1) {
    run.rest();
    throw refusal("stale_seq", "The chat has gone on since it was asked about this call, so nothing runs again.");
  }
  const loop = new Loop(new Scope(run, nameIn(options)), { ...given, ...prompt }, options);
  await goOnAfter(turn, loop, "start");
  await noteContinued(turn + 1, loop, prompt).catch((error) => loop.fail(error));
  return loop;
}

/** The reply to these answers was lost, and ended by asking about later calls. A replay shows the chat those again. */
async function pausedAfter(
  turn: number,
  reviews: string[],
  reading: Reading,
  given: unknown,
  options: RunOptions,
): Promise<AgentRun | undefined> {
  const journal = await reading.freshJournal();
  const last = [...journal.responses.values()].findLast((response) => response.turn.startsWith(":"));
  const asking = last?.calls.map((call) => journal.openUnder(reviewKey("approval", call))?.review_id);
  const isAtRest = [...journal.begun].every((call) => journal.results.has(call));
  if (last?.turn === `:${turn}` || !isAtRest || !reviews.every((id) => asking?.includes(id))) return undefined;
  const context = new Context(given);
  context.takeUp(journal.payload);
  return new AgentRun(reading.writer, journal, context, options);
}

async function resume(given: Settings, options: Options): Promise<Loop> {
  const run = await takeUpRun(options, contextIn(given), given.abortSignal);
  const settings = { ...given, prompt: undefined, messages: undefined, ...(run.input as Prompt) };
  const loop = new Loop(new Scope(run, nameIn(options)), settings, options);
  if (run.journal.firstTurn > 0) await goOnAfter(run.journal.firstTurn - 1, loop, "resume");
  return loop;
}

async function goOnAfter(turn: number, loop: Loop, how: How): Promise<void> {
  const held = await continueAfter(turn, loop, how).catch((error) => loop.fail(error));
  if (held.length === 0) return;
  // The tool refused a person's edit, so they are asked again.
  await loop.end({ text: "", held });
  throw stillWaiting();
}

/** A resume then begins there too, since `stopWhen` counts from there. */
async function noteContinued(turn: number, { scope }: Loop, prompt: Prompt): Promise<void> {
  const { run } = scope;
  const { journal } = run;
  if (journal.firstTurn >= turn || journal.responses.has(scope.turn)) return;
  const input = toStored(prompt);
  const record = { op: "continued" as const, turn, patch: diffJson(journal.input, input) };
  await run.log.write({ actor: "ai-sdk", record, status: "running" });
  journal.continueRun(input, turn);
}

/** The outermost agent's turn that made one of these calls. */
function turnOf(answers: Answer[], { responses }: Journal): { turn: number; calls: string[] } | undefined {
  const made = [...responses.values()].findLast(
    ({ turn, calls }) => turn.startsWith(":") && answers.some(({ id }) => calls.includes(id)),
  );
  return made && { turn: Number(made.turn.slice(1)), calls: made.calls };
}

function refuseUnasked(approved: string[], asked: Answer[]): void {
  const unasked = approved.find((call) => !asked.some(({ id }) => id === call));
  if (unasked === undefined) return;
  const detail = `The messages approve call ${unasked}, which this session's run has not asked about, so nothing has run. Send an approval with the session_id that asked for it.`;
  throw refusal("illegal_transition", detail);
}
