import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { afterAll, beforeAll } from "vitest";

/**
 * The way from agents to Holdshort, on which a story can crash them. To the server, a process whose requests never
 * arrive again has died. Each process has a path of its own, and an engine's workers share `url`.
 */
export function useLink(api) {
  const processes = new Map();
  const traps = new Map();
  const server = createServer({ keepAliveTimeout: 600_000 }, async (request, response) => {
    const [, name, path] = /^(?:\/(p\d+))?(.*)$/.exec(request.url);
    const process = processes.get(name);
    const body = Buffer.concat(await request.toArray());
    if (process?.signal.aborted) return;
    // The slower the machine, the more heartbeats there are, and none of them changes anything.
    const isWrite = request.method !== "GET" && !path.endsWith("/heartbeat");
    const trap = isWrite ? [...traps].find(([id]) => `${path}${body}`.includes(id))?.[1] : undefined;
    const springs = (delivered) => {
      if (!trap || trap.sprung || trap.delivered !== delivered || trap.writesLeft-- > 0) return false;
      trap.sprung = true;
      // An engine gets past a dead worker by itself, so its request need only be lost.
      if (process) process.abort();
      else response.destroy();
      return true;
    };
    if (springs(false)) return;
    const { host, ...headers } = request.headers;
    const onward = forward(api.url() + path, { method: request.method, headers }, (answer) => {
      if (springs(true) || process?.signal.aborted) answer.resume();
      else answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    response.on("close", () => response.writableFinished || onward.destroy());
    onward.on("error", () => response.destroy()).end(body);
  });
  const link = {
    url: "",
    newProcess() {
      const [name, life] = [`p${processes.size}`, new AbortController()];
      processes.set(name, life);
      return { url: `${link.url}/${name}`, signal: life.signal, kill: () => life.abort() };
    },
    /** Lets that many writes to a session through, and crashes at the next: before it arrives, or before its answer. */
    crashAfter(id, writes, delivered) {
      return traps.set(id, { writesLeft: writes, delivered, sprung: false }).get(id);
    },
  };
  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    link.url = `http://127.0.0.1:${server.address().port}`;
  });
  afterAll(() => {
    for (const life of processes.values()) life.abort();
    server.close().closeAllConnections();
  });
  return link;
}
