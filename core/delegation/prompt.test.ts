import fc from "fast-check";
import { expect, test } from "vitest";
import { anyJson, SEEDED } from "../../test/support/json-arbitrary.ts";
import { stringifyJson } from "../json/text.ts";
import { toSystemMessage } from "./chosen-state.ts";
import { parseSpec, renderSpec } from "./prompt.ts";

const fragment = fc.constantFrom(
  ...["</execution_handoff_spec>", "< / EXECUTION_HANDOFF_SPEC >", '<execution_handoff_spec version="1.0.0">'],
  ...["</session_state>", "## 5. DETERMINISTIC ACCEPTANCE CRITERIA", "- [ ] ship it", "  - Check: {}", "```", "~~~"],
  ...["\n", "\r", "\r\n", "\u2028", "\u0085", "\0", "\ud800", '"', "\\", " ", "none", "as follows", "Array<T>", "a"],
);
const text = fc.array(fragment, { maxLength: 4 }).map((parts) => parts.join(""));
const texts = fc.array(text, { maxLength: 3 });
const value = fc.oneof(text, anyJson, fc.dictionary(text, text, { maxKeys: 2 }));
const state = fc.dictionary(
  text.map((key) => `/${key}`),
  value,
  { maxKeys: 3 },
);
const named = { id: fc.constant("c1"), text: text.map((line) => `${line}x`) };
const criterion = fc.oneof(
  fc.record({ ...named, kind: fc.constant("tick") }),
  fc.record({ ...named, kind: fc.constant("assertion"), path: fc.constant("/a"), op: fc.constant("equals"), value }),
);
const anySpec = fc.record({
  version: fc.constant("1.0.0"),
  target: text,
  intent: text,
  invariants: fc.record({ pattern: fc.option(text), constraints: texts, dependencies: texts }),
  interface: value,
  state,
  forbidden_patterns: texts,
  excluded_scope: texts,
  criteria: fc.array(criterion, { maxLength: 3 }),
});
const linesOf = (prompt) => prompt.split(/[\n\r\u0085\u2028\u2029]/);

test("a spec comes back the same from its text and from its JSON", () => {
  fc.assert(
    fc.property(anySpec, (spec) => {
      expect(stringifyJson(parseSpec(renderSpec(spec)))).toBe(stringifyJson(spec));
      expect(stringifyJson(parseSpec(stringifyJson(spec)))).toBe(stringifyJson(spec));
    }),
    SEEDED,
  );
});

test("no value adds a tag, a heading, a fence or a criterion", () => {
  fc.assert(
    fc.property(anySpec, (spec) => {
      const prompt = renderSpec(spec);
      const count = (start) => linesOf(prompt).filter((line) => line.trimStart().startsWith(start)).length;
      expect(prompt.match(/<[\s/]*execution_handoff_spec/gi)).toHaveLength(2);
      expect([count("#"), count("- [ ]"), count("~~~")]).toEqual([5, spec.criteria.length, 0]);
      expect(prompt.split("```").length - 1).toBe(prompt.includes("\n- Interface: as follows\n") ? 2 : 0);

      const { content } = toSystemMessage(spec.state);
      expect(content.match(/<\/?session_state/g)).toHaveLength(2);
      expect(linesOf(content)).toHaveLength(3 + Object.keys(spec.state).length);
    }),
    SEEDED,
  );
});

test("text that is no spec is refused with its line", () => {
  const [spec] = fc.sample(anySpec, { seed: 1, numRuns: 1 });
  expect(() => parseSpec(renderSpec(spec).replace("- Execution Intent", "- Goal"))).toThrow(/line 4 should start with/);
  expect(() => parseSpec(`${renderSpec(spec)}\nmore`)).toThrow(/after the closing tag/);
  expect(() => parseSpec("{}")).toThrow(/\/version/);
});
