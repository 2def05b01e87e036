import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { createClient } from "../../sdk/index.ts";
import { mockServer } from "../sdk-fixtures/helpers.ts";
import { emptyFolder } from "../support/databases.ts";
import { spawnScript } from "../support/process.ts";
import { findProgram } from "../support/programs.ts";
import { describeUnless } from "../support/requirements.ts";

describeUnless(!findProgram("openssl") && "openssl is not installed", "over TLS", () => {
  test("the SDK reaches a server whose certificate it trusts, and no other, also through a proxy", async () => {
    const [key, cert] = ["key", "cert"].map((name) => join(emptyFolder(), name));
    const request =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1,DNS:holdshort.test";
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

    const proxy = await mockServer(() => {});
    const tunnels = [];
    proxy.server.on("connect", ({ url }, socket) => {
      tunnels.push(url);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      pipeline(socket, connect(server.address().port, "127.0.0.1"), socket, () => {});
    });
    // With no name resolved, nothing leaves this machine even if the proxy were ignored.
    const noLookups = "--import=data:text/javascript,process.getBuiltinModule('dns').lookup=null";
    const proxied = { HOLDSHORT_URL: "https://holdshort.test", https_proxy: proxy.url, no_proxy: "" };
    const script = spawnScript("test/sdk-fixtures/loaded-packages.ts", [], {
      env: { ...env, ...proxied, NODE_OPTIONS: noLookups },
    });
    const { code, stdout } = await script.finished;
    expect([code, tunnels, seen[1]]).toEqual([0, ["holdshort.test:443"], ["/api/v1/sessions", undefined]]);
    expect(stdout).toMatch(/^sockets holding the process: 0$/m);
  });
});
