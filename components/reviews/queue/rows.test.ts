import { expect, test } from "vitest";
import type { ReviewSummary } from "../../../core/protocol/reviews/review.ts";
import { neighbour, onwardFrom, type Row, settleRows, settleSections } from "./rows.ts";

/** Capitals are history. */
const reviews = (ids: string) =>
  [...ids].map((review_id) => ({ review_id, section: review_id < "a" ? "history" : "live" }) as ReviewSummary);
const shown = (ids: string) => reviews(ids).map((review) => ({ review, gone: false }));
const ids = (rows: Row[]) =>
  rows.map(({ review, gone }) => (gone ? `(${review.review_id})` : review.review_id)).join("");

test("arrivals join at the end, and those that would push a row down are held", () => {
  const { rows, held } = settleRows(shown("bd"), reviews("abcde"), () => false);
  expect(ids(rows)).toBe("bde");
  expect(held).toBe(2);
});

test("a live arrival joins above history, unless that would move a row under the pointer", () => {
  const settled = (mayPush: boolean) => settleSections(shown("aX"), reviews("abXY"), () => false, mayPush);
  expect([ids(settled(true).rows), settled(true).held]).toEqual(["abXY", 0]);
  expect([ids(settled(false).rows), settled(false).held]).toEqual(["aXY", 1]);
});

test("a decision leads into history only when no live work is left, and then stays there", () => {
  const onward = (rows: string, id: string) => onwardFrom(shown(rows), id, () => true);
  expect([onward("abX", "b"), onward("bX", "b"), onward("aXY", "X")]).toEqual(["a", "X", "Y"]);
});

test("a row that left stays in its place only while it is kept", () => {
  const { rows } = settleRows(shown("abc"), reviews("cd"), (id) => id === "b");
  expect(ids(rows)).toBe("(b)cd");
  expect(ids(settleRows(rows, reviews("cd"), () => false).rows)).toBe("cd");
});

test("moving steps over rows that left, and stops at the ends", () => {
  const { rows } = settleRows(shown("abc"), reviews("ac"), () => true);
  expect([neighbour(rows, "a", 1), neighbour(rows, "c", -1), neighbour(rows, "b", 1)]).toEqual(["c", "a", "c"]);
  expect([neighbour(rows, "a", -1), neighbour(rows, "c", 1)]).toEqual([null, null]);
  expect(neighbour(rows, "unlisted", -1)).toBe("a");
});

test("a row whose priority changed keeps its place, and the list is known to be out of order", () => {
  const { rows, isOutOfOrder } = settleRows(shown("abc"), reviews("cab"), () => false);
  expect([ids(rows), isOutOfOrder]).toEqual(["abc", true]);
  expect(settleRows(shown("abc"), reviews("xac"), () => true).isOutOfOrder).toBe(false);
});

test("moving can step over unwanted rows", () => {
  expect(neighbour(shown("abc"), "a", 1, ({ review_id }) => review_id !== "b")).toBe("c");
});
