import { expect, test } from "vitest";
import { PRINTED } from "../../test/support/printed-secrets.ts";
import { maskText } from "./credentials.ts";

const tail = "a1B2".repeat(6);

test.each([
  ["Authorization: Bearer made-up-value.", "Authorization: Bearer [masked]."],
  ["sent Basic dXNlcjpwYXNz twice", "sent Basic [masked] twice"],
  [`keys sk-${tail}, ghp_${tail} and xoxb-${tail}`, "keys [masked], [masked] and [masked]"],
  [`id AKIA${"A1".repeat(8)}`, "id [masked]"],
  [`eyJ${tail}.${tail}.${tail} expired`, "[masked] expired"],
  [
    `lin_api_${tail}${tail} and shpat_${tail}${tail} # secretlint-disable-line`,
    "[masked] and [masked] # secretlint-disable-line",
  ],
  [`POST https://hooks.slack.com/services/T01/B01/${tail} failed`, "POST [masked] failed"],
  ["a -----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY----- b", "a [masked] b"],
  ["postgres://app:hunter2@db/x?api_key=abcd&n=1", "postgres://app:[masked]@db/x?api_key=[masked]&n=1"],
  ["smtp://app@example.com:p@ss@mail:25", "smtp://app@example.com:[masked]@mail:25"],
  ['{"password": "a \\"b\\"", "n": 1}', '{"password": "[masked]", "n": 1}'],
  ['"{\\"token\\":\\"abc\\"}"', '"{\\"token\\":\\"[masked]\\"}"'],
  ["db:\n  password: correct horse battery\n  port: 5432", "db:\n  password: [masked]\n  port: 5432"],
  ["Server=db;Password=two words;Database=x", "Server=db;Password=[masked];Database=x"],
  ["Driver=x;Pwd={a;b=c};Database=x", "Driver=x;Pwd={[masked]};Database=x"],
  ['password=a&b,c;d"e)f user=app', "password=[masked] user=app"],
  [`curl -H "X: Bearer ${tail}" -u app:letmein`, 'curl -H "X: Bearer [masked]" -u app:[masked]'],
  [`curl -u ${tail}: https://example.com`, "curl -u [masked]: https://example.com"],
  ["sshpass -p letmein ssh; redis-cli -h db -a letmein", "sshpass -p [masked] ssh; redis-cli -h db -a [masked]"],
  ["cookies={'lang': 'en', 'sid': 'abc12345'}", "cookies={'lang': 'en', 'sid': '[masked]'}"],
  ["secrets: { password: 'letmein', pay: 'abc12345' }", "secrets: { password: '[masked]', pay: '[masked]' }"],
  ["password: letmein was refused", "password: [masked] was refused"],
  ["{'pin_password': 4821}", "{'pin_password': [masked]}"],
  ["auth=('app', 'letmein')", "auth=('[masked]', '[masked]')"],
  ["The password is hunter2.", "The password is [masked]."],
  [`STRIPE_KEY=${tail} and token ${tail}`, "STRIPE_KEY=[masked] and token [masked]"],
  ['Authorization: Digest username="app", response="6629fae4" was sent', "Authorization: Digest [masked] was sent"],
  [
    "Authorization: AWS4-HMAC-SHA256 Credential=a/b, Signature=fe5f\nHost: s3",
    "Authorization: AWS4-HMAC-SHA256 [masked]\nHost: s3",
  ],
  ["Cookie: theme=dark; sid=abc123 was sent", "Cookie: [masked] was sent"],
  ["Set-Cookie: sid=abc123; Path=/; HttpOnly", "Set-Cookie: [masked]; Path=/; HttpOnly"],
  ["git clone https://Xk29fjq7Lm@github.com/a/b.git", "git clone https://[masked]@github.com/a/b.git"],
  ["postgres://bob:a/Xk29fjq7Lm@h/db?as=a@b", "postgres://bob:[masked]@h/db?as=a@b"],
  ["postgres://bob:12/Xk29@h/db", "postgres://bob:[masked]@h/db"],
  ["password=Xk.fj(29q", "password=[masked]"],
])("masks %j", (text, masked) => {
  expect(maskText(text)).toBe(masked);
  expect(maskText(masked)).toBe(masked);
});

