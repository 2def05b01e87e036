export interface HttpResponse {
  status: number;
  /** Names are in lower case. */
  headers: Record<string, string | undefined>;
  text: string;
}

const LONGEST_HEAD = 64 * 1024;
const NOTHING = Buffer.alloc(0);

// Fresh memory is most of what a large response costs, so the last one's buffer is kept for the next.
const LARGEST_SPARE = 4 * 1024 * 1024;
let spare: Buffer = NOTHING;

/** Reads one HTTP/1.1 response from the bytes of a connection. It throws on anything else. */
export class ResponseReader {
  /** Whether the connection can carry another request once this response is whole. */
  reusable = false;
  #expecting: "head" | "body" | "chunk size" | "chunk" | "chunk end" | "trailer" | "nothing" = "head";
  #status = 0;
  #headers: HttpResponse["headers"] = {};
  #unread: Buffer = NOTHING;
  #bytesLeft = 0;
  #body: Buffer = NOTHING;
  #bodyBytes = 0;

  /** Gives the response once it is whole. It keeps no hold on `bytes`, which the caller may then use again. */
  push(bytes: Buffer): HttpResponse | undefined {
    let rest = this.#unread.length > 0 ? Buffer.concat([this.#unread, bytes]) : bytes;
    while (this.#expecting !== "nothing") {
      const used =
        this.#expecting === "body" || this.#expecting === "chunk" ? this.#readBytes(rest) : this.#readText(rest);
      if (used === 0) {
        if (rest.length > LONGEST_HEAD) throw new Error("the response's head is too long");
        this.#unread = rest.length > 0 ? Buffer.from(rest) : NOTHING;
        return undefined;
      }
      rest = rest.subarray(used);
    }
    this.reusable &&= rest.length === 0;
    return this.#response();
  }

  /** The connection has closed, which ends a body that was sent without a length. */
  end(): HttpResponse | undefined {
    return this.#bytesLeft === Number.POSITIVE_INFINITY ? this.#response() : undefined;
  }

  #response(): HttpResponse {
    if (this.#body.length > spare.length && this.#body.length <= LARGEST_SPARE) spare = this.#body;
    return { status: this.#status, headers: this.#headers, text: this.#body.toString("utf8", 0, this.#bodyBytes) };
  }

  #readBytes(bytes: Buffer): number {
    const count = Math.min(bytes.length, this.#bytesLeft);
    if (this.#bodyBytes + count > this.#body.length) this.#grow(this.#bodyBytes + count);
    this.#bodyBytes += bytes.copy(this.#body, this.#bodyBytes, 0, count);
    this.#bytesLeft -= count;
    if (this.#bytesLeft === 0) this.#expecting = this.#expecting === "body" ? "nothing" : "chunk end";
    return count;
  }

  #grow(needed: number): void {
    const larger = spare.length >= needed ? spare : Buffer.allocUnsafeSlow(2 * needed);
    if (larger === spare) spare = NOTHING;
    this.#body.copy(larger, 0, 0, this.#bodyBytes);
    this.#body = larger;
  }

  #readText(bytes: Buffer): number {
    const ending = this.#expecting === "head" ? "\r\n\r\n" : "\r\n";
    const end = bytes.indexOf(ending);
    if (end < 0) return 0;
    const text = bytes.toString("latin1", 0, end);
    if (this.#expecting === "head") this.#readHead(text);
    else if (this.#expecting === "chunk size") {
      if (!/^[\da-f]{1,12}\s*(;|$)/i.test(text)) throw new Error("a chunk of the response has no size");
      this.#bytesLeft = Number.parseInt(text, 16);
      this.#expecting = this.#bytesLeft > 0 ? "chunk" : "trailer";
    } else if (this.#expecting === "chunk end") {
      if (text !== "") throw new Error("a chunk of the response is longer than it says");
      this.#expecting = "chunk size";
    } else if (text === "") this.#expecting = "nothing";
    return end + ending.length;
  }

  #readHead(text: string): void {
    const [first = "", ...lines] = text.split("\r\n");
    if (!/^HTTP\/1\.[01] [1-9]\d\d( |$)/.test(first)) throw new Error("the answer is not HTTP");
    this.#status = Number(first.slice(9, 12));
    // An interim response, such as a proxy's 103, is followed by the real one.
    if (this.#status < 200) return;
    const headers: HttpResponse["headers"] = Object.create(null);
    for (const line of lines) {
      const colon = line.indexOf(":");
      headers[line.slice(0, colon).toLowerCase()] = line.slice(colon + 1).trim();
    }
    this.#headers = headers;
    this.reusable = first.startsWith("HTTP/1.1") && !/close/i.test(headers.connection ?? "");

    const length = headers["content-length"];
    if (this.#status === 204 || this.#status === 304) this.#expecting = "nothing";
    else if (/chunked$/i.test(headers["transfer-encoding"] ?? "")) this.#expecting = "chunk size";
    else if (length !== undefined && !/^\d{1,15}$/.test(length)) throw new Error("the response's length is no number");
    else {
      this.#bytesLeft = length === undefined ? Number.POSITIVE_INFINITY : Number(length);
      this.#expecting = this.#bytesLeft > 0 ? "body" : "nothing";
    }
  }
}
