import { createServer, type IncomingMessage, type RequestListener, request as send } from "node:http";
import type { Socket } from "node:net";
import { Duplex } from "node:stream";
import { text } from "node:stream/consumers";
import { parseJson, stringifyJson } from "../../../core/json/text.ts";
import { type Api, ToolError } from "../../../core/mcp/tool.ts";
import type { Problem } from "../../../core/protocol/common.ts";
import { API_BASE } from "../rest/routes.ts";

/** These describe the MCP request itself. All others, and so all that say who is calling, are passed on. */
const OWN_HEADER = /^(content-.*|accept.*|transfer-encoding|connection|expect|upgrade|idempotency-key)$/;

/**
 * Makes a tool's calls as REST requests of the client's own, over a connection in memory. They enter where every request
 * does, so no check is repeated here and none that is added later can be missed.
 */
export function relayTo(serve: RequestListener, outer: IncomingMessage): Api {
  const http = createServer(serve);
  const passedOn = Object.fromEntries(Object.entries(outer.headers).filter(([name]) => !OWN_HEADER.test(name)));

  function createConnection(): Socket {
    const [near, far] = connectedPair();
    http.emit("connection", Object.assign(far, { remoteAddress: outer.socket.remoteAddress }));
    return near as Socket;
  }

  return async ({ method, path, query = {}, body, idempotencyKey }, signal) => {
    const given = Object.entries(query).filter(([, value]) => value !== undefined);
    const target = `${API_BASE}${path}?${new URLSearchParams(given)}`;
    const headers = { ...passedOn, ...(idempotencyKey && { "idempotency-key": idempotencyKey }) };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      send({ method, path: target, headers, signal, createConnection }, resolve)
        .on("error", reject)
        .end(body && stringifyJson(body));
    });
    const value = parseJson(await text(response));
    if ((response.statusCode ?? 500) >= 300) throw new ToolError(value as Problem);
    return value;
  };
}

/** Unlike Node's own pair, each end sees the other hang up, which is what ends a long poll. */
function connectedPair(): [Duplex, Duplex] {
  const end = (other: () => Duplex): Duplex => {
    const hangUp = (done: () => void): void => {
      other().push(null);
      done();
    };
    return new Duplex({
      read() {},
      write(chunk: Buffer, _encoding, done) {
        other().push(chunk);
        done();
      },
      final: hangUp,
      destroy: (error, done) => hangUp(() => done(error)),
    });
  };
  const near: Duplex = end(() => far);
  const far: Duplex = end(() => near);
  return [near, far];
}
