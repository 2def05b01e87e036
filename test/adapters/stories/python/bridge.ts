import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, beforeAll } from "vitest";
import { parseJson, stringifyJson } from "../../../../core/json/text.ts";
import { oneServer } from "../../../support/api.ts";
import { missingPython, type PythonVersion, pythonAt } from "../../../support/python.ts";
import { describeUnless } from "../../../support/requirements.ts";
import { type Job, nextCalls } from "../harness.ts";

/** What `story.py` may ask of a process's job. */
function servicesOf(job: Job, settle: () => void) {
  return {
    ...job.world,
    // Python makes its own analogue of a value that JSON cannot carry.
    run: (tool, args) => [job.world.run(tool, args)].find((result) => typeof result === "string"),
    nextCalls: (results, card) => nextCalls({ ...job, state: { card } }, results),
    settle,
  };
}

type Body = (api: Parameters<Parameters<typeof oneServer>[1]>[0], act: ReturnType<typeof useHost>) => void;

/**
 * A suite with one server and one Python process, which runs the driver in `module`, a file of this folder.
 * `act` makes a driver's method of one of that module's functions: `{ start: act("start") }`.
 * Set STORY_ERRORS to see what the programs raise.
 */
export function onPython(title: string, version: PythonVersion, module: string, body: Body) {
  describeUnless(missingPython(), title, () =>
    oneServer(`Python ${version}`, (api) => body(api, useHost(version, module))),
  );
}

function useHost(version: PythonVersion, module: string) {
  const processes = [];
  let host: ChildProcessWithoutNullStreams;
  const send = (message) => host.stdin.writable && host.stdin.write(`${stringifyJson(message)}\n`);

  function receive({ process: number, ask, method, args, error }) {
    const { services, reject } = processes[number];
    if (error && process.env.STORY_ERRORS) console.error(error.stack);
    if (error) return reject(Object.assign(new Error(error.message), error));
    if (ask === undefined) return services.settle();
    try {
      send({ answer: ask, value: services[method](...args) });
    } catch (thrown) {
      send({ answer: ask, error: thrown.message });
    }
  }

  beforeAll(async () => {
    const untraced = { LANGSMITH_TRACING: "false", OPENAI_AGENTS_DISABLE_TRACING: "1" };
    const env = { ...process.env, ...untraced, PYTHONPATH: resolve("python/src") };
    host = spawn(pythonAt(version), [join(import.meta.dirname, "host.py"), module], { env });
    let printed = "";
    host.stderr.on("data", (text) => {
      printed += text;
      if (process.env.STORY_ERRORS) console.error(String(text));
    });
    const lines = createInterface(host.stdout);
    const ended = once(host, "close").then(() => Promise.reject(new Error(`Python has ended:\n${printed}`)));
    ended.catch((error) => {
      for (const { reject } of processes) reject(error);
    });
    await Promise.race([once(lines, "line"), ended]);
    lines.on("line", (line) => receive(parseJson(line) as Parameters<typeof receive>[0]));
  });
  afterAll(() => void host.stdin.end());

  return (act: string) => (job: Job) =>
    new Promise<void>((resolve, reject) => {
      const number = processes.push({ services: servicesOf(job, () => resolve()), reject }) - 1;
      const { id, plan, state, pipeline, budget, holdshort, mostTurns, stalledAfterMs } = job;
      const limits = { budget, most_turns: mostTurns, stalled_after_ms: stalledAfterMs };
      send({ process: number, act, job: { id, plan, state, pipeline, url: holdshort?.url, ...limits } });
      job.died.addEventListener("abort", () => send({ died: number }));
    });
}
