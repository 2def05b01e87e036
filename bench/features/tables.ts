import { adapters } from "./adapters.ts";
import { listScreens, sessionScreens } from "./dashboard.ts";
import { steps } from "./steps.ts";
import type { Table } from "./table.ts";

export const TABLES: Table[] = [steps, ...adapters, sessionScreens, listScreens];
