import { jsonEqual } from "../json/equal.ts";
import { valueAt } from "../json/pointer.ts";
import type { Entry } from "../protocol/entry.ts";
import type { RecordItem } from "../protocol/record.ts";
import type { GivenAnswer, ReviewOpening } from "../protocol/reviews/review.ts";
import type { ResumeValue } from "../protocol/thread.ts";
import type { HandedOut } from "../session/repairs/copies.ts";
import type { SessionState } from "../session/state.ts";
import { type Asked, lastAsked, readAsked, standsFor } from "./asked.ts";
import { noFor } from "./saying-no.ts";
import { type Interrupt, type Question, shapeOf } from "./shapes.ts";
import { BOUND_CALL } from "./words.ts";

// A question's key is `checkpoint task interrupt index`. In format 1 it has no task.

type Asking = NonNullable<RecordItem["questions"]>[number] & Pick<ReviewOpening, "earlier">;

/** One run of a LangGraph node that has interrupted or failed. */
export interface GraphTask {
  checkpoint: string;
  id: string;
  agent: string;
  /** What it asks now. Its other open questions are closed. */
  interrupts?: Interrupt[];
  /** Where it has failed: how many resume values it had taken. */
  resumed?: number;
}

export interface TaskItem extends RecordItem {
  graph_task?: GraphTask;
  handed_out?: HandedOut;
}

/** An item, with what the server has worked out for its task. */
export interface FullItem extends Omit<RecordItem, "questions"> {
  questions?: Asking[];
  handed_out?: HandedOut;
  /** For the review of its failure. */
  answers?: GivenAnswer[];
}

const KEEPS_CHANGING =
  "This node asks something else each time that it runs, so no answer covers what it would do. " +
  "Make the value in an earlier node, or use approve(call) where tools ask at the same time.";

/** Asks what no review stands for, and closes what is asked no more. Each graph above a subgraph repeats its interrupts. */
export function withTask(state: SessionState, entries: Entry[], item: TaskItem): FullItem {
  const { graph_task: task, questions = [], closes = [], steps = [] } = item;
  if (!task) return item;
  const all = readAsked(state, entries);
  if (!task.interrupts) return { ...item, answers: answersGiven(all, task, steps.at(-1)?.error?.type ?? "") };

  const raised = task.interrupts.flatMap((interrupt) =>
    shapeOf(interrupt).questions.map((question, index) => {
      const last = lastAsked(all, interrupt.id, index);
      const key = `${task.checkpoint} ${task.id} ${interrupt.id} ${index}`;
      return { question, key, last, stands: last !== undefined && standsFor(state, question, last) };
    }),
  );
  const unasked = raised.filter(({ stands }) => !stands);
  const outdated = all.filter((asked) => {
    const now = raised.find(({ last }) => last === asked);
    return !asked.answer && (now ? !now.stands : asked.key.startsWith(`${task.checkpoint} ${task.id} `));
  });
  const asking = unasked.map(({ question, key, last }) => ({ ...askingOf(question, last), agent: task.agent, key }));
  const keepsChanging = unasked.some(
    ({ last }, place) => asking[place]?.earlier && last?.opening.earlier && !last.answer?.isOvertaken,
  );
  const notice = { agent: task.agent, status: "failed", error: { message: KEEPS_CHANGING } } as const;
  return {
    ...item,
    questions: [...questions, ...asking],
    closes: [...closes, ...outdated.map(({ key }) => key)],
    steps: keepsChanging ? [...steps, notice] : steps,
  };
}

function askingOf(question: Question, last: Asked | undefined): Asking {
  const { call, response_schema, data } = question;
  const shown = last?.answer && (last.opening.data ?? null);
  const isSame = jsonEqual(shown, data);
  // The node's schema may know more than its JSON Schema says, which only a refusal shows.
  const refusesNo =
    isSame &&
    (last?.opening.actions?.includes("skip") === false ||
      (last?.answer?.lost === "refused" && last.answer.verdict?.kind === "deny"));
  return {
    ...question,
    actions: refusesNo || (!call && noFor(response_schema, null) === undefined) ? ["approve"] : undefined,
    earlier: shown === undefined || isSame ? undefined : { data: shown },
  };
}

/** zod's and Pydantic's. */
const SCHEMA_ERROR = /(Zod|Validation)Error$/;

function answersGiven(all: Asked[], task: GraphTask, errorType: string): GivenAnswer[] | undefined {
  const byInterrupt = new Map<string, Asked>();
  for (const asked of all) {
    const [checkpoint, ...rest] = asked.key.split(" ");
    const isOwn = rest.length === 2 ? asked.opening.agent === task.agent : rest[0] === task.id;
    if (checkpoint === task.checkpoint && isOwn) byInterrupt.set(rest.slice(-2).join(" "), asked);
  }
  const inOrder = [...byInterrupt].filter(([, { opening }]) => valueAt(opening.data ?? null, "/type") !== BOUND_CALL);
  const untaken = [...new Set(inOrder.map(([place]) => place.split(" ")[0]))][task.resumed ?? 0];
  const answers = [...byInterrupt].flatMap(([place, { opening, answer }]): GivenAnswer[] => {
    if (!answer?.verdict || answer.lost) return [];
    const refused = (SCHEMA_ERROR.test(errorType) && place.startsWith(`${untaken} `)) || undefined;
    return [{ review_id: opening.review_id, title: opening.title, verdict: answer.verdict, refused }];
  });
  return answers.length > 0 ? answers : undefined;
}

/** The resume value of each interrupt whose questions all have an answer that stands. */
export function resumeValuesOf(
  state: SessionState,
  entries: Entry[],
  interrupts: Interrupt[],
  as_of = state.seq,
): ResumeValue[] {
  const all = readAsked(state, entries);
  return interrupts.flatMap((interrupt) => {
    const { questions, resume } = shapeOf(interrupt);
    const verdicts = questions.flatMap((question, index) => {
      const last = lastAsked(all, interrupt.id, index);
      const answer = last && standsFor(state, question, last) ? last.answer : undefined;
      return answer?.verdict && answer.seq <= as_of ? [answer.verdict] : [];
    });
    return verdicts.length === questions.length ? [{ id: interrupt.id, value: resume(verdicts) }] : [];
  });
}
