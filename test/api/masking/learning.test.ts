import fc from "fast-check";
import { expect, test } from "vitest";
import { applyPatch } from "../../../core/json/patch.ts";
import { finder } from "../../../core/masking/known.ts";
import { atOnce } from "../../../core/masking/pieces.ts";
import { Place } from "../../../core/masking/places.ts";
import { walkData } from "../../../core/masking/walk.ts";
import { Vault } from "../../../server/masking/vault.ts";

const envelope = Place.envelope({ paths: ["/payload/cards/0", "/payload/a/1/b", "/payload/b/a"], keys: ["iban"] });
const REACHES = ["nowhere", "quotes", "words"] as const;
const add = (path, value) => ({ op: "add", path, value });
const remove = (path) => ({ op: "remove", path });

/** Learns as the reader does, and checks each checkpoint. Answers with how often it needed the payload. */
function learn(start, operations) {
  const vault = new Vault(envelope);
  let [payload, learnedFrom, needed] = [start, undefined, 0];
  atOnce(vault.learn({ kind: "start", seq: 0, payload }));
  for (const [index, next] of operations.entries()) {
    const patch = [typeof next === "function" ? next(payload, index) : next];
    payload = applyPatch(payload, patch);
    if (atOnce(vault.learn({ kind: "edit", seq: index + 1, patch }))) {
      atOnce(vault.learnPayload(index + 1, payload, learnedFrom));
      [learnedFrom, needed] = [payload, needed + 1];
    }
    const unknown = [];
    const scout = finder(envelope, (value, reach) => {
      if (!REACHES.slice(REACHES.indexOf(reach)).some((far) => vault.known.has(value, far))) unknown.push(value);
    });
    walkData(payload, envelope.child("payload"), scout);
    expect(unknown, JSON.stringify({ patch, payload })).toEqual([]);
  }
  return needed;
}

const SECRET = "Zq1vK83mwPx7Lr";
const wide = Object.fromEntries(Array.from({ length: 19 }, (_, n) => [`f${n}`, n]));

test.each([
  [{ args: ["mysql"] }, [add("/args/-", "--password"), add("/args/-", SECRET)]],
  [{ args: ["--password"] }, [add("/args/-", "two words ".repeat(50))]],
  [{ args: ["--password", "--quiet", SECRET] }, [remove("/args/1")]],
  [{}, [add("/headers", [["Authorization"]]), add("/headers/0/-", `Custom ${SECRET}`)]],
  [{ cards: ["4000", SECRET] }, [remove("/cards/0")]],
  [{ a: [{ b: SECRET }] }, [add("/a/0", {})]],
  [{ env: [{ name: "DB_PASSWORD", value: null }] }, [add("/env/0/value", [SECRET]), add("/env/0/value/-", "Zq2")]],
  [{ value: SECRET }, [add("/name", "iban")]],
  [{ row: { ...wide, name: "password", value: SECRET } }, [remove("/row/f0")]],
  [{ top: { token: SECRET, logprob: 0 } }, [remove("/top/logprob")]],
  [{ properties: { password: [] } }, [add("/properties/password/-", SECRET)]],
])("a value that only the payload shows to be a secret is learned: %#", (start, operations) => {
  expect(learn(start, operations)).toBeGreaterThan(0);
});

test("ordinary steps need no payload, though another list holds a secret's name", () => {
  const start = { args: ["--password", SECRET], messages: [], ids: [], order: { name: "Ann", value: 1 } };
  const steps = [
    add("/messages/-", { role: "tool", name: "get_token", content: "Done" }),
    add("/messages/-", "The password is not known"),
    add("/ids/-", "A-102688"),
    add("/ids/0", "--verbose"),
    remove("/messages/0"),
    add("/order/name", "Bob"),
    add("/order/value", 2),
    remove("/order"),
  ];
  expect(learn(start, steps)).toBe(0);
});

function* containersOf(value, path = "") {
  if (typeof value !== "object" || value === null) return;
  yield [path, value];
  for (const [key, inner] of Object.entries(value)) yield* containersOf(inner, `${path}/${key}`);
}

test("whatever a read of any checkpoint hides is known to the vault", () => {
  const key = fc.constantFrom(
    ..."a b cards name name value value token logprob properties password credentials id".split(" "),
  );
  const leaf = fc.constantFrom("--password", "--pin", "--quiet", "token", "iban", "a", "§", "§", "§", "a b §", null);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      leaf,
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(key, tie("value"), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));
  const op = fc.constantFrom("add", "add", "add", "replace", "remove", "copy");
  const step = fc.record({ op, within: fc.nat(99), at: fc.nat(99), key, value });
  const check = (start, steps) => {
    // Each is another, so that none is known from having stood elsewhere.
    let count = 0;
    const fresh = (some) => JSON.parse(JSON.stringify(some).replaceAll("§", () => `${SECRET}${count++}`));
    const operations = steps.map(({ op, within, at, key, value }) => (payload) => {
      const containers = [...containersOf(payload)];
      const [path, container] = containers[within % containers.length];
      const keys = Object.keys(container);
      const held = `${path}/${keys[at % keys.length]}`;
      const free = Array.isArray(container) ? (at % 2 ? "-" : at % (keys.length + 1)) : key;
      if (op === "add" || keys.length === 0) return add(`${path}/${free}`, fresh(value));
      if (op === "copy") return { op, from: held, path: `/${key}` };
      return op === "remove" ? remove(held) : { op, path: held, value: fresh(value) };
    });
    learn(fresh(start), operations);
  };
  const start = fc.dictionary(key, value, { maxKeys: 4 });
  fc.assert(fc.property(start, fc.array(step, { minLength: 6, maxLength: 12 }), check), { seed: 1, numRuns: 1500 });
});
