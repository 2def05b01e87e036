import type { IncomingMessage, ServerResponse } from "node:http";
import type { Json } from "../../core/json/json.ts";
import { parseJson } from "../../core/json/text.ts";
import type { TraceAnswer } from "../../core/protocol/traces.ts";
import { listErrors, Refusal } from "../../core/refusal.ts";
import { lineOf } from "./line.ts";
import { observe } from "./observe.ts";
import type { Routed } from "./operation.ts";
import { decodeRequest, encode } from "./otlp-protobuf.ts";
import { perform } from "./perform.ts";
import { adviseOnRefusal, sendText } from "./problems.ts";
import { holdHeap, readGzippedOrPlain, textOfBody } from "./request.ts";
import { API_BASE } from "./routes.ts";
import type { Site } from "./site.ts";

// OTLP over HTTP: the operation that records traces, spoken as OpenTelemetry's exporters speak.

const PROTOBUF = "application/x-protobuf";
const JSON_TYPE = "application/json";

/** google.rpc.Code for each status of HTTP. */
const RPC_CODES: Record<number, number> = { 400: 3, 401: 16, 403: 7, 405: 12, 413: 8, 415: 3, 500: 13, 503: 14 };

export function isOtlpUrl(url: string): boolean {
  return /^\/v1\/traces\/?(?:\?|$)/.test(url);
}

function typeOf({ headers }: IncomingMessage): string | undefined {
  const type = headers["content-type"]?.split(";")[0]?.trim().toLowerCase();
  return type === "application/protobuf" ? PROTOBUF : type;
}

export async function handleOtlp(
  { runtime, routes }: Site,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const caller = await runtime.features.identify(request, "api");
  if (request.method !== "POST") {
    response.setHeader("allow", "POST");
    throw new Refusal("method_not_allowed", `This route takes POST, not ${request.method}.`);
  }
  const operation = routes.find("POST", `${API_BASE}/traces`)?.operation as Routed;
  observe(runtime, operation.route.id, response);
  async function body(): Promise<Json> {
    const type = typeOf(request);
    if (type !== PROTOBUF && type !== JSON_TYPE)
      throw new Refusal("unsupported_encoding", `The Content-Type must be ${PROTOBUF} or ${JSON_TYPE}.`);
    const bytes = await readGzippedOrPlain(request, runtime.settings.limits.requestBytes);
    if (type === PROTOBUF) return decodeRequest(bytes, (heap) => holdHeap(request, heap, bytes.length));
    // Depth is judged span by span.
    return bytes.length === 0 ? {} : parseJson(textOfBody(request, bytes));
  }
  const { value } = await perform(runtime, caller, operation, {
    ...lineOf(runtime, caller, response),
    params: [],
    body,
  });
  const { rejected_spans, errors } = value as TraceAnswer;
  const partialSuccess = { rejectedSpans: String(rejected_spans), errorMessage: listErrors(errors) };
  send(response, 200, "Response", rejected_spans > 0 ? { partialSuccess } : {});
}

/** An exporter sends a batch again after a 503, and drops it after any other of our refusals. */
export function sendOtlpRefusal(response: ServerResponse, refusal: Refusal): void {
  if (!adviseOnRefusal(response, refusal)) return;
  const status = refusal.status === 422 ? 400 : refusal.status;
  send(response, status, "Status", { code: RPC_CODES[status] ?? 2, message: refusal.message });
}

function send(response: ServerResponse, status: number, name: "Response" | "Status", message: object): void {
  if (typeOf(response.req) === PROTOBUF) sendText(response, status, encode(name, message), PROTOBUF);
  else sendText(response, status, JSON.stringify(message), JSON_TYPE);
}
