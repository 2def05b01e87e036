import { vi } from "vitest";
import { z } from "zod";

export const CHECK = "check";
export const USAGE = { input_tokens: 70, output_tokens: 30, total_tokens: 100 };

/**
 * What an agent does, turn by turn. The calls of one turn are made at once. `CHECK` is whatever fails a run in the
 * framework (a node, an activity, a call of the model): it calls `world.check` with the state's `card`.
 */
export type Plan = ({ tool: keyof typeof TOOLS; args: object }[] | typeof CHECK)[];

export const TOOLS = {
  refund: { needsApproval: true, schema: z.object({ sum: z.number() }) },
  look_up: { needsApproval: false, schema: z.object({ what: z.string() }) },
};

/** What `look_up` finds. */
export const VALUES = {
  text: () => "found",
  "a long integer": () => ({ value: 9007199254740993n }),
  "a date": () => ({ value: new Date("2026-03-04T09:30:00Z") }),
  "a Set": () => ({ value: new Set(["a"]) }),
  "a Map": () => ({ value: new Map([["a", 1]]) }),
  bytes: () => ({ value: new Uint8Array([0, 255, 7]) }),
};

/** One process's go at a story's program. Nothing but `world` and Holdshort may carry over to the next. */
export interface Job {
  id: string;
  plan: Plan;
  state: { card: string };
  world: ReturnType<typeof newWorld>;
  pipeline?: string;
  budget?: { steps?: number; tokens?: number };
  /** Absent where the same program is to run on the framework alone. */
  holdshort?: { url: string; retryForMs: 0 };
  /** The framework's own limit on turns, where the plan is longer. */
  mostTurns?: number;
  /** Where processes crash: how soon the next should notice. */
  stalledAfterMs?: number;
  /** Fires once the process is dead. It is for ending endless waits, and must not reach the framework as a Stop. */
  died: AbortSignal;
}

export interface Driver {
  /** Each settles once the run has paused, failed or ended, or at once where the run goes on by itself. */
  start(job: Job): Promise<unknown>;
  resume(job: Job): Promise<unknown>;
  /** A new message in the same conversation, which the agent answers with the job's plan. Default: `start`. */
  sayMore?(job: Job): Promise<unknown>;
  /** The framework's own way to stop a run that waits, if it has one. */
  stop?(job: Job): Promise<unknown>;
  /** The decisions, where a call is not the review's `call`. */
  edit?(review, args): [action: string, more: object];
  answer?(review, text): [action: string, more: object];
  /** Its process waits for a decision, though `start` and `resume` have settled. */
  staysAlive?: true;
  /** A rule's `when` for a condition on a refund's arguments, where a call is not the review's `call`. */
  inCall?(condition: object): object;
  /** The payload's path to the card. Default: `/card`. */
  cardPath?: string;
  /** The status of a run that its framework has cut short. Default: `waiting`. */
  runaway?: "waiting" | "completed" | "cancelled";
  /** The session is a whole conversation: a failure is that of its run, and a stopped run leaves it open to more. */
  isConversation?: true;
  /** How many steps a turn of one call makes. Default: 1. */
  stepsPerTurn?: number;
  /** Where tokens are not known turn by turn, but only as a run ends. */
  reportsTokensLate?: true;
  /** What the framework cannot do, each with the reason. */
  cannot?: Partial<Record<"answer" | "fail" | "skip" | "revert" | "keep_effects" | "new_message", string>>;
}

let callIds = 0;

/** The calls that a model which follows the plan makes next, if any. Like a real one, it makes new ids each time. */
export function nextCalls({ plan, world, state }: Job, results: unknown[]) {
  let done = 0;
  const calls = plan.find((turn) => {
    if (turn !== CHECK) done += turn.length;
    else if (done === results.length) world.check(state.card);
    return done > results.length;
  });
  if (!calls) world.finish(results);
  return calls?.map((call) => ({ ...call, id: `call-${callIds++}` }));
}

function newWorld() {
  const world = {
    ran: [],
    checked: [],
    /** What the model's answers have cost in all. */
    tokens: 0,
    spend() {
      world.tokens += USAGE.total_tokens;
      return USAGE;
    },
    /** The result of each call as the agent last saw it, in the plan's order, once the plan is done. */
    told: undefined,
    run(tool, args) {
      world.ran.push(`${tool} ${Object.values(args).join(" ")}`);
      return tool === "refund" ? `refunded ${args.sum}` : VALUES[args.what]();
    },
    check(card) {
      world.checked.push(card);
      if (card === "expired") throw new Error("The card has expired");
    },
    finish(results) {
      world.told = results;
    },
  };
  return world;
}

/** `expect.poll` belongs to one test at a time, and stories run at once. */
export const until = (check) =>
  vi.waitUntil(check, { timeout: Number(process.env.STORY_PATIENCE_MS ?? 60_000), interval: 100 });

let told = 0;

/** One run of a plan, with a person at the dashboard. */
export function runOf(api, link, driver: Driver, plan: Plan, more: Partial<Job> = {}) {
  const [id, world] = [`story-${told++}-x`, newWorld()];
  let process: ReturnType<typeof link.newProcess>;
  function inNewProcess(act, changes = {}) {
    process?.kill();
    process = link.newProcess();
    const holdshort = { url: process.url, retryForMs: 0 };
    const job = { id, plan, state: { card: "valid" }, world, holdshort, died: process.signal, ...more, ...changes };
    return act.call(driver, { ...job, state: { ...job.state } }).then(
      () => undefined,
      (error) => error,
    );
  }
  const session = async () => (await api.get(`/sessions/${id}`)).body;
  const run = {
    id,
    world,
    session,
    /** These give what the program threw, if anything. */
    start: () => inNewProcess(driver.start),
    resume: () => inNewProcess(driver.resume),
    sayMore: (next: Plan) => inNewProcess(driver.sayMore ?? driver.start, { plan: next }),
    stop: () => inNewProcess(driver.stop),
    async waitsFor(count = 1) {
      const { review_ids } = await until(() => session().then((now) => now.review_ids?.length === count && now));
      return Promise.all(review_ids.map((one) => api.read(`/reviews/${one}`)));
    },
    atRest: () => until(() => session().then((now) => now.session_id && now.status !== "running" && now)),
    /** The agent's process has ended by the time that a person decides. */
    async tryTo(review, action, choice = {}) {
      process?.kill();
      return until(() =>
        api.decide(review.review_id, action, choice).then((one) => one.body.code !== "stale_seq" && one),
      );
    },
    decide: (review, action, choice?) => api.must(200, run.tryTo(review, action, choice)),
    async decideAndGoOn(action, choice?) {
      await run.decide((await run.waitsFor())[0], action, choice);
      await run.resume();
    },
    /** Approves whatever else is asked, and gives the session once it has ended. */
    async approveAll() {
      for (let asked = 0; asked < 10 && (await run.atRest()).status === "waiting"; asked++)
        await run.decideAndGoOn("approve");
      return session();
    },
  };
  return run;
}
