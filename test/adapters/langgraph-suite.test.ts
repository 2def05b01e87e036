import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, test } from "vitest";
import { HoldshortSaver } from "../../sdk/adapters/langgraph.ts";
import { useServer } from "../support/api.ts";
import { anyDatabase } from "../support/databases.ts";

// LangGraph's own suite looks for these among the globals.
Object.assign(globalThis, { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, test });
const { deltaChannelHistoryTests, validate } = await import("@langchain/langgraph-checkpoint-validation");

describe("LangGraph's checkpointer suite", () => {
  const api = useServer(anyDatabase);
  const initializer = {
    checkpointerName: "HoldshortSaver",
    async createCheckpointer() {
      await api.runtime().database.prisma.session.deleteMany();
      return new HoldshortSaver({ url: api.url() });
    },
  };
  validate(initializer);
  deltaChannelHistoryTests(initializer);
});
