import { describe, expect, test } from "vitest";
import { z } from "zod";
import { blame } from "../protocol/blame.ts";
import { jsonSchema, jsonValue, patch, payload, rawRequest } from "../protocol/common.ts";
import { entry, listedEntry } from "../protocol/entry.ts";
import { recordRequest } from "../protocol/record.ts";
import { card } from "../protocol/reviews/card.ts";
import { stepError } from "../protocol/session.ts";
import { deltas, graphCheckpoint } from "../protocol/thread.ts";
import { findContent } from "./fields.ts";
import { finder, KnownSecrets } from "./known.ts";
import { masker } from "./mask.ts";
import { walkMessage } from "./message.ts";
import { Place } from "./places.ts";

const MASK = "[masked]";

function masked(schema, message, { paths = [], keys = [] } = {}) {
  const envelope = Place.envelope({ paths, keys });
  const known = new KnownSecrets();
  walkMessage(
    schema,
    message,
    finder(envelope, (value, reach) => known.add(value, reach)),
  );
  return walkMessage(
    schema,
    message,
    masker(envelope, [known], () => MASK),
  );
}

const step = {
  kind: "step",
  seq: 1,
  actor: "bill",
  timestamp: "2026-03-04T09:30:00Z",
  status: "failed",
  step_index: 0,
};

describe("what is not declared is users' data", () => {
  test.each(["input", "schema", "parameters", "stages", "id", "status", "code", "version", "anything"])(
    "under an error's or an effect's %s",
    (name) => {
      const holding = (password) => ({ [name]: { password, city: "Oslo" } });
      const entryWith = (password) => ({
        ...step,
        error: { message: "No", ...holding(password) },
        effects: [{ name: "pay", ref: holding(password) }],
        record: holding(password),
      });
      expect(masked(entry, entryWith("hunter2"))).toEqual(entryWith(MASK));
    },
  );

  test("a field that is named like one of ours", () => {
    const error = { message: "No", id: "A-1", status: "gold", session_id: "s-1", agent: "Bearer abc123.def456" };
    expect(masked(stepError, error, { keys: ["id", "status", "session_id"] })).toEqual({
      message: "No",
      id: MASK,
      status: MASK,
      session_id: MASK,
      agent: `Bearer ${MASK}`,
    });
  });

  test("a value of another shape than was declared, and an unknown kind", () => {
    const odd = { password: "hunter2" };
    const hidden = { password: MASK };
    expect(masked(entry, { ...step, note: odd, effects: odd, status: odd })).toMatchObject({
      note: hidden,
      effects: hidden,
      status: hidden,
    });
    expect(masked(entry, { kind: "later", ...odd })).toEqual({ kind: "later", ...hidden });
    expect(masked(z.object({ extra: jsonValue }), { extra: odd })).toEqual({ extra: hidden });
  });
});

test("our own fields stay readable, though every value is sensitive and one spells a stage's name", () => {
  const position = { stage: "billing", ended: null, visits: { token: 1 }, cleared: [], answers: [], branches: [] };
  const ours = { ...step, actor: "billing", to: "billing", position, abandoned: false };
  expect(
    masked(listedEntry, { ...ours, output: { team: "billing" }, note: "for billing" }, { paths: ["/payload/*"] }),
  ).toEqual({
    ...ours,
    output: { team: MASK },
    note: `for ${MASK}`,
  });
});

test("a value is masked by the path that stands beside or above it", () => {
  const rules = { paths: ["/payload/pin"] };
  const operations = (pin) => [
    { op: "add", path: "/pin", value: pin },
    { op: "add", path: "/count", value: 7 },
  ];
  expect(masked(patch, operations(7), rules)).toEqual(operations(MASK));
  const history = (path, value) => ({ path, items: [{ after: value }], last_good: { seq: 1, value } });
  expect(masked(blame, history("/pin", 7), rules)).toEqual(history("/pin", MASK));
  expect(masked(blame, history("/count", 7), rules)).toEqual(history("/count", 7));
  const cardOf = (source, value) => ({ title: "Pay?", source, fields: [{ path: "/to/pin", value }] });
  expect(masked(card, cardOf("arguments", 7), rules)).toEqual(cardOf("arguments", MASK));
  expect(masked(card, cardOf("payload", 7), rules)).toEqual(cardOf("payload", 7));
});

