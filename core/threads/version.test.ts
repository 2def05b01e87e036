import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../test/support/json-arbitrary.ts";
import { diffJson } from "../json/diff.ts";
import { applyDiff, Version } from "./version.ts";

function versionsOf(values) {
  const versions = [new Version(values[0])];
  for (const [at, value] of values.slice(1).entries())
    versions.push(new Version(value, { version: versions[at], patch: diffJson(values[at], value) }));
  return versions;
}

test("every version of a value reads as it was, also once its copy is gone", () => {
  const change = fc.tuple(fc.nat(400), fc.nat(2), fc.array(fc.nat(), { maxLength: 2 }));
  const same = fc.property(fc.array(change, { minLength: 20, maxLength: 40 }), (changes) => {
    const values = [{ list: Array.from({ length: 400 }, (_, at) => at) }];
    for (const [at, count, items] of changes) values.push({ list: values.at(-1).list.toSpliced(at, count, ...items) });
    const [versions, deref] = [versionsOf(values), WeakRef.prototype.deref];
    WeakRef.prototype.deref = () => undefined;
    try {
      const read = versions.map(({ value }) => value);
      expect(read).toEqual(values);
      // The others were made anew, so their lists were not kept.
      expect(read.filter((value, at) => value.list === values[at].list).length).toBeLessThan(values.length);
    } finally {
      WeakRef.prototype.deref = deref;
    }
  });
  fc.assert(same, { ...SEEDED, numRuns: 20 });
});

test("a difference cannot copy", () => {
  expect(() => applyDiff({ a: 1 }, [{ op: "copy", from: "/a", path: "/b" }])).toThrow("only add, remove and replace");
});
