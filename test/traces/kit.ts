import { batchOf, newTraceId, spanOf } from "../support/spans.ts";

export function postTraces(url: string, body, headers = {}): Promise<Response> {
  const sent = typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body);
  return fetch(`${url}/v1/traces`, {
    method: "POST",
    body: sent,
    headers: { "content-type": "application/json", ...headers },
  });
}

/** One trace, whose spans can be sent in any number of batches. */
export function traceTo(url: string, { resource, headers }: { resource?: object; headers?: object } = {}) {
  const id = newTraceId();
  return {
    id,
    async send(sketches, to = url) {
      const response = await postTraces(
        to,
        batchOf(
          sketches.map((sketch) => spanOf(id, sketch)),
          resource,
        ),
        headers,
      );
      if (response.status !== 200) throw new Error(`${response.status} ${await response.text()}`);
      return response.json();
    },
  };
}