test("a request as it was received is masked at any depth, and keeps its spelling if it holds no secret", () => {
  const sent = (value) => JSON.stringify({ items: [{ patch: [{ op: "add", path: "/pin", value }] }] });
  expect(masked(rawRequest, sent(7), { paths: ["/payload/pin"] })).toBe(sent(MASK));
  expect(masked(rawRequest, '{ "output": {"n": 2.0} }')).toBe('{ "output": {"n": 2.0} }');
});

test("a JSON Schema keeps what it says of a credential, but not a credential", () => {
  const schemaWith = (secret) => ({
    required: ["password"],
    properties: { password: { type: "string", default: secret }, default: { type: "string", default: "none" } },
    examples: [{ password: secret, city: "Oslo" }],
    "x-api-key": secret,
  });
  expect(masked(jsonSchema, schemaWith("password"))).toEqual(schemaWith(MASK));
});

test("a patch is found wherever a request's schema has one", () => {
  const copy = { op: "copy", from: "/pin", path: "/note" };
  const request = { items: [{ actor: "a", record: { patch: [{ ...copy, op: "move" }] }, patch: [copy] }] };
  expect(findContent(recordRequest, request, "path").map(({ holder }) => holder)).toEqual([copy]);
});

test("a schema's samples follow the rules, and its choices do not give a value away", () => {
  const message = (card, tier, ssn) => ({
    payload: { card, tier },
    schema: {
      properties: { pick: { enum: [card, "other"] }, tier: { enum: ["golden", "silver"] }, ssn: { default: ssn } },
    },
  });
  const rules = { paths: ["/payload/card", "/payload/tier"], keys: ["ssn"] };
  expect(masked(z.object({ payload, schema: jsonSchema }), message("card-0042", "golden", "078-05"), rules)).toEqual(
    message(MASK, MASK, MASK),
  );
});

test.each([
  (secret) => [["Authorization", secret]],
  (secret) => ["Accept", "text/html", "X-Api-Key", secret],
  (secret) => ["mysql", "--password", secret, "--verbose"],
  (secret) => [{ Name: "DB_PASSWORD", Value: secret }],
  (secret) => ({ ParameterKey: "DBPassword", ParameterValue: secret }),
  (secret) => ({ properties: { password: { value: secret } } }),
  (secret) => ({ name: "ssn", value: secret }),
  (secret) => ({ path: "/user/password", message: "too short", value: secret }),
])("a value whose name stands beside it is masked: %s", (holding) => {
  expect(masked(jsonValue, holding("Xk29fjq7Lm"), { keys: ["ssn"] })).toEqual(holding(MASK));
});

test("names beside names, and ordinary pairs, stay readable", () => {
  const data = {
    required: ["username", "password", "email"],
    argv: ["login", "--password", "--verbose", "--user", "bob-12345"],
    rows: [["Order", "A-102688"], { name: "amount", value: 1250 }, { key: "token", value: 150 }],
  };
  expect(masked(jsonValue, data)).toBe(data);
});

test("the default in a card field's own schema is masked by that field's name", () => {
  const cardWith = (secret) => ({
    title: "Connect?",
    source: "arguments",
    fields: [
      { label: "Api key", path: "/api_key", value: null, editable: true, schema: { default: secret } },
      { label: "Region", path: "/region", value: null, editable: true, schema: { default: "eu-west-1" } },
    ],
  });
  expect(masked(card, cardWith("Xk29fjq7Lm"))).toEqual(cardWith(MASK));
});

test("a short value at a listed path is masked wherever a LangGraph thread has it", () => {
  const rules = { paths: ["/payload/pin", "/payload/card/cvc"] };
  const writesOf = (hidden) => [
    { task: "t", channel: "pin", value: hidden },
    { task: "t", channel: "card", value: { cvc: hidden, brand: "Visa" } },
  ];
  const recordsOf = (value) => [
    { op: "writes", writes: [...writesOf(value), { channel: "card", patch: [{ op: "add", path: "/cvc", value }] }] },
    { op: "checkpoint", patch: [{ op: "replace", path: "/values/card/cvc", value }] },
  ];
  for (const [schema, holding] of [
    [graphCheckpoint, (pin) => ({ values: { pin, __start__: { pin } }, writes: writesOf(pin) })],
    [deltas, (seed) => ({ path: "/pin", seed, writes: writesOf(seed) })],
    [entry, (pin) => ({ ...step, record: { langgraph: recordsOf(pin) } })],
  ] as const)
    expect(masked(schema, holding(731), rules)).toEqual(holding(MASK));
});
