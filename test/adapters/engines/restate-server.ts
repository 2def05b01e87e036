import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { request } from "node:http";
import { connect, createServer, type NetConnectOpts } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { spawnProcess } from "../../support/process.ts";
import { findProgram, findRestate, INSTALL_RESTATE } from "../../support/programs.ts";

// The server asks GitHub for its latest release at every start, and has no setting against that. So it runs in a
// network namespace that has only loopback, and all traffic with it goes through Unix sockets.
const ip = findProgram("ip", ["/usr/sbin", "/sbin"]);
const ISOLATED = ["--map-root-user", "--net", "sh", "-c", `${ip} link set lo up && exec "$@"`, "sh"];

export function restateMissing() {
  if (!findRestate()) return `Restate's server is missing: ${INSTALL_RESTATE}`;
  const isolates = spawnSync("unshare", [...ISOLATED, "true"]).status === 0;
  return !isolates && "Restate's tests need Linux, with `unshare --map-root-user --net` and iproute2";
}

function forwarder(net: { createServer: typeof createServer; connect: typeof connect }, to: NetConnectOpts) {
  return net.createServer({ noDelay: true }, (near) => {
    const far = net.connect({ ...to, noDelay: true });
    near.on("error", () => far.destroy()).pipe(far);
    far.on("error", () => near.destroy()).pipe(near);
  });
}

export function startRestate() {
  const folder = mkdtempSync(join(tmpdir(), "holdshort-restate-"));
  const flags = "--node-name node --bind-ip 127.0.0.1 --default-num-partitions 1 --no-logo".split(" ");
  const server = spawnProcess("unshare", [...ISOLATED, String(findRestate()), "--base-dir", folder, ...flags], {
    env: { RESTATE_DISABLE_TELEMETRY: "true", RESTATE_ADMIN__DISABLE_WEB_UI: "true", NO_PROXY: "127.0.0.1" },
  });
  const cleanups: (() => unknown)[] = [() => server.kill("SIGKILL")];

  const caller = (socket: string) => (method: string, path: string, body?: object) =>
    new Promise<{ rows: unknown[] }>((resolve, reject) => {
      const headers = { accept: "application/json", ...(body && { "content-type": "application/json" }) };
      request({ socketPath: join(folder, "node", socket), method, path, headers }, async (response) => {
        const answer = await text(response);
        if (Number(response.statusCode) < 300) resolve(answer && JSON.parse(answer));
        else reject(new Error(answer));
      })
        .on("error", reject)
        .end(JSON.stringify(body));
    });
  const admin = caller("admin.sock");
  const ingress = caller("ingress.sock");
  const query = async (query: string) => (await admin("POST", "/query", { query })).rows;

  return {
    admin,
    ingress,
    query,
    /** Registers the service that listens on this port outside the namespace. */
    async register(port: number) {
      const untilUp = (tries: number): Promise<unknown> =>
        query("select id from sys_invocation").catch((error) =>
          tries > 0 ? sleep(50).then(() => untilUp(tries - 1)) : Promise.reject(error),
        );
      await untilUp(1200);
      const path = join(folder, `${port}.sock`);
      const outside = forwarder({ createServer, connect }, { host: "127.0.0.1", port }).listen(path);
      const script = `(${forwarder})(net, ${JSON.stringify({ path })}).listen(${port}, "127.0.0.1", () => console.log("up"))`;
      const enter = ["--target", String(server.pid), "--user", "--net", "--preserve-credentials"];
      const inside = spawnProcess("nsenter", [...enter, process.execPath, "--eval", script]);
      cleanups.push(() => inside.kill("SIGKILL").then(() => outside.close()));
      await inside.waitForOutput(/^up/);
      await admin("POST", "/deployments", { uri: `http://127.0.0.1:${port}` });
    },
    async stop() {
      await Promise.all(cleanups.map((cleanup) => cleanup()));
      rmSync(folder, { recursive: true });
    },
  };
}
