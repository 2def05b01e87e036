import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** Stands between a server and its Postgres, on loopback. */
export async function proxyTo(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let isSilent = false;

  const proxy = createServer((near) => {
    const ends = isSilent ? [near] : [near, connect(Number(target.port || 5432), target.hostname)];
    for (const socket of ends) {
      sockets.add(socket.setNoDelay());
      socket
        .on("error", () => {})
        .on("close", () => {
          sockets.delete(socket);
          for (const end of ends) end.destroy();
        });
    }
    if (!isSilent) near.pipe(ends[1]).pipe(near);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const { port } = proxy.address() as AddressInfo;

  /** The connections that are open say nothing ever again, as after a failover. New ones work. */
  function forget() {
    for (const socket of sockets) socket.unpipe().resume();
  }

  return {
    url: Object.assign(new URL(target), { hostname: "127.0.0.1", port }).href,
    forget,
    hang() {
      isSilent = true;
      forget();
    },
    refuse() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
    async restore() {
      isSilent = false;
      if (!proxy.listening) await once(proxy.listen(port, "127.0.0.1"), "listening");
    },
  };
}
