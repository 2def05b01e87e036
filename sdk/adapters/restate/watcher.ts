import { type Context, type ServiceDefinition, serde, service } from "@restatedev/restate-sdk";
import { messageOf } from "../../errors.ts";
import { isFinal, Keeper, type KeeperOptions } from "../engines/keeper.ts";
import type { Clearance, Wait } from "../engines/ledger.ts";
import { type PollOptions, pollDelays } from "../engines/polling.ts";

interface Watch {
  wait: Wait;
  awakeable: string;
  looks: number;
}

const NAME = "Holdshort";
const LONGEST_RETRY_MS = 10_000;
/** Restate pauses an invocation after 70 attempts by default, but a decision must outlast any outage. */
const ENDLESS = 2 ** 31 - 1;

export function watch(ctx: Context, parameter: Watch, delay?: number): void {
  ctx.genericSend({ service: NAME, method: "watch", parameter, inputSerde: serde.json, delay });
}

/** Wakes handlers when their reviews are decided. Serve it beside your own services. */
export function holdshortService(options: KeeperOptions & PollOptions = {}): ServiceDefinition<typeof NAME, unknown> {
  const keeper = new Keeper(options);
  const delayAfter = pollDelays(options);
  return service({
    name: NAME,
    handlers: {
      // Each look is an invocation of its own, so no journal grows and no process waits.
      async watch(ctx: Context, { wait, awakeable, looks }: Watch): Promise<void> {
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
      },
    },
    options: {
      ingressPrivate: true,
      journalRetention: 0,
      serde: serde.json,
      retryPolicy: { maxAttempts: ENDLESS, initialInterval: 200, maxInterval: LONGEST_RETRY_MS },
    },
  });
}
