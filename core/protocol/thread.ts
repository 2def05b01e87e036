import { z } from "zod";
import {
  identifier,
  jsonObject,
  jsonValue,
  label,
  pageQuery,
  patch,
  pathOfValues,
  valueAtPath,
  wholeNumber,
} from "./common.ts";
import { MOST_SAVES } from "./constants.ts";
import { containing, ours } from "./contents.ts";
import { LONGEST_SILENCE_MS, recordAnswer } from "./record.ts";
import { stepError, userContext } from "./session.ts";
import { ownBudget } from "./usage.ts";

// What LangGraph's savers send and get. Values are JSON in whatever form the saver's own language reads back.

/** LangGraph's names and ids, which may be empty. */
const name = z.string().max(4000);
const ns = name.describe("The checkpoint_ns. The root graph's is empty");
const resumer = label().describe("A random id for one resume of the thread");
const silence = wholeNumber(1, LONGEST_SILENCE_MS).describe("How long the caller's process may be silent");

/** Who is writing, so that it can be refused if the thread is no longer theirs. */
const fence = {
  epoch: wholeNumber().optional().describe("That of the read which the run began from"),
  resumer: resumer.optional(),
};

export const threadStanding = recordAnswer.omit({ opened: true, updated_at: true }).meta({ id: "ThreadStanding" });
export type ThreadStanding = z.infer<typeof threadStanding>;

/** It is masked as a whole, so that its value goes by its channel's name. */
const pendingWrite = containing("data", z.object({ task: z.string(), channel: z.string(), value: jsonValue })).meta({
  id: "PendingWrite",
});
export type PendingWrite = z.infer<typeof pendingWrite>;

export const graphCheckpoint = z
  .object({
    ns: ours,
    id: ours,
    parent: ours.optional(),
    checkpoint: jsonObject.describe("Without its id and channel values"),
    metadata: jsonValue,
    // Not declared as the payload, since the input and the Sends hold its keys further down.
    values: jsonObject.describe("By channel. Those of the latest checkpoint hold what people have changed since"),
    unedited: jsonObject
      .optional()
      .describe("The channels that differ from what was saved, as they were, or null if absent"),
    writes: z.array(pendingWrite),
    edited_writes: z
      .array(pendingWrite)
      .optional()
      .describe("Writes with a later edit of their channel made in them. Use one where the write would wipe that out"),
    sends: z.array(jsonValue).optional().describe("Before version 4: the Sends among its parent's writes"),
  })
  .meta({ id: "GraphCheckpoint" });
export type GraphCheckpoint = z.infer<typeof graphCheckpoint>;

export const checkpointQuery = z.object({
  ns: ns.optional(),
  id: name.optional().describe("Default: the latest"),
  run: z
    .enum(["begins", "begins_with_input", "goes_on"])
    .optional()
    .describe("A run will write on what it reads. One that begins is refused if it would override a person"),
  above: name.optional().describe("For a run's subgraph: the oldest id in its checkpoint_map"),
  resumer: resumer.optional(),
});
export type CheckpointQuery = z.infer<typeof checkpointQuery>;

export const checkpointAnswer = threadStanding.extend({ found: graphCheckpoint.nullable() });
export type CheckpointAnswer = z.infer<typeof checkpointAnswer>;

export const checkpointsQuery = pageQuery.extend({
  ns: ns.optional(),
  graphs: z.literal("all").optional().describe("Those of every ns"),
  id: name.optional(),
  before: name.optional().describe("Only those whose ids sort before this"),
  filter: z.string().optional().describe("A JSON object, whose every key the metadata must have with that value"),
});
export type CheckpointsQuery = z.infer<typeof checkpointsQuery>;

export const deltasQuery = checkpointQuery.pick({ ns: true, id: true }).extend({ channel: name });
export type DeltasQuery = z.infer<typeof deltasQuery>;

export const deltas = z.object({
  path: pathOfValues.optional().describe("With a seed: the channel as a pointer"),
  seed: valueAtPath.optional().describe("The channel's value at the nearest earlier checkpoint that has one"),
  writes: z.array(pendingWrite).describe("Those since, oldest first"),
});
export type Deltas = z.infer<typeof deltas>;

/** Whole, or as its difference from what was saved for the channel at a checkpoint. */
const channelValue = z
  .strictObject({
    channel: name,
    value: jsonValue.optional(),
    patch: patch.optional().describe("In place of `value`: adds, removes and replaces, rooted at the channel's value"),
  })
  .meta({ id: "ChannelValue" });
export type ChannelValue = z.infer<typeof channelValue>;

const checkpointSave = z
  .strictObject({
    op: z.literal("checkpoint"),
    ns,
    id: name,
    parent: name.optional(),
    checkpoint: jsonObject.describe("Without its id and channel values"),
    metadata: jsonValue,
    channels: z
      .array(channelValue)
      .describe("Each that has a value. With neither `value` nor `patch`, it is the parent's"),
    new_versions: z.array(name).describe("The channels that have a new version"),
  })
  .meta({ id: "CheckpointSave" });
export type CheckpointSave = z.infer<typeof checkpointSave>;

const writesSave = z
  .strictObject({
    op: z.literal("writes"),
    ns,
    checkpoint: name,
    task: name,
    path: name,
    name: name.optional().describe("For a task of the functional API, whose path does not say"),
    writes: z.array(channelValue.extend({ index: wholeNumber(-100) }).meta({ id: "TaskWrite" })),
    stood_in: z.literal(true).optional().describe("They only take the graph past a task that a person went past"),
    duration_ms: wholeNumber().optional(),
    usage: jsonObject.optional().describe("The task's tokens. Default: those on the messages that it has made"),
    counted: z.array(name).optional().describe("The ids of its messages whose tokens are reported elsewhere"),
  })
  .meta({ id: "WritesSave" });
