import * as ai from "ai";
import { fromStored } from "../../values/stored.ts";
import { copyOf } from "../tool-calls/context.ts";
import { Reading } from "../tool-calls/reading.ts";
import { connect, type SessionOptions } from "../tool-calls/run.ts";
import { reportingOnce } from "./callbacks.ts";
import { generate, type Opened } from "./generate.ts";
import type { Loop } from "./loop.ts";
import { openLoop } from "./open.ts";
import { asContexts, contextIn, type How, type Prompt, type RunOptions, type Settings } from "./settings.ts";
import { stream } from "./stream.ts";

type Call = Partial<Settings>;

interface Agent {
  id?: string;
  settings: Settings & { prepareCall?(call: Settings): Settings | undefined | PromiseLike<Settings | undefined> };
  generate(call: Call): PromiseLike<unknown>;
  stream(call: Call): PromiseLike<unknown>;
}

/** The agent's own methods do the work, on a copy whose `prepareCall` ends by opening the loop. */
export function recordedAgent(given: object, named: RunOptions): object {
  if (!(given instanceof ai.ToolLoopAgent)) throw new TypeError("wrapAgent takes a ToolLoopAgent");
  const agent = given as unknown as Agent;
  const options = { ...named, agent: named.agent ?? agent.id };

  /** An agent serves many sessions, and one's payload must not reach the others through the agent's own context. */
  function apart(settings: Settings): Settings {
    const context = contextIn(settings) as object | undefined;
    const isAgents = context?.constructor === Object && context === contextIn(agent.settings);
    return isAgents ? { ...settings, ...asContexts(copyOf(context)) } : settings;
  }

  async function run(method: "generate" | "stream", call: Call, how: How, opened: Opened): Promise<unknown> {
    let loop: Loop;
    async function prepareCall(base: Settings): Promise<Settings> {
      const own = apart(base);
      const prepared = apart((await agent.settings.prepareCall?.(own)) ?? own);
      loop = await openLoop({ ...prepared, abortSignal: call.abortSignal }, options, how);
      return opened(loop);
    }
    const settings = { ...reportingOnce(agent.settings, () => loop), prepareCall };
    const copy: Agent = Object.create(agent, { settings: { value: settings } });
    // The program's prepareCall may read the prompt.
    const prompt = how === "resume" ? await promptOf(options as SessionOptions) : {};
    return copy[method]({ ...reportingOnce(call, () => loop), ...prompt });
  }

  const generating = (how: How, call: Call = {}) => generate((opened) => run("generate", call, how, opened));
  const streaming = (how: How, call: Call = {}) =>
    stream({ ...agent.settings, ...call }, (opened, experimental_transform) =>
      run("stream", { ...call, experimental_transform }, how, opened),
    );
  return Object.assign(Object.create(agent), {
    generate: (call: Call) => generating("start", call),
    stream: (call: Call) => streaming("start", call),
    resumeText: (call?: Call) => generating("resume", call),
    resumeStream: (call?: Call) => streaming("resume", call),
  });
}

async function promptOf(options: SessionOptions): Promise<Prompt> {
  return (fromStored((await new Reading(connect(options)).freshJournal()).input) ?? { prompt: "" }) as Prompt;
}
