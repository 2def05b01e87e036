import { fork } from "node:child_process";
import { once } from "node:events";
import type { DatabaseLocation } from "../../server/db/database.ts";
import { bundled, isolatedEnvironment, SHORT_LIVED } from "../../test/support/process.ts";

/** A process that runs one server after another, so that their code and Next are loaded only once. */
export function startHost() {
  const options = { execArgv: SHORT_LIVED, env: isolatedEnvironment(), silent: true };
  const child = fork(bundled("e2e/support/host-process.ts"), options);
  const ended = once(child, "close");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output += text;
    });
  }

  async function ask(location: DatabaseLocation | false): Promise<string> {
    child.send(location);
    const failure = ended.then(() => Promise.reject(new Error(`The server's process ended:\n${output}`)));
    const [url] = await Promise.race([once(child, "message"), failure]);
    return url;
  }

  return {
    async serve(location: DatabaseLocation) {
      output = "";
      return { url: await ask(location), output: () => output, kill: () => ask(false) };
    },
    async stop() {
      child.kill("SIGKILL");
      await ended;
    },
  };
}