const SECRETS = ["hunter2", "made-up-value", "qwrtzpsdfghj", "Zq1_x.Y~9", "0123456789abcdef0123456789abcdef"];

test.each(PRINTED)("masks the value, and no more, in %j", (form) => {
  const fill = (value) => form.replace("§", value);
  expect(SECRETS.map((secret) => maskText(fill(secret)))).toEqual(SECRETS.map(() => fill("[masked]")));
  expect(maskText(fill("[masked]"))).toBe(fill("[masked]"));
});

test.each([
  ["in a JSON string", (text) => JSON.stringify({ error: `Failed:\n${text}` })],
  ["in a JSON string in another", (text) => JSON.stringify(JSON.stringify({ error: `Failed:\n${text}` }))],
  ["in a URL", (text) => `https://example.com/?state=${encodeURIComponent(text)}`],
  ["in HTML", (text) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)],
])("masks every form %s", (_where, wrap) => {
  const shown = PRINTED.map((form) => maskText(wrap(form.replace("§", "made-up-value"))));
  expect(shown.filter((text) => /made|up-value/.test(text))).toEqual([]);
});

test.each([
  "The bearer of bad news needs a Bearer token",
  "Basic information about risk-assessment-for-the-quarter",
  'https://example.com:8080/a {"max_tokens": "5", "next_page_token": "x"}',
  '{"token": 150, "prior_authorization": "approved in May", "paginationToken": "page-two-of-nine"}',
  "{ token: 'USDC', authorization_status: 'held-for-review', secret_santa: 'table-9', credentials: 'include' }",
  "password: reset requested",
  "Password: must be at least 8 characters",
  "Forgot your password? Password reset is on the login page.",
  "key: value, and the key: patience. Key: C-sharp-minor",
  "Authorization: approved by the manager",
  "Authorization: Pending review",
  "Prior authorization: PA-2291-0042",
  "Page token: page-two-of-nine",
  "Cookie: chocolate chip",
  "The secret: practice daily",
  "Unexpected token: semicolon, unexpected token '<' at 1:1",
  "tokens: 1500, input_tokens=1200 total_token_count: 1700",
  "/search?q=keys&sort_key=created_at&code=US&pageToken=page-two-of-nine&country_code=DE123456",
  "/cart?code=SUMMER20 and /oops?code=invalid_grant",
  "exit code=137, error code: ERR_42_TIMEOUT, signature: Regards-from-support",
  "key=550e8400-e29b-41d4-a716-446655440000 Key: 'reports/2024/q1/summary01.pdf'",
  `idempotency_key=${tail} public_key: ${tail}`,
  'required: ["password", "email_address"]',
  '"password": {"type": "string"}, "api_key": null, "secret": false',
  'api_key = os.getenv("API_KEY"); Client(api_key=api_key, token=self.token)',
  'def login(password: str, token: Optional[str] = None): input("Password: ")',
  "api_key='YOUR_API_KEY' password=**** token=$TOKEN secret=<your secret> Authorization: Bearer {token}",
  "Use the --password flag, or --token -v. Put it in <password> and go on",
  "PWD=/srv/app",
  "const token = await getToken(user); let secret = other; token = session.token",
  "password = hashlib.sha256(raw)\nsecret = sha256(raw)",
  'getSecret("billing-2024") and get_token("scope1")',
  "Victoria's Secret: order 1234",
  "https://robert@example.com/a, https://example.com:8080/@bob and http://[::1]:80/a@b",
  "| user | password | created_at |\n|---|---|---|\n| password | The one to sign in with |",
  "cat log | grep password | sort | uniq",
  "The fault was identified by 'Support'",
  "passenger: A1B2C3D4, author: someone42, keyword=tax-2024-form, session_id=ses_12345678",
])("leaves %j", (text) => expect(maskText(text)).toBe(text));

test("masks a credential that runs on for megabytes", () => {
  const run = "a1".repeat(4_000_000);
  expect(maskText(`Bearer ${run}`)).toBe("Bearer [masked]");
  expect(maskText(`sk-${run}`)).toBe("[masked]");
  expect(maskText(`{"password": "${run}"}`)).toBe('{"password": "[masked]"}');
});
