import { type Context, InvocationIdParser, type ServiceDefinition, serde, service } from "@restatedev/restate-sdk";
import { messageOf } from "../../errors.ts";
import { isFinal, Keeper, type KeeperOptions, type Standing } from "../engines/keeper.ts";
import type { Clearance, Wait } from "../engines/ledger.ts";
import { type PollOptions, pollDelays } from "../engines/polling.ts";

interface Watch {
  wait: Wait;
  awakeable: string;
  looks: number;
}

/** A run whose session must end with it, though it may be killed. */
interface Outlive {
  session_id: string;
  run: string;
  task: string;
  isDetached?: true;
}

const NAME = "Holdshort";
const LONGEST_RETRY_MS = 10_000;
/** Restate pauses an invocation after 70 attempts by default, but a decision must outlast any outage. */
const ENDLESS = 2 ** 31 - 1;

export function watch(ctx: Context, parameter: Watch | Outlive, delay?: number): void {
  ctx.genericSend({ service: NAME, method: "watch", parameter, inputSerde: serde.json, delay });
}

/** Wakes handlers when their reviews are decided, and ends the sessions of those that are killed. Serve it beside your own services. */
export function holdshortService(options: KeeperOptions & PollOptions = {}): ServiceDefinition<typeof NAME, unknown> {
  const keeper = new Keeper(options);
  const delayAfter = pollDelays(options);

  // Each look is an invocation of its own, so no journal grows and no process waits.
  async function look(ctx: Context, { wait, awakeable, looks }: Watch): Promise<void> {
    const seen = await ctx.run("look", async (): Promise<{ cleared?: Clearance | null; refusal?: string }> => {
      try {
        return { cleared: await keeper.look(wait) };
      } catch (error) {
        if (isFinal(error)) return { refusal: error.message };
        ctx.console.warn(messageOf(error));
        return {};
      }
    });
    if (seen.cleared) ctx.resolveAwakeable(awakeable, seen.cleared, serde.json);
    else if (seen.refusal) ctx.rejectAwakeable(awakeable, seen.refusal);
    else watch(ctx, { wait, awakeable, looks: looks + 1 }, delayAfter(looks + 1));
  }

  async function outlive(ctx: Context, { task, isDetached, ...place }: Outlive): Promise<void> {
    // Killing a run also kills what it has sent, but not what that has sent in turn.
    if (!isDetached) return watch(ctx, { ...place, task, isDetached: true });
    const standing = await ctx
      .attach(InvocationIdParser.fromString(place.run), serde.binary)
      .map(
        (_, error): Standing =>
          error
            ? { status: "cancelled", failure: { agent: task, error: { message: error.message } } }
            : { status: "completed" },
      );
    await ctx.run("end", () =>
      keeper.tell("restate", place, standing).catch((error) => (isFinal(error) ? undefined : Promise.reject(error))),
    );
  }

  return service({
    name: NAME,
    handlers: {
      watch: (ctx: Context, asked: Watch | Outlive) => ("wait" in asked ? look(ctx, asked) : outlive(ctx, asked)),
    },
    options: {
      ingressPrivate: true,
      journalRetention: 0,
      inactivityTimeout: 1000,
      serde: serde.json,
      retryPolicy: { maxAttempts: ENDLESS, initialInterval: 200, maxInterval: LONGEST_RETRY_MS },
    },
  });
}
