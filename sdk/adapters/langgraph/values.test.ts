import { MemorySaver } from "@langchain/langgraph-checkpoint";
import { expect, test } from "vitest";
import { Channels, dump } from "./values.ts";

test("a list dumps as it would whole, whatever was dumped before", async () => {
  const { serde } = new MemorySaver();
  const channels = new Channels();
  const [good, tags] = [{ text: "a" }, new Set(["x"])];
  const lists = [() => [good, { n: 1n }], () => [good], () => [good, tags], () => [good, tags.add("y"), [1]], () => []];
  for (const next of lists) {
    const list = next();
    expect(await channels.dump(serde, "messages", list)).toEqual(await dump(serde, list));
  }
});
