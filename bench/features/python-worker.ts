import assert from "node:assert/strict";
import { spawnProcess } from "../../test/support/process.ts";
import { missingPython, pythonAt } from "../../test/support/python.ts";
import { messages } from "./inputs.ts";
import { fresh, type Kit, setUp } from "./kit.ts";
import { type Timed, table } from "./table.ts";

/** The program times itself, which leaves out Python's start. */
function worked(kit: Kit, sessions: number, stages: number): Timed {
  const args = [
    "bench/features/python_worker.py",
    fresh(),
    `${sessions}`,
    kit.file("json", JSON.stringify(messages(stages))),
  ];
  const env = { HOLDSHORT_URL: kit.url, PYTHONPATH: "python/src" };
  return async () => {
    const { code, stdout, stderr } = await spawnProcess(pythonAt("3.12"), args, { env }).finished;
    assert.equal(code, 0, stderr);
    return Number(stdout);
  };
}

const rows = table({
  setUp,
  rows: [
    { feature: "a worker's loop", via: "Python", usual: [30, "stages"], prepare: (size, kit) => worked(kit, 1, size) },
    {
      feature: "sessions under a worker",
      via: "Python",
      usual: [15, "sessions"],
      prepare: (size, kit) => worked(kit, size, 2),
    },
  ],
});

export const pythonWorker = missingPython() ? [] : [rows];
