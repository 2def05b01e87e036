import { Duplex } from "node:stream";
import type { Engine } from "./engine.ts";
import { joinBytes } from "./messages.ts";

const STARTUP = 0;
const TERMINATE = "X".charCodeAt(0);
/** Query, Sync and Flush: the messages after which a client waits for an answer. */
const AWAITS_ANSWER = new Set(Buffer.from("QSH"));
/** AuthenticationOk, then ReadyForQuery. */
const GREETING = Buffer.from("R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I", "latin1");

/** Stands in for the TCP socket of a `pg` client, which writes one whole protocol message at a time. */
export class EngineSocket extends Duplex {
  readonly #engine: Engine;
  #unsent: Buffer[] = [];

  constructor(engine: Engine) {
    super();
    this.#engine = engine;
  }

  connect(): void {
    process.nextTick(() => this.emit("connect"));
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  override _write(message: Buffer, _encoding: string, done: () => void): void {
    const type = message[0] ?? TERMINATE;
    if (type === STARTUP) {
      this.#relay(this.#engine.send({ kind: "connect" }).then(() => GREETING));
    } else if (type !== TERMINATE) {
      this.#unsent.push(message);
      if (AWAITS_ANSWER.has(type)) {
        this.#relay(this.#engine.send({ kind: "exchange", bytes: joinBytes(this.#unsent) }));
        this.#unsent = [];
      }
    }
    done();
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  #relay(answer: Promise<Uint8Array>): void {
    answer.then(
      (bytes) => this.destroyed || this.push(bytes),
      (error: Error) => this.destroy(error),
    );
  }
}
