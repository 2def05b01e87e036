import { LRUCache } from "lru-cache";
import { diffJson } from "../../../core/json/diff.ts";
import { getOwn, type JsonObject, setOwn } from "../../../core/json/json.ts";
import type { GraphCheckpoint, Save } from "../../../core/protocol/thread.ts";
import { checkpointKey } from "../../../core/threads/names.ts";
import { pack } from "../../../core/threads/records.ts";

/** Its `values` are as they were saved, which is what a patch is against. Those in `unedited` were read otherwise. */
type Head = Pick<GraphCheckpoint, "checkpoint" | "values" | "unedited">;

/** The checkpoints that the server is known to have, so that what follows them can be sent as differences. */
export class Known {
  readonly #stored = new LRUCache<string, true>({ max: 1000 });
  /** Those that nothing has followed yet. */
  readonly #heads = new LRUCache<string, Head>({ max: 100 });

  has(ns: string, id: string): boolean {
    return this.#stored.has(checkpointKey(ns, id));
  }

  head(ns: string, id: string | undefined): Head | undefined {
    return this.#heads.get(checkpointKey(ns, id));
  }

  /** The values that this process saved are kept, since its next ones share their parts with them. */
  noteRead({ ns, id, checkpoint, values, unedited }: GraphCheckpoint): void {
    this.noteStored(ns, id);
    const known = this.head(ns, id);
    this.#heads.set(checkpointKey(ns, id), {
      checkpoint,
      values: { ...(known?.values ?? values), ...unedited },
      unedited: { ...known?.unedited, ...unedited },
    });
  }

  noteStored(ns: string, id: string): void {
    this.#stored.set(checkpointKey(ns, id), true);
  }

  /** Saves must come here in the order in which they are sent. */
  shorten(save: Save): Save {
    if (save.op === "writes") {
      const values = this.head(save.ns, save.checkpoint)?.values ?? {};
      const writes = save.writes.map(({ value = null, ...write }) => ({
        ...write,
        ...pack(write.channel, value, values),
      }));
      return { ...save, writes };
    }
    const { ns, id, parent, checkpoint } = save;
    const [before, values]: [JsonObject, JsonObject] = [this.head(ns, parent)?.values ?? {}, {}];
    const channels = save.channels.map(({ channel, value }) => {
      const old = getOwn(before, channel);
      // Without a parent, the server keeps only those that have new versions.
      const isKept = parent !== undefined || save.new_versions.includes(channel);
      const now = value === undefined ? old : value;
      if (now !== undefined && isKept) setOwn(values, channel, now);
      if (value === undefined || typeof old !== "object" || old === null) return { channel, value };
      return { channel, patch: diffJson(old, value) };
    });
    this.#heads.delete(checkpointKey(ns, parent));
    this.#heads.set(checkpointKey(ns, id), { checkpoint, values });
    this.noteStored(ns, id);
    return { ...save, channels };
  }
}
