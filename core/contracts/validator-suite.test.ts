import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeWithData, sharedData } from "../../test/support/data.ts";
import { parseJson } from "../json/text.ts";
import { compileSchema } from "./validator.ts";

/** The files and groups whose schemas are refused, under the reason that the refusal gives. */
const UNSUPPORTED = {
  "Other documents are never fetched": [
    "refRemote.json",
    "strict-tree schema, guards against misspelled properties",
    "tests for implementation dynamic anchor and reference link",
    "$ref and $dynamicAnchor are independent of order - $defs first",
    "$ref and $dynamicAnchor are independent of order - $ref first",
    "$ref to $dynamicRef finds detached $dynamicAnchor",
  ],
  // ajv does not track the dynamic scope correctly.
  "overriding a $dynamicAnchor is not supported": [
    "A $dynamicRef resolves to the first $dynamicAnchor still in scope that is encountered when the schema is evaluated",
    "A $dynamicRef without anchor in fragment behaves identical to $ref",
    "A $dynamicRef with intermediate scopes that don't include a matching $dynamicAnchor does not affect dynamic scope resolution",
    "A $dynamicRef that initially resolves to a schema with a matching $dynamicAnchor resolves to the first $dynamicAnchor in the dynamic scope",
    "multiple dynamic paths to the $dynamicRef keyword",
    "after leaving a dynamic scope, it is not used by a $dynamicRef",
    "$dynamicRef skips over intermediate resources - direct reference",
    "$dynamicRef avoids the root of each schema, but scopes are still registered",
    "unevaluatedItems with $dynamicRef",
    "unevaluatedProperties with $dynamicRef",
  ],
  // ajv does not record which items `contains` matched.
  "unevaluatedItems is not supported together with contains": [
    "unevaluatedItems depends on adjacent contains",
    "unevaluatedItems depends on multiple nested contains",
    "unevaluatedItems and contains interact to control item dependency relationship",
    "unevaluatedItems with minContains = 0",
  ],
  // A custom meta-schema would have to be fetched.
  "this dialect is not supported": ["vocabulary.json"],
};

describeWithData("the JSON Schema test suite", () => {
  test("each schema is either judged rightly or refused for a listed reason", () => {
    const folder = sharedData("json-schema/draft2020-12");
    const counts = { passed: 0, refused: 0 };
    for (const file of readdirSync(folder)) {
      for (const { description, schema, tests } of parseJson(readFileSync(`${folder}/${file}`, "utf8"))) {
        const [reason] =
          Object.entries(UNSUPPORTED).find(([, names]) => names.includes(file) || names.includes(description)) ?? [];
        if (reason) {
          expect(() => compileSchema(schema), description).toThrow(reason);
          counts.refused += tests.length;
          continue;
        }
        const validate = compileSchema(schema);
        for (const item of tests) {
          expect(validate(item.data, "").length === 0, `${description}: ${item.description}`).toBe(item.valid);
          counts.passed++;
        }
      }
    }
    expect(counts).toEqual({ passed: 1210, refused: 89 });
  });
});
