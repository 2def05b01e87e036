import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PRINTED } from "../../test/support/printed-secrets.ts";
import { startsIn } from "./credentials.ts";
import { DETECTORS } from "./detectors.ts";
import { finder, KnownSecrets } from "./known.ts";
import { masker } from "./mask.ts";
import { namedSpans } from "./named.ts";
import { atOnce, PIECE } from "./pieces.ts";
import { Place } from "./places.ts";
import { mayHoldToken, shapedSpans } from "./shapes.ts";
import { walkContainer } from "./walk.ts";

test("DETECTORS changes with this folder, so that no stored vault outlasts the code that filled it", () => {
  const sources = readdirSync(import.meta.dirname)
    .filter((name) => !/\.test\.|^detectors\./.test(name))
    .sort()
    .map((name) => readFileSync(`${import.meta.dirname}/${name}`, "utf8").replace(/\s/g, ""));
  const now = hash("sha256", sources.join("")).slice(0, 12);
  expect(DETECTORS, `Set it to "${now}" in core/masking/detectors.ts`).toBe(now);
});

const VALUE = "a1B2".repeat(9);
const SHAPED = [
  ...`Bearer_ bearer_ BEARER_ Basic_`.split(" ").map((scheme) => `${scheme.slice(0, -1)} §`),
  ..."sk- sk_live_ rk_test_ ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- xoxb- AIza whsec_ npm_ hf_"
    .split(" ")
    .map((prefix) => `${prefix}§`),
  ...["AKIA", "ASIA"].map((prefix) => prefix + "A1".repeat(8)),
  ...["postgres", "mysql", "redis", "mongodb", "amqp"].map((scheme) => `${scheme}://u:12/§@h`),
  ..."basicAuth Basic_auth DigestAuth NtlmAuth ProxyAuth NetworkCredential PasswordCredentials .login"
    .split(" ")
    .map((call) => `${call}(u, "§")`),
  ...["IDENTIFIED BY", "'u' identified by", "WITH PASSWORD", "ENCRYPTED PASSWORD", "LOGIN PASSWORD"].map(
    (words) => `${words} '§'`,
  ),
  ...["mysql", "mariadb", "sshpass", "docker login", "mongosh"].map((command) => `${command} -p§`),
  ...["eyJ§.§.§", "-----BEGIN PRIVATE KEY-----§", "x://§@h", "x://u:§@h", "u:§@tcp(", "u:§@unix("],
  ...["jdbc:oracle:thin:u/§@h", "sqlplus u/§@h", "IDENTIFIED BY §", "curl -u u:§", "curl -u §: ", "redis-cli -a §"],
].map((text) => text.replaceAll("§", VALUE));

function spansOf(text, [shapes, names] = startsIn(text)) {
  return [shapedSpans(text, shapes), namedSpans(text, names)].map(atOnce);
}

test("the sieve passes every position at which a pattern matches", () => {
  for (const text of SHAPED) expect(spansOf(text)[0], text).not.toEqual([]);
  for (const text of ["a_pat_1", "a dapi1", "xapp-1"]) expect(mayHoldToken(text, startsIn(text)[0]), text).toBe(true);
  const printed = PRINTED.map((text) => text.replaceAll("§", VALUE));
  const part = fc.oneof(
    fc.constantFrom(...SHAPED, ...printed, ...printed.map((text) => text.toUpperCase())),
    fc.constantFrom("pw", "PW=", "otp: ", "?hmac=", "&appid=", "?ticket=", "sess id", "jwt ", VALUE, " ", "\n", "é"),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const check = (parts) => {
    const text = parts.join("");
    const everywhere = Array.from({ length: text.length }, (_, at) => at);
    expect(spansOf(text)).toEqual(spansOf(text, [everywhere, everywhere]));
  };
  const examples = [...SHAPED, ...printed].map((text): [string[]] => [[text]]);
  fc.assert(fc.property(fc.array(part, { maxLength: 5 }), check), { seed: 1, numRuns: 800, examples });
});

test("a long text is masked in pieces as it is at once, wherever a cut falls and whatever runs between them", () => {
  const masking = masker(Place.envelope({ paths: [], keys: ["iban"] }), [], () => "#");
  const secrets = `{\\"token\\":\\"Zq1abcdef\\", \\u0022iban\\u0022: \\"Zq2\\"} lin_api_${VALUE}a1B2 ${SHAPED[0]}`;
  for (let shift = 0; shift < 60; shift += 3) {
    const text = `${"x".repeat(PIECE - shift)} ${secrets}`;
    const work = masking.long(text);
    let step = work.next();
    for (; !step.done; step = work.next()) masking.prose(secrets);
    expect(step.value).toBe(`${"x".repeat(PIECE - shift)} ${masking.prose(secrets)}`);
    expect(step.value).not.toMatch(/Zq|a1B2/);
  }
});

test("looking only at what has changed finds what looking at everything does", () => {
  const envelope = Place.envelope({ paths: ["/payload/list/1"], keys: [] });
  const word = fc.constantFrom("--password", "password", "token", "plain", "Zq1-first", "Zq2-second");
  const pair = fc.record({ name: word, value: fc.oneof(word, fc.record({ inner: word })) }, { requiredKeys: [] });
  const payload = fc.record({ list: fc.array(fc.oneof(word, pair), { maxLength: 4 }), pair, flags: fc.array(word) });
  const check = (payloads) => {
    const [whole, changed] = [new KnownSecrets(), new KnownSecrets()];
    for (const [index, value] of payloads.entries()) {
      for (const [known, earlier] of [[whole], [changed, payloads[index - 1]]]) {
        const visitor = finder(envelope, (secret, reach) => known.add(secret, reach));
        atOnce(walkContainer(value, envelope.child("payload"), visitor, earlier));
      }
    }
    expect([...changed.values.keys()].sort()).toEqual([...whole.values.keys()].sort());
  };
  fc.assert(fc.property(fc.array(payload, { minLength: 2, maxLength: 3 }), check), { seed: 1, numRuns: 500 });
});

test("a quote of one among many secrets that begin alike is masked to its own end", () => {
  const known = new KnownSecrets();
  const token = (number) => `${"Zq".repeat(40)}.${number}`;
  for (let number = 0; number < 200; number += 1) known.add(token(number), "quotes");
  expect(known.spansIn(`${token(7)} and ${token(199)}`)).toEqual([
    [0, 82],
    [87, 171],
  ]);
});
