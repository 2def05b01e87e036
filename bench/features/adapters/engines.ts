import { once } from "node:events";
import { createServer } from "node:http2";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { createEndpointHandler, service } from "@restatedev/restate-sdk";
import { Client, Connection } from "@temporalio/client";
import { DefaultLogger, NativeConnection, Runtime, Worker } from "@temporalio/worker";
import { holdshortService, type WithSteps, withSession } from "../../../sdk/adapters/restate.ts";
import { holdshortActivities } from "../../../sdk/adapters/temporal.ts";
import { restateMissing, startRestate } from "../../../test/adapters/engines/restate-server.ts";
import { freePort } from "../../../test/support/postgres-cluster.ts";
import { spawnProcess } from "../../../test/support/process.ts";
import { findTemporal } from "../../../test/support/programs.ts";
import { type Table, table } from "../table.ts";
import { expectSteps, setUp, type Tools, texts } from "./shared.ts";

interface Engine {
  talk(id: string, count: number): Promise<unknown>;
  stop(): Promise<unknown>;
}

const say = async (at: number): Promise<string | undefined> => texts(at + 1).at(-1);

async function temporal(program: string, { url }: Tools): Promise<Engine> {
  Runtime.install({ logger: new DefaultLogger("ERROR"), shutdownSignals: [] });
  const port = String(await freePort());
  const server = spawnProcess(program, ["server", "start-dev", "--headless", "--ip", "127.0.0.1", "--port", port]);
  await server.waitForOutput(/Server: /);
  const [address, taskQueue] = [`127.0.0.1:${port}`, "talk"];
  const client = new Client({ connection: await Connection.connect({ address }) });
  const connection = await NativeConnection.connect({ address });
  const workflowsPath = fileURLToPath(new URL("workflows.ts", import.meta.url));
  const activities = { say, ...holdshortActivities({ url }) };
  const worker = await Worker.create({ connection, taskQueue, workflowsPath, activities });
  const running = worker.run();
  return {
    talk: (id, count) => client.workflow.execute("talk", { taskQueue, workflowId: id, args: [id, count] }),
    async stop() {
      worker.shutdown();
      await running;
      await Promise.all([connection.close(), client.connection.close()]);
      await server.kill("SIGKILL");
    },
  };
}

async function restate({ url }: Tools): Promise<Engine> {
  const server = startRestate();
  const talk = withSession(
    async (ctx: WithSteps, { count }: { id: string; count: number }) => {
      for (let at = 0; at < count; at++) await ctx.run("say", () => say(at));
    },
    { url, session: ({ id }) => ({ session_id: id }) },
  );
  const services = [service({ name: "chat", handlers: { talk } }), holdshortService({ url })];
  const endpoint = createServer(createEndpointHandler({ services, logger: () => undefined }));
  await once(endpoint.listen(0, "127.0.0.1"), "listening");
  await server.register((endpoint.address() as AddressInfo).port);
  return {
    talk: (id, count) => server.ingress("POST", "/chat/talk", { id, count }),
    stop: () => server.stop().then(() => endpoint.close()),
  };
}

function tableOf(via: string, start: (tools: Tools) => Promise<Engine>): Table {
  return table<Tools & Engine>({
    setUp: (site) => setUp(site).then(async (tools) => ({ ...tools, ...(await start(tools)) })),
    tearDown: ({ stop }) => stop(),
    rows: [
      {
        feature: "steps",
        via,
        usual: [3, "steps"],
        only: "postgres",
        prepare: (size, tools) => async () => {
          const id = crypto.randomUUID();
          await tools.talk(id, size);
          await expectSteps(tools, id, size);
        },
      },
    ],
  });
}

const program = findTemporal();

/** Those whose servers are installed. */
export const engines = [
  ...(program ? [tableOf("Temporal", (tools) => temporal(program, tools))] : []),
  ...(restateMissing() ? [] : [tableOf("Restate", restate)]),
];
