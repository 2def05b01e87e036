import { Annotation, type BaseCheckpointSaver, DeltaChannel, END, START, StateGraph } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import pg from "pg";
import { milliseconds } from "../figures.ts";
import { databaseUrl, offer } from "../remote.ts";
import { type Timing, timeSessions, type Workload } from "../workload.ts";

const { HoldshortSaver }: typeof import("../../sdk/adapters/langgraph.ts") = await import(
  new URL("../../sdk/dist/esm/sdk/adapters/langgraph.js", import.meta.url).href
);

export interface Setting {
  /** Keep the messages in a DeltaChannel instead of a plain reducer. */
  delta?: boolean;
  /** Save to Holdshort at this URL instead of through PostgresSaver. */
  holdshort?: string;
}

interface State {
  count: number;
  text?: string;
  messages?: string[];
}

interface Graph {
  invoke(input: State, config: object): Promise<unknown>;
  getState(config: object): Promise<{ values: State }>;
}

const pool = new pg.Pool({ connectionString: databaseUrl, max: 20 });
const postgres = new PostgresSaver(pool);
await postgres.setup();

function graphOn(
  checkpointer: BaseCheckpointSaver,
  { delta }: Setting,
  step: (count: number) => State,
  steps: number,
): Graph {
  const messages = delta
    ? () => new DeltaChannel<string[], string[]>((all, writes) => all.concat(...writes))
    : Annotation<string[]>({ reducer: (all, more) => all.concat(more), default: () => [] });
  return new StateGraph(Annotation.Root({ count: Annotation<number>, text: Annotation<string>, messages }))
    .addNode("work", ({ count }) => step(count))
    .addEdge(START, "work")
    .addConditionalEdges("work", ({ count }) => (count < steps ? "work" : END))
    .compile({ checkpointer });
}

function saverFor({ holdshort }: Setting): BaseCheckpointSaver {
  return holdshort ? new HoldshortSaver({ url: holdshort }) : postgres;
}

/** Through a saver that has seen nothing of the thread. */
async function readState(setting: Setting, thread_id: string): Promise<State> {
  const graph = graphOn(saverFor(setting), setting, (count) => ({ count }), 0);
  return (await graph.getState({ configurable: { thread_id } })).values;
}

async function countSteps({ holdshort }: Setting, id: string): Promise<number> {
  if (holdshort) return (await new HoldshortSaver({ url: holdshort }).client.sessions.get(id)).step_log.length;
  const sql = "SELECT FROM checkpoints WHERE thread_id = $1 AND (metadata->>'step')::integer > 0";
  return (await pool.query(sql, [id])).rows.length;
}

export const langgraph = offer({
  steps(workload: Workload, setting: Setting): Promise<Timing> {
    let texts: string[] = [];
    const step = (count: number): State => {
      const text = texts[count] ?? "";
      return workload.growing ? { count: count + 1, messages: [text] } : { count: count + 1, text };
    };
    const graph = graphOn(saverFor(setting), setting, step, workload.steps);
    return timeSessions(
      workload,
      (thread_id, given) => {
        texts = given;
        // A step counts once it is durable, which the default, "async", does not wait for.
        return graph.invoke(
          { count: 0 },
          { configurable: { thread_id }, durability: "sync", recursionLimit: workload.steps + 9 },
        );
      },
      async (id) => {
        const { text, messages } = await readState(setting, id);
        return { steps: await countSteps(setting, id), last: workload.growing ? messages?.[workload.steps - 1] : text };
      },
    );
  },

  readLatest(setting: Setting, thread_id: string, messages: number): Promise<number> {
    const graph = graphOn(postgres, setting, (count) => ({ count }), 0);
    return milliseconds(async () => {
      const { values } = await graph.getState({ configurable: { thread_id } });
      if (values.messages?.length !== messages) throw new Error("The state came back short");
    });
  },
});
