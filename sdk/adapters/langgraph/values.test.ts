import { ToolMessage } from "@langchain/core/messages";
import { Send } from "@langchain/langgraph";
import { MemorySaver } from "@langchain/langgraph-checkpoint";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stringifyJson } from "../../../core/json/text.ts";
import { SEEDED } from "../../../test/support/json-arbitrary.ts";
import { faithful } from "./faithful.ts";
import { Channels, dump, load } from "./values.ts";

test("a list dumps as it would whole, whatever was dumped before", async () => {
  const serde = faithful(new MemorySaver().serde);
  const channels = new Channels();
  const [good, tags] = [{ text: "a" }, new Set(["x"])];
  const lists = [() => [good, { n: 1n }], () => [good], () => [good, tags], () => [good, tags.add("y"), [1]], () => []];
  for (const next of lists) {
    const list = next();
    expect(await channels.dump(serde, "messages", list)).toEqual(await dump(serde, list));
  }
});

test("a value that needs no serialiser is stored as the serialiser would store it", async () => {
  const serde = faithful(new MemorySaver().serde);
  const odd = [
    undefined,
    -0,
    1e21,
    2 ** 53,
    "\ud800",
    new Array(1),
    { lc: 1 },
    { lg_name: "Send", node: "a" },
    { $Set: [] },
  ];
  const leaf = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(...odd, JSON.parse('{"__proto__": 1}')));
  const same = fc.asyncProperty(fc.oneof(leaf, fc.array(leaf), fc.record({ leaf })), async (value) => {
    expect(stringifyJson(await dump(serde, value))).toBe(stringifyJson(await dump({ ...serde }, value)));
  });
  await fc.assert(same, SEEDED);
});

const VALUES = {
  bigint: 2n ** 70n,
  numbers: [Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY],
  date: new Date("2026-03-04T09:30:00Z"),
  invalidDate: new Date(Number.NaN),
  url: new URL("https://example.com/a?b"),
  set: new Set([1n, new Date(0)]),
  map: new Map([[{ id: 5n }, new Set(["a"])]]),
  bytes: new Uint8Array([0, 255, 7]),
  buffer: new Uint8Array([1, 2]).buffer,
  floats: new Float32Array([0.5, Number.NaN]),
  longs: new BigInt64Array([-5n]),
  nodeBuffer: [Buffer.from("a")],
  lookalikes: [{ $BigInt: "5" }, { $Date: new Date(0) }, { $Object: [["a", 1]] }, { $Set: 1, b: 2 }, { $date: "x" }],
};

test.each(Object.entries(VALUES))("%s comes back as it was, alone, in a Send and in a message", async (_, value) => {
  const serde = faithful(new MemorySaver().serde);
  const again = async (given) => load(serde, await dump(serde, given));
  expect(await again(value)).toStrictEqual(value);
  expect(await again([{ value, none: undefined }, undefined])).toStrictEqual([{ value, none: undefined }, undefined]);
  expect((await again(new Send("node", { value }))).args).toStrictEqual({ value });
  const message = new ToolMessage({ content: "", tool_call_id: "c", artifact: { value } });
  const read = await again(message);
  expect([read instanceof ToolMessage, read.artifact, message.artifact]).toStrictEqual([true, { value }, { value }]);
  expect(await dump(serde, read)).toEqual(await dump(serde, message));
});

test("a lookalike is not read as a tag once JSON has left out its other keys, and a spoilt tag is named", async () => {
  const serde = faithful(new MemorySaver().serde);
  const artifact = { $Date: "2026-03-04", none: undefined, act() {} };
  const read = await load(serde, await dump(serde, new ToolMessage({ content: "", tool_call_id: "c", artifact })));
  expect(read.artifact).toStrictEqual({ $Date: "2026-03-04" });
  await expect(load(serde, { due: { $Date: "tomorrow" } })).rejects.toThrow("The $Date at /due cannot be read");
});

test("a circular value is refused by its path, and one that is only shared is not", async () => {
  const serde = faithful(new MemorySaver().serde);
  const [channels, order] = [new Channels(), { lines: [] }];
  expect(await channels.dump(serde, "orders", ["first", order, order])).toEqual(["first", order, order]);
  order.lines.push({ order });
  await expect(channels.dump(serde, "orders", ["first", order])).rejects.toThrow("/orders/1/lines/0/order refers back");
});

test("a serialiser of the user's that gives up does not store its notice", async () => {
  await expect(dump(new MemorySaver().serde, { id: 5n }, "order")).rejects.toThrow("cannot store order");
});
