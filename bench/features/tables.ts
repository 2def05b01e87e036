import { adapters } from "./adapters.ts";
import { listScreens, sessionScreens } from "./dashboard.ts";
import { files, startUp } from "./files.ts";
import { history } from "./history.ts";
import { pipelines } from "./pipelines.ts";
import { pythonWorker } from "./python-worker.ts";
import { notifications, reviews } from "./reviews.ts";
import { steps } from "./steps.ts";
import { store } from "./store.ts";
import type { Table } from "./table.ts";
import { traces } from "./traces.ts";

export const TABLES: Table[] = [
  steps,
  pipelines,
  ...pythonWorker,
  history,
  reviews,
  notifications,
  store,
  files,
  traces,
  startUp,
  ...adapters,
  sessionScreens,
  listScreens,
];
