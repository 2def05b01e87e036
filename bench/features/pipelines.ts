import assert from "node:assert/strict";
import { messages } from "./inputs.ts";
import { each, fresh, type Kit, SDK_URL, sdk, setUp, times, until, user_context } from "./kit.ts";
import { type Timed, table } from "./table.ts";

const { pipeline, z, END } = sdk;

interface Workable {
  name: string;
  work(): { stop(): Promise<void> };
  start(input: Record<string, never>, options: { user_context: typeof user_context }): Promise<unknown>;
}

/** Times sessions from their start to their end, under one worker. */
function worked({ client }: Kit, flow: Workable, sessions: number): Timed {
  const has = async (status: "running" | "waiting"): Promise<boolean> =>
    (await client.sessions.list({ pipeline: flow.name, status, limit: 1 })).items.length > 0;
  return async () => {
    const worker = flow.work();
    const began = performance.now();
    try {
      await each(sessions, () => flow.start({}, { user_context }));
      await until(async () => !(await has("running")));
      const took = performance.now() - began;
      assert.ok(!(await has("waiting")), "A stage failed");
      return took;
    } finally {
      await worker.stop();
    }
  };
}

function stagesOf(count: number) {
  const fields = (index: number) => ({ [`field_${index}`]: { type: "string", maxLength: 100 + index } });
  return times(count, (index) => ({ name: `stage_${index}`, output: { type: "object", properties: fields(index) } }));
}

/** Sessions on version 1 of a new pipeline, whose version 2 renames a key. */
async function outdated(kit: Kit, sessions: number, said: number): Promise<{ name: string; ids: string[] }> {
  const [name, stages] = [fresh(), stagesOf(3)];
  await kit.client.pipelines.register(name, "1", { stages });
  const payload = { said: messages(said) };
  const ids = await each(sessions, () => kit.start({ pipeline: name, pipeline_version: "1", payload }));
  const patch = [{ op: "move" as const, from: "/said", path: "/messages" }];
  await kit.client.pipelines.register(name, "2", { stages, migrate: { from: "1", patch } });
  return { name, ids };
}

async function counting({ client }: Kit): Promise<string> {
  const name = fresh();
  await client.pipelines.register(name, "1", { stages: [{ name: "count" }, { name: "send", hold: "before" }] });
  return name;
}

/** The review at which a person corrected an earlier stage's count. */
async function repaired(kit: Kit, name: string, said: number): Promise<{ review_id: string }> {
  const { sessions, reviews } = kit.client;
  const id = await kit.start({ pipeline: name, pipeline_version: "1", payload: { said: messages(said) } });
  const { review_id } = await sessions.step(id, { agent: "count", status: "passed", output: { n: 0 } });
  const patch = [{ op: "replace" as const, path: "/n", value: said }];
  return (await reviews.decide(await reviews.get(review_id ?? ""), { action: "approve", patch })).review;
}

