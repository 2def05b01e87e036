import { expect, test } from "vitest";
import { pathMistake } from "./path-mistake.ts";

test.each([
  ["account", "/payload/account"],
  ["/account", "/payload/account"],
  ["payload/cards/*/pin", "/payload/cards/*/pin"],
  ["$.cards[*].pin", "/payload/cards/*/pin"],
  ["user_context.user_id", "/user_context/user_id"],
  ["/payload/a~b", "/payload/a~0b"],
])("%s is named by its line, with %s as the path to write", (typed, meant) => {
  expect(pathMistake(`/payload/ok\n\n ${typed}`)).toBe(
    `Line 3 of the paths, “${typed}”, is not a full path, so write it as ${meant}.`,
  );
  expect(pathMistake(meant)).toBeUndefined();
});