export type WritesSave = z.infer<typeof writesSave>;

export const saveRequest = z.strictObject({
  ...fence,
  seq: wholeNumber().optional().describe("The last that the caller has seen, which tells a replica that it is behind"),
  user_context: userContext.optional().describe("Needed to start the session"),
  pipeline: identifier().optional().describe("For a session that starts here: a pipeline without stages"),
  budget: ownBudget,
  stalled_after_ms: silence.optional(),
  rounds_numbers: z.literal(true).optional().describe("Answers and edits that a double would round are to be refused"),
  saves: z
    .array(z.discriminatedUnion("op", [checkpointSave, writesSave]))
    .min(1)
    .max(MOST_SAVES),
});
export type SaveRequest = z.infer<typeof saveRequest>;
export type Save = SaveRequest["saves"][number];

export const turnRequest = z.strictObject({
  resumer,
  stalled_after_ms: silence,
  take_over_after_ms: wholeNumber().optional().describe("How long to wait for a run that saves nothing"),
  rests_at: wholeNumber().optional().describe("The seq of the caller's own last save, if that run has ended"),
  waited_at: wholeNumber().optional().describe("The seq of the last answer, if its `wait_ms` passed with no entry"),
});
export type TurnRequest = z.infer<typeof turnRequest>;

const standIn = z
  .object({
    ns: ours,
    checkpoint: ours,
    task: ours,
    path: ours,
    node: ours,
    is_called: z.boolean().describe("It is a task of the functional API, and so has no edges"),
    results: z
      .array(z.object({ channel: ours, tool_call_id: z.string(), name: z.string(), content: ours }))
      .describe("The tool messages to write for the calls that it leaves unmade"),
  })
  .meta({ id: "StandIn" });
export type StandIn = z.infer<typeof standIn>;

const keptCall = z
  .object({
    name: z.string(),
    arguments: z.array(jsonValue).describe("Each form in which the model may ask for it again"),
    node: ours,
    channel: ours,
    result: jsonValue.describe("Its tool message"),
    update: z.array(pendingWrite).describe("What else its task wrote, as a tool that returns a Command does"),
    goto: z.array(ours),
  })
  .meta({ id: "KeptCall" });
export type KeptCall = z.infer<typeof keptCall>;

const resumeValue = z.object({ id: ours, value: jsonValue }).meta({ id: "ResumeValue" });
export type ResumeValue = z.infer<typeof resumeValue>;

export const resumePlan = z
  .object({
    was_cut_off: z.boolean().describe("The turn before was never given back"),
    has_gates: z.boolean().describe("The thread has stopped at a breakpoint before"),
    asks_in_order: z.boolean().describe("A plain interrupt() is waiting, which takes its answer by its place"),
    stand_ins: z.array(standIn).describe("The failed tasks that people have gone past"),
    kept_calls: z.array(keptCall).describe("The calls that count as done, and must not run again"),
    bound_at: ours.optional().describe("The checkpoint at which calls wait that take their verdicts by id"),
    verdicts: z.array(resumeValue).describe("For the interrupts whose ids are made from their calls"),
    results: z.array(resumeValue).describe("What approved tools have returned, by their interrupts' ids"),
  })
  .meta({ id: "ResumePlan" });
export type ResumePlan = z.infer<typeof resumePlan>;

export const turnAnswer = threadStanding.extend({
  plan: resumePlan.optional().describe("The caller has the turn. Without it, wait for an entry after `seq`"),
  wait_ms: z.int().optional().describe("Ask again after this long even if no entry comes"),
});
export type TurnAnswer = z.infer<typeof turnAnswer>;

export const leaveRequest = z.strictObject({ stalled_after_ms: silence });
export type LeaveRequest = z.infer<typeof leaveRequest>;

export const answersQuery = z.object({
  since: wholeNumber().describe("Only for the interrupts that were raised after this seq"),
  as_of: wholeNumber().describe("The seq at which the turn was taken. Later decisions do not count"),
});
export type AnswersQuery = z.infer<typeof answersQuery>;

export const threadAnswers = z.object({ seq: z.int(), values: z.array(resumeValue) });
export type ThreadAnswers = z.infer<typeof threadAnswers>;

const breakpoints = z.array(name).describe('Nodes of its graph, or "*" for all');

const dueTask = z
  .strictObject({
    ns,
    checkpoint: name,
    id: name,
    name,
    path: z.array(jsonValue),
    interrupts: z.array(name).describe("The ids of those that it has raised"),
    interrupt_before: breakpoints,
    interrupt_after: breakpoints,
  })
  .meta({ id: "DueTask" });
export type DueTask = z.infer<typeof dueTask>;

export const stopRequest = z.strictObject({
  ...fence,
  when: z
    .enum(["ended", "aborted", "resuming", "cut_off"])
    .describe("A run has ended or been aborted, a resume is about to run, or it follows one that was cut off"),
  seq: wholeNumber().optional().describe("For a run that is over: the last that it saw"),
  due: z.array(dueTask).max(10_000).describe("The tasks that are due, each in the innermost graph that has begun"),
  error: stepError.optional().describe("What the run threw"),
});
export type StopRequest = z.infer<typeof stopRequest>;

export const stopAnswer = threadStanding.extend({
  holds: z.boolean().describe("People must decide before anything more runs"),
});
export type StopAnswer = z.infer<typeof stopAnswer>;
