import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createClient } from "../../sdk/index.ts";
import { emptyFolder } from "../support/databases.ts";
import { spawnScript } from "../support/process.ts";
import { findProgram } from "../support/programs.ts";
import { describeUnless } from "../support/requirements.ts";

describeUnless(!findProgram("openssl") && "openssl is not installed", "over TLS", () => {
  test("the SDK reaches a server whose certificate it trusts, and no other", async () => {
    const [key, cert] = ["key", "cert"].map((name) => join(emptyFolder(), name));
    const request =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "pipe" });
    const seen = [];
    const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, ({ url, headers }, response) => {
      seen.push([url, headers.authorization]);
      response.end(JSON.stringify({ items: [], padding: "é".repeat(400_000) }));
    }).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const url = `https://name:word@127.0.0.1:${server.address().port}/behind`;

    await expect(createClient({ url, retryForMs: 0 }).sessions.list()).rejects.toThrow(/self-signed/);
    const env = { HOLDSHORT_URL: url, NODE_EXTRA_CA_CERTS: cert };
    expect(await spawnScript("test/sdk-fixtures/loaded-packages.ts", [], { env }).finished).toMatchObject({
      code: 0,
      stderr: "",
    });
    expect(seen).toEqual([["/behind/api/v1/sessions", `Basic ${btoa("name:word")}`]]);
  });
});
