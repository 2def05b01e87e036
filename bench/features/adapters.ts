import { agentRows } from "./adapters/agents.ts";
import { engines } from "./adapters/engines.ts";
import { langGraphRows } from "./adapters/langgraph.ts";
import { protocolRows } from "./adapters/protocols.ts";
import { setUp } from "./adapters/shared.ts";
import { table } from "./table.ts";

export const adapters = [table({ setUp, rows: [...langGraphRows, ...agentRows, ...protocolRows] }), ...engines];
