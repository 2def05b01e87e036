import type { Json } from "../../core/json/json.ts";
import { parseOrNothing, stringifyJson } from "../../core/json/text.ts";
import { MOST_STEPS_IN_A_BATCH, type StepBatchAnswer } from "../../core/protocol/steps.ts";
import { PASSING_STATUSES } from "../errors.ts";
import type { HttpResponse } from "../platform/http.ts";
import { nextTurn } from "../platform/time.ts";
import { untilAborted } from "../platform/timers.ts";
import type { HttpRequest, Route } from "./route.ts";

/** A larger step costs more than its request does, and would hold up the others. */
const LARGEST_STEP = 64 * 1024;
const LARGEST_BATCH = 512 * 1024;
/** With two requests under way, the server works on one while the database commits the other. */
const SPLIT_FROM = 8;

interface Waiting {
  sessionId: string;
  request: HttpRequest;
  resolve(response: HttpResponse | Promise<HttpResponse>): void;
  reject(error: unknown): void;
}

/** Sends the steps of one turn of the event loop together. Each gets the response that it would have got alone. */
export class StepBatcher {
  readonly #route: Route;
  readonly #path: string;
  readonly #headers: Record<string, string>;
  #waiting: Waiting[] = [];
  #underWay = 0;

  constructor(route: Route, path: string, headers: Record<string, string>) {
    this.#route = route;
    this.#path = path;
    this.#headers = { ...headers, "content-type": "application/json" };
  }

  /** With a `sessionId` the request is a step of that session. Any other first sends the steps that wait, so as not to pass them. */
  send(request: HttpRequest, sessionId: string | undefined): Promise<HttpResponse> {
    const { body = "", signal, timeoutMs } = request;
    const goesAlone = sessionId === undefined || body.length > LARGEST_STEP;
    const [first] = this.#waiting;
    if (first && (goesAlone || first.request.timeoutMs !== timeoutMs)) this.#flush();
    if (goesAlone) return this.#route(request);
    const response = new Promise<HttpResponse>((resolve, reject) => {
      if (this.#waiting.push({ sessionId, request, resolve, reject }) === 1) void nextTurn().then(() => this.#flush());
    });
    return signal ? untilAborted(response, signal) : response;
  }

  #flush(): void {
    const waiting = this.#waiting.filter(({ request }) => !request.signal?.aborted);
    this.#waiting = [];
    const splits = this.#underWay === 0 && waiting.length >= SPLIT_FROM;
    const most = Math.min(MOST_STEPS_IN_A_BATCH, splits ? Math.ceil(waiting.length / 2) : waiting.length);
    while (waiting.length > 0) {
      let [count, bytes] = [0, 0];
      while (count < Math.min(most, waiting.length) && bytes < LARGEST_BATCH)
        bytes += waiting[count++]?.request.body?.length ?? 0;
      const batch = waiting.splice(0, count);
      if (batch.length === 1) this.#sendEachAlone(batch);
      else {
        this.#sendTogether(batch).catch((error) => {
          for (const { reject } of batch) reject(error);
        });
      }
    }
  }

  #sendEachAlone(batch: Waiting[]): void {
    for (const { request, resolve } of batch) resolve(this.#route(request));
  }

  async #sendTogether(batch: Waiting[]): Promise<void> {
    const steps = batch.map(({ sessionId, request: { headers, body } }) => {
      const key = JSON.stringify(headers["idempotency-key"] || undefined);
      return `{"session_id":${JSON.stringify(sessionId)},${key ? `"idempotency_key":${key},` : ""}"step":${body}}`;
    });
    const signals = batch.map(({ request }) => request.signal);
    const unwanted = signals.includes(undefined) ? undefined : new AbortController();
    const onAbort = (): void => void (signals.every((signal) => signal?.aborted) && unwanted?.abort());
    for (const signal of signals) signal?.addEventListener("abort", onAbort);
    this.#underWay += 1;
    const response = await this.#route({
      method: "POST",
      path: this.#path,
      headers: this.#headers,
      body: `{"steps":[${steps.join(",")}]}`,
      timeoutMs: batch[0]?.request.timeoutMs ?? 0,
      signal: unwanted?.signal,
    }).finally(() => {
      this.#underWay -= 1;
      for (const signal of signals) signal?.removeEventListener("abort", onAbort);
    });

    // A server that is too busy for one request must not be sent two hundred in its place.
    if (PASSING_STATUSES.has(response.status)) {
      for (const { resolve } of batch) resolve(response);
      return;
    }
    // Whatever refused the whole, such as one step that nests too deeply, must be told only to those that it concerns.
    const answer = response.status === 200 ? parseOrNothing(response.text) : undefined;
    const results = (answer as unknown as StepBatchAnswer | undefined)?.results;
    if (results?.length !== batch.length) return this.#sendEachAlone(batch);
    for (const [index, { status, body }] of results.entries()) {
      const retryAfter = status === 503 ? "1" : undefined;
      batch[index]?.resolve(
        status < 300 ? { status, text: "", json: body as Json } : { status, retryAfter, text: stringifyJson(body) },
      );
    }
  }
}
