import { EventEmitter, once } from "node:events";
import { Agent, createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Exchange } from "./checker/journal.ts";
import type { Random } from "./random.ts";
import type { Message, Reply, Sabotage } from "./sabotage.ts";
import type { Supervised } from "./supervised.ts";

/** When the client's connection is cut. In the second, its repeat races the first request, perhaps on the other replica. */
export const DROPS = ["request dropped", "dropped in flight", "answer dropped"] as const;
export type Drop = (typeof DROPS)[number];

const ONE_DROP_IN = 30;
const FORWARDED_HEADERS = ["content-type", "idempotency-key", "holdshort-actor"];
const BAD_GATEWAY: Reply = { status: 502, body: "" };

interface Events {
  forwarded: [Exchange, Supervised];
  /** Before the client is told. */
  answered: [Exchange];
  dropped: [Drop];
}

/** The load balancer that all clients use. It keeps their journal, which so outlives any of them. */
export class JournalingProxy extends EventEmitter<Events> {
  readonly journal: Exchange[] = [];
  readonly #replicas: Supervised[];
  readonly #random: Random;
  readonly #sabotage: Sabotage;
  readonly #agent = new Agent({ keepAlive: true });
  readonly #server = createServer({ keepAliveTimeout: 60_000 }, (incoming, response) => {
    this.#relay(incoming, response).catch(() => response.destroy());
  });
  #writes = 0;

  constructor(replicas: Supervised[], random: Random, sabotage: Sabotage) {
    super();
    this.#replicas = replicas;
    this.#random = random;
    this.#sabotage = sabotage;
  }

  async listen(): Promise<string> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.#server.close().closeAllConnections();
    this.#agent.destroy();
  }

  async #relay(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = "GET", url: path = "" } = incoming;
    const body = await text(incoming);
    const given = FORWARDED_HEADERS.filter((name) => name in incoming.headers);
    const headers = Object.fromEntries(given.map((name) => [name, String(incoming.headers[name])]));
    const actor = headers["holdshort-actor"] ?? "";
    const exchange: Exchange = { actor, method, path, request: body, status: 0, answer: "", delivered: false };
    this.journal.push(exchange);

    const drop = this.#dropFor(exchange);
    const cut = (at: Drop): void => {
      if (drop !== at) return;
      response.destroy();
      this.emit("dropped", at);
    };
    if (drop === "request dropped") return cut(drop);

    // A server must learn that a waiting client has gone. A write goes on without its client.
    const hungUp = new AbortController();
    if (!isWrite(exchange)) response.on("close", () => response.writableEnded || hungUp.abort());
    const forward = (message: Message): Promise<Reply> =>
      this.#forward(exchange, message, hungUp.signal, () => cut("dropped in flight"));
    const message = { headers, body };
    const reply = await (this.#sabotage.relay?.(exchange, message, forward, this.#random) ?? forward(message));

    exchange.status = reply.status;
    // The queue is polled all the time, and the checker has no use for its pages.
    exchange.answer = path.includes("/reviews?") && reply.status === 200 ? "" : reply.body;
    this.emit("answered", exchange);
    if (reply !== BAD_GATEWAY) cut("answer dropped");
    if (response.destroyed) return;
    exchange.delivered = true;
    if (reply.retryAfter) response.setHeader("retry-after", reply.retryAfter);
    response.writeHead(reply.status, { "content-type": "application/json" }).end(reply.body);
  }

  /** The kinds take turns, so that a short run has them all. A lease is dropped seldom, since its stage then idles. */
  #dropFor(exchange: Exchange): Drop | undefined {
    if (exchange.path.endsWith("/leases")) return this.#random.percent(1) ? "answer dropped" : undefined;
    if (!isWrite(exchange) || ++this.#writes % ONE_DROP_IN !== 0) return undefined;
    return DROPS[(this.#writes / ONE_DROP_IN) % DROPS.length];
  }

  #forward(exchange: Exchange, { headers, body }: Message, signal: AbortSignal, onSent: () => void): Promise<Reply> {
    const [replica] = this.#random.shuffled(this.#replicas.filter(({ greeting }) => greeting));
    if (!replica) return Promise.resolve(BAD_GATEWAY);
    return new Promise((resolve) => {
      const options = { method: exchange.method, headers, agent: this.#agent, signal };
      request(`${replica.greeting}${exchange.path}`, options, (answer) => {
        const facts = { status: answer.statusCode ?? 0, retryAfter: answer.headers["retry-after"] };
        text(answer).then(
          (whole) => resolve({ ...facts, body: whole }),
          () => resolve(BAD_GATEWAY),
        );
      })
        .on("error", () => resolve(BAD_GATEWAY))
        .end(body, () => {
          onSent();
          this.emit("forwarded", exchange, replica);
        });
    });
  }
}

export function isWrite({ method, path }: Exchange): boolean {
  return method === "POST" && !/\/(leases|answers)\b/.test(path);
}
