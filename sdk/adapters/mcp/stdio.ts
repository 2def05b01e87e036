import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { ErrorCode, type JSONRPCMessage, JSONRPCMessageSchema } from "@modelcontextprotocol/sdk/types.js";
import { parseMessage } from "../../../core/mcp/arguments.ts";
import { messageOf } from "../../errors.ts";

const NEWLINE = 0x0a;
/** Once the input has ended, calls under way get this long to answer. */
const GRACE_MS = 2000;
const UTF_8 = new TextDecoder("utf-8", { fatal: true });

/** Stands in for the SDK's stdio transport, which reads with JSON.parse and so rounds long integers. */
export class ExactStdioTransport implements Transport {
  onmessage?: Transport["onmessage"];
  onclose?: Transport["onclose"];
  #unfinished: Buffer[] = [];

  async start(): Promise<void> {
    process.stdin.on("data", this.#read).once("end", () => setTimeout(() => this.close(), GRACE_MS).unref());
    // The client has gone.
    process.stdout.on("error", () => this.close());
  }

  send(message: JSONRPCMessage): Promise<void> {
    return new Promise((resolve) => process.stdout.write(`${JSON.stringify(message)}\n`, () => resolve()));
  }

  async close(): Promise<void> {
    process.stdin.off("data", this.#read).pause();
    this.onclose?.();
  }

  readonly #read = (chunk: Buffer): void => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      this.#receive(Buffer.concat([...this.#unfinished, chunk.subarray(start, end)]));
      this.#unfinished = [];
      start = end + 1;
    }
    this.#unfinished.push(chunk.subarray(start));
  };

  #receive(line: Buffer): void {
    try {
      const text = UTF_8.decode(line);
      if (text.trim() === "") return;
      const message = JSONRPCMessageSchema.safeParse(parseMessage(text));
      if (message.success) this.onmessage?.(message.data);
      else this.#refuse(line, ErrorCode.InvalidRequest, "This line is not one JSON-RPC 2.0 message.");
    } catch (error) {
      this.#refuse(line, ErrorCode.ParseError, messageOf(error));
    }
  }

  #refuse(line: Buffer, code: ErrorCode, message: string): void {
    void this.send({ jsonrpc: "2.0", id: idIn(line), error: { code, message } });
  }
}

/** With its id, the refusal reaches the call that is waiting for it. */
function idIn(line: Buffer): string | number | undefined {
  try {
    const { id } = JSON.parse(line.toString()) as { id?: unknown };
    return typeof id === "string" || typeof id === "number" ? id : undefined;
  } catch {
    return undefined;
  }
}
