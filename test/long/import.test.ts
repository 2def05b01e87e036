import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CONTEXT, useServer } from "../support/api.ts";
import { anyDatabase, emptyFolder } from "../support/databases.ts";
import { runCli } from "../support/process.ts";

const HEAP_MB = 48;
const RECORDS = 150;
// biome-ignore lint/correctness/useHookAtTopLevel: it is no React hook
const api = useServer(anyDatabase);

const envelope = (index) => ({
  session_id: `large-${index}`,
  user_context: CONTEXT,
  step_log: [{ agent: "a", status: "passed" }],
  payload: { text: `${index}`.padEnd(1_000_000, "x") },
});

test("a file of three times the heap is checked, and every record of it is stored", async () => {
  const file = join(emptyFolder(), "large.json");
  writeFileSync(file, JSON.stringify(Array.from({ length: RECORDS }, (_, index) => envelope(index))));
  const run = (...args) => runCli([...args, file], { env: { NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` } });
  const saying = (words) => ({ code: 0, stdout: expect.stringContaining(words) });

  expect(await run("check")).toMatchObject(saying(`${RECORDS} sessions in the files`));
  expect(await run("import", "--url", api.url())).toMatchObject(saying(`${RECORDS} new, 0 already there, 0 failed`));
  for (let index = 0; index < RECORDS; index++) {
    const { session_id, payload } = envelope(index);
    expect((await api.session(session_id)).payload.text === payload.text, session_id).toBe(true);
  }
  expect(await run("import", "--url", api.url())).toMatchObject(saying(`0 new, ${RECORDS} already there, 0 failed`));
});
