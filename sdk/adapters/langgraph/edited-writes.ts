import type { SerializerProtocol } from "@langchain/langgraph-checkpoint";
import { jsonEqual } from "../../../core/json/equal.ts";
import { getOwn, type Json } from "../../../core/json/json.ts";
import type { GraphCheckpoint, PendingWrite } from "../../../core/protocol/thread.ts";
import type { Graph } from "./graph.ts";
import { dump, load } from "./values.ts";

/** A write gives way to its edited form where the channel would come out the same with the edit as without. */
export async function withEditsKept(
  serde: SerializerProtocol,
  [root, ...subgraphs]: Graph[],
  found: GraphCheckpoint,
): Promise<GraphCheckpoint> {
  async function kept(write: PendingWrite): Promise<PendingWrite> {
    const edited = found.edited_writes?.find(({ task, channel }) => task === write.task && channel === write.channel);
    const graphs = found.ns === "" ? [root] : [...subgraphs, root];
    const channel = graphs.map((graph) => graph?.channels[write.channel]).find(Boolean);
    if (!edited || !channel) return write;
    const outcome = async (base: Json = null): Promise<Json> => {
      const trial = channel.fromCheckpoint(base === null ? undefined : await load(serde, base));
      trial.update([await load(serde, write.value)]);
      return dump(serde, trial.get());
    };
    const outcomes = [found.values, found.unedited ?? {}].map((values) => outcome(getOwn(values, write.channel)));
    // A reducer that throws will throw again in the run, where that is reported.
    const isWipedOut = await Promise.all(outcomes).then(
      ([one, other]) => jsonEqual(one, other),
      () => false,
    );
    return isWipedOut ? edited : write;
  }
  return { ...found, writes: await Promise.all(found.writes.map(kept)) };
}
