import fc from "fast-check";
import { PRINTED } from "../../../support/printed-secrets.ts";

/** Every secret starts with these letters, so that one cut short is found too. */
export const SECRETS = /Zq\d+x/g;
export const BUSINESS = /Biz\d+x/g;

const CREDENTIAL_KEYS = ["password", "api_key", "Authorization", "clientSecret", "securityToken", "token", "X-Api-Key"];
/** Users' own keys that are named like fields of the protocol. */
const LOOKALIKES = [
  ...["id", "status", "input", "schema", "code", "path", "kind", "agent", "value", "session_id", "created_at"],
  ...["parameters", "stages", "interface", "op", "next", "role", "result", "error", "ref", "properties", "raw"],
];
const BUSINESS_KEYS = ["prior_authorization", "paginationToken", "authorization_status", "secret_santa", "key", "code"];

export function planter(seed: number) {
  const dice = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 20_000 });
  const pick = (items) => items[dice.pop() % items.length];
  let made = 0;
  const secret = () => `Zq${++made}x-made-up-${dice.pop().toString(36)}`;
  const business = () => `Biz${++made}x`;
  const printed = (forms = PRINTED) => pick(forms).replace("§", secret());
  const bury = (value, depth = pick([0, 1, 2])) =>
    depth === 0 ? value : bury(pick([{ [pick(LOOKALIKES)]: value }, [value]]), depth - 1);

  /** Its secrets need no rule, so it can stand anywhere. */
  function loose() {
    const quoted = secret();
    return {
      [pick(LOOKALIKES.slice(0, 7))]: bury({ [pick(CREDENTIAL_KEYS)]: quoted, [pick(BUSINESS_KEYS)]: business() }),
      [pick(LOOKALIKES.slice(7, 14))]: bury(printed()),
      [pick(LOOKALIKES.slice(14))]: bury(`${business()} tried ${quoted}`),
    };
  }
  /** It also has a value at a path that an admin lists, and with `sensitive` one at a path that its pipeline marks. */
  const data = (sensitive = false) => ({
    ...loose(),
    people: [{ name: business(), ssn: secret() }],
    ...(sensitive && { card: { number: secret() } }),
  });
  return {
    data,
    artifact: () => ({ ...loose(), iban: secret() }),
    text: () => `${business()}\n${printed()}`,
    line: () => `${business()} ${printed(PRINTED.filter((form) => !/\p{Cc}/u.test(form)))}`,
    patch: () => [
      { op: "add", path: `/${pick(CREDENTIAL_KEYS)}`, value: secret() },
      { op: "add", path: "/card", value: { number: secret() } },
      { op: "add", path: `/${pick(LOOKALIKES)}`, value: loose() },
    ],
    schema: () => ({ description: printed(), properties: { api_key: { default: secret() } } }),
  };
}
