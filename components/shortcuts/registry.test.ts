import { expect, test } from "vitest";
import { type Binding, PAGE_SCOPE, ShortcutRegistry } from "./registry.ts";
import type { KeyPress } from "./typed-run.ts";

const press = (key: string, rest: Partial<KeyPress> = {}) => ({
  key,
  ctrlKey: false,
  metaKey: false,
  altKey: false,
  shiftKey: false,
  repeat: false,
  timeStamp: 0,
  ...rest,
});

function registryWith(...bindings: Partial<Binding>[]) {
  const registry = new ShortcutRegistry();
  const defaults = {
    shortcut: "",
    description: "",
    group: "",
    scope: PAGE_SCOPE,
    enabled: true,
    repeats: false,
    run() {},
  };
  for (const binding of bindings) registry.bind({ ...defaults, ...binding });
  return registry;
}

test("bare keys yield to typing and to the browser's chords", () => {
  const registry = registryWith({ shortcut: "r" }, { shortcut: "mod+enter" });
  expect(registry.find(press("r"), false)).toBeDefined();
  expect(registry.find(press("r"), true)).toBeUndefined();
  expect(registry.find(press("r", { ctrlKey: true }), false)).toBeUndefined();
  expect(registry.find(press("Enter", { metaKey: true }), true)).toBeDefined();
});

test("Shift counts for letters but not for symbols", () => {
  const registry = registryWith({ shortcut: "f" }, { shortcut: "shift+f" }, { shortcut: "?" });
  expect(registry.find(press("F", { shiftKey: true }), false)?.shortcut).toBe("shift+f");
  expect(registry.find(press("?", { shiftKey: true }), false)?.shortcut).toBe("?");
});

test("a held key repeats only where that is asked for, and a disabled one does nothing", () => {
  const registry = registryWith({ shortcut: "a" }, { shortcut: "j", repeats: true }, { shortcut: "x", enabled: false });
  expect(["a", "j"].filter((key) => registry.find(press(key, { repeat: true }), false))).toEqual(["j"]);
  expect(registry.find(press("x"), false)).toBeUndefined();
});

test("the key after g completes the sequence or does nothing, until g is forgotten", () => {
  const registry = registryWith({ shortcut: "g r" }, { shortcut: "r" }, { shortcut: "a" });
  const found = [..."grrgaa"].map((key) => registry.find(press(key), false)?.shortcut);
  expect(found).toEqual([undefined, "g r", "r", undefined, undefined, "a"]);
  registry.find(press("g"), false);
  expect(registry.find(press("r", { timeStamp: 5000 }), false)?.shortcut).toBe("r");
});

test("an open dialog silences the page until it closes", () => {
  const registry = registryWith({ shortcut: "a" });
  const leave = registry.enter({ depth: 1 });
  expect(registry.find(press("a"), false)).toBeUndefined();
  leave();
  expect(registry.find(press("a"), false)).toBeDefined();
});

/** The shortcuts that run. `_` is a long pause, `⏎` is Enter, and keys in brackets go into a field. */
function typing(keys: string, registry = registryWith(...["a", "s", "j", "g i"].map((shortcut) => ({ shortcut })))) {
  let timeStamp = 0;
  let inField = false;
  return [...keys].flatMap((key) => {
    timeStamp += key === "_" ? 2000 : 200;
    if ("[]".includes(key)) inField = key === "[";
    if ("[]_".includes(key)) return [];
    const pressed = press(key === "⏎" ? "Enter" : key, { timeStamp, shiftKey: /[A-Z]/.test(key) });
    registry.typed.endAt(pressed);
    return registry.find(pressed, inField)?.shortcut ?? [];
  });
}

test.each([
  ["Card 4111 is stolen, a class of its own, give it back⏎", []],
  ["[the dialog closes in mid-sen]tence and so on", []],
  ["jja⏎", ["j", "j", "a"]],
  ["a⏎a⏎gi", ["a", "a", "g i"]],
  ["s[too much⏎]s[again⏎]a", ["s", "s", "a"]],
  ["q_a", ["a"]],
  [" a", ["a"]],
])("typing %j runs %j", (keys, ran) => {
  expect(typing(keys)).toEqual(ran);
});

test("a key that was lost can be pressed again, but the text meant to follow it runs nothing", () => {
  const afterLoss = (keys: string) => {
    const registry = registryWith({ shortcut: "a" }, { shortcut: "s" });
    registry.find(press("s"), false);
    registry.loseLastKey();
    return typing(keys, registry);
  };
  expect(afterLoss("already sent⏎")).toEqual([]);
  expect(afterLoss("s")).toEqual(["s"]);
});