export const pipelines = table({
  setUp,
  rows: [
    {
      feature: "a worker's loop",
      via: "SDK",
      usual: [30, "stages"],
      prepare(size, kit) {
        const said = messages(size);
        const options = { version: "1", url: kit.url, reducers: { messages: "append" as const } };
        const flow = pipeline(fresh(), options).stage("talk", {
          input: z.object({ turn: z.number().default(0) }),
          next: ["talk", END],
          run({ turn }, step) {
            step.next(turn + 1 < size ? "talk" : END);
            return { turn: turn + 1, messages: [said[turn]] };
          },
        });
        return worked(kit, flow, 1);
      },
    },
    {
      feature: "sessions under a worker",
      via: "SDK",
      usual: [15, "sessions"],
      prepare(size, kit) {
        const flow = pipeline(fresh(), { version: "1", url: kit.url })
          .stage("read", { run: () => ({ said: messages(2) }) })
          .stage("score", { run: () => ({ score: 82 }) });
        return worked(kit, flow, size);
      },
    },
    {
      feature: "branches and their merge",
      via: "SDK",
      usual: [5, "branches"],
      prepare(size, kit) {
        const branches = messages(size).map((message, index) => [`b${index}`, { run: () => ({ notes: [message] }) }]);
        const options = { version: "1", url: kit.url, reducers: { notes: "append" as const } };
        return worked(kit, pipeline(fresh(), options).parallel("gather", Object.fromEntries(branches)), 2);
      },
    },
    {
      feature: "registering a pipeline",
      via: "SDK",
      usual: [20, "stages, twice"],
      prepare:
        (size, { client }) =>
        async () => {
          const name = fresh();
          for (const version of ["1", "2"])
            assert.ok((await client.pipelines.register(name, version, { stages: stagesOf(size) })).created);
        },
    },
    {
      feature: "migrating a session",
      via: "SDK",
      usual: [300, "messages"],
      async prepare(size, kit) {
        const [id = ""] = (await outdated(kit, 1, size)).ids;
        return async () => assert.ok("messages" in (await kit.client.sessions.migrate(id, { to: "2" })).payload);
      },
    },
    {
      feature: "migrating many",
      via: "SDK",
      usual: [20, "sessions"],
      async prepare(size, kit) {
        const { name } = await outdated(kit, size, 4);
        return async () => {
          const results = await kit.client.pipelines.migrate(name, { to: "2" });
          assert.equal(results.filter(({ outcome }) => outcome === "migrated").length, size);
        };
      },
    },
    {
      feature: "checklist and trial",
      via: "SDK",
      usual: [20, "sessions"],
      repeats: true,
      async prepare(limit, kit) {
        const { name } = await outdated(kit, limit, 4);
        const { pipelines } = kit.client;
        return async () => {
          assert.equal((await pipelines.checklist(name, { version: "1", limit })).points.length, 7);
          assert.equal((await pipelines.try(name, { stages: stagesOf(3) }, { from: "1", limit })).sessions, limit);
        };
      },
    },
    {
      feature: "replay",
      via: "command",
      usual: [300, "messages"],
      repeats: true,
      async prepare(size, kit) {
        const name = fresh();
        const module = `import { pipeline } from "${SDK_URL}";
          export default pipeline("${name}", { version: "1" }).stage("count", { run: ({ said }) => ({ n: said.length }) });`;
        await kit.client.pipelines.register(name, "1", { stages: [{ name: "count" }] });
        const id = await kit.start({ pipeline: name, pipeline_version: "1", payload: { said: messages(size) } });
        await kit.client.sessions.step(id, { agent: "count", status: "passed", output: { n: size } });
        const file = kit.file("mjs", module);
        return async () => assert.match(await kit.command("replay", file, id), /same/);
      },
    },
    {
      feature: "a repair as a case",
      via: "SDK",
      usual: [300, "messages"],
      repeats: true,
      async prepare(size, kit) {
        const { review_id } = await repaired(kit, await counting(kit), size);
        return async () => assert.equal((await kit.client.cases.get(review_id)).steps[0]?.stage, "count");
      },
    },
    {
      feature: "test",
      via: "command",
      usual: [20, "cases"],
      repeats: true,
      async prepare(size, kit) {
        const name = await counting(kit);
        await each(size, () => repaired(kit, name, 10));
        const module = `import { pipeline } from "${SDK_URL}";
          export default pipeline("${name}").stage("count", { run: ({ said }) => ({ n: said.length }) });`;
        const files = [
          kit.file("mjs", module),
          kit.file("jsonl", await kit.text("GET", `/cases/export?pipeline=${name}`)),
        ];
        return async () => assert.match(await kit.command("test", ...files), new RegExp(`^${size} passed`, "m"));
      },
    },
    ...["cases", "decisions"].map((what) => ({
      feature: `export of ${what}`,
      via: "REST",
      usual: [20, "repairs"] as [number, string],
      repeats: true as const,
      async prepare(size: number, kit: Kit) {
        const name = await counting(kit);
        await each(size, () => repaired(kit, name, 10));
        return async () =>
          assert.equal(
            (await kit.text("GET", `/${what}/export?pipeline=${name}`)).match(/"path":"\/n"/g)?.length,
            size,
          );
      },
    })),
  ],
});
