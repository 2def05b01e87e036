import { expect, test } from "vitest";
import { abridged, restored, shown, snapshot } from "./shown.ts";

class Order {
  sum = 90;
  id = 5n;
}

const original = () => ({
  id: 9007199254740993n,
  at: new Date(0),
  bytes: new Uint8Array([0, 255]),
  prices: new Map([["a", 1n]]),
  tags: new Set(["x"]),
  list: [new Date(1), Number.NaN, undefined],
  order: new Order(),
});

const COPY = {
  id: "9007199254740993",
  at: "1970-01-01T00:00:00.000Z",
  bytes: "hex:00ff",
  prices: [["a", "1"]],
  tags: ["x"],
  list: ["1970-01-01T00:00:00.001Z", "NaN", null],
  order: { sum: 90, id: "5" },
};

test("a person is shown all of a value, and whatever cannot be shown says so", () => {
  expect(shown(original())).toEqual(COPY);
  const odd = { act() {}, pattern: /a/, broken: { toJSON: () => JSON.parse("") }, self: {} };
  odd.self = odd;
  expect(shown(odd)).toEqual({ act: "[a function]", pattern: "/a/", broken: "[cannot be shown]", self: "[itself]" });
  expect(shown(snapshot(odd))).toMatchObject({ pattern: "/a/" });
});

test.each([
  ["id", "9007199254740995", 9007199254740995n],
  ["id", 7, 7n],
  ["at", "2026-03-04T09:30:00Z", new Date("2026-03-04T09:30:00Z")],
  ["bytes", "hex:0a", new Uint8Array([10])],
  ["prices", [["a", "2"]], new Map([["a", 2n]])],
  ["tags", ["y", "x"], new Set(["y", "x"])],
  ["list", ["NaN", null], [Number.NaN, undefined]],
  ["order", { sum: 40, id: "5" }, Object.assign(new Order(), { sum: 40 })],
])("an edit of %s to %j keeps its type, and leaves the rest as it was", (field, edit, value) => {
  expect(restored(original(), { ...COPY, [field]: edit })).toStrictEqual({ ...original(), [field]: value });
});

test.each([
  ["id", "none", "/id must be a whole number"],
  ["id", 1.5, "/id must be a whole number"],
  ["at", "room 5", "/at must be a date"],
  ["bytes", "hex:0", "/bytes must be bytes"],
  ["prices", [["a"]], "/prices must be a list of pairs"],
  ["tags", "x", "/tags is an instance of Set"],
  ["order", { sum: 90, id: "five" }, "/order/id must be a whole number"],
])("an edit of %s to %j is refused, not passed on as it is", (field, edit, fault) => {
  expect(() => restored(original(), { ...COPY, [field]: edit })).toThrow(fault);
});

test.each([false, true])("an item that moved is the same item, and a Buffer stays one (exact: %s)", (exact) => {
  const [url, order] = [new URL("https://example.com/a"), new Order()];
  const given = [url, order, Buffer.from("a")];
  const [first, second] = shown(given, exact);
  const edited = restored(given, [second, first, "hex:62"], exact);
  expect([edited[0] === order, edited[1] === url, edited[2]]).toStrictEqual([true, true, Buffer.from("b")]);
});

test("a snapshot does not change with its original", () => {
  const value = original();
  const copy = snapshot(value);
  value.bytes.fill(1);
  value.at.setTime(5);
  value.prices.clear();
  value.list.length = 0;
  expect(copy).toStrictEqual(original());
});

test("an abridged copy says what it leaves out", () => {
  expect(abridged({ text: "abcdef", list: [1, 2, 3, 4], sum: 9 }, 3)).toEqual({
    text: "abc… [3 more characters not shown]",
    list: "[4 items not shown]",
    sum: 9,
  });
});
