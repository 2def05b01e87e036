import { request } from "node:http";
import { expect, test } from "vitest";
import { CONTEXT, eachServer, expectProblem } from "../support/api.ts";

const SMALL_LIMITS = { HOLDSHORT_MAX_REQUEST_MB: "1", HOLDSHORT_MAX_PAYLOAD_MB: "2" };
const stepWith = (output) => `{"agent":"a","status":"passed","output":${output}}`;

eachServer(
  "bad input",
  (api) => {
    test.each([
      ["broken JSON", '{"agent":', 400, "invalid_json"],
      ["NaN", stepWith('{"mean":NaN}'), 400, "not_a_number", ["/output/mean"]],
      ["deep nesting", stepWith(`{"a":${"[".repeat(5000)}${"]".repeat(5000)}}`), 400, "too_deep"],
      ["bytes that are not UTF-8", Buffer.from(stepWith('{"a":"é"}'), "latin1"), 400, "invalid_json"],
      ["a large body", stepWith(`{"a":"${"x".repeat(1_100_000)}"}`), 413, "request_too_large"],
      ["an empty body", "", 422, "invalid_request", ["/agent", "/status"]],
      ["an array", "[]", 422, "invalid_request", [""]],
      ["an unknown status", { agent: "a", status: "ok" }, 422, "invalid_request", ["/status"]],
      ["a misspelt field", { agent: "a", status: "passed", ouput: {} }, 422, "invalid_request", ["/ouput"]],
      ["NUL in a name", { agent: "a\0", status: "passed" }, 422, "invalid_request", ["/agent"]],
      ["an output that is no object", stepWith("2.0"), 422, "invalid_request", ["/output"]],
      [
        "a time without a zone",
        { agent: "a", status: "passed", timestamp: "2026-03-04 09:00" },
        422,
        "invalid_request",
      ],
      ["a seq past 32 bits", { agent: "a", status: "passed", expected_seq: 2 ** 40 }, 422, "invalid_request"],
      [
        "an unknown operation",
        { agent: "a", status: "passed", patch: [{ op: "x", path: "" }] },
        422,
        "invalid_request",
      ],
      [
        "a patch that fails halfway",
        {
          agent: "a",
          status: "passed",
          patch: [
            { op: "add", path: "/b", value: 1 },
            { op: "remove", path: "/c" },
          ],
        },
        422,
        "patch_failed",
        ["/payload/c"],
      ],
      [
        "a patch that makes the payload a number",
        { agent: "a", status: "passed", patch: [{ op: "replace", path: "", value: 1 }] },
        422,
        "patch_failed",
      ],
      [
        "a patch that doubles the payload 60 times",
        {
          agent: "a",
          status: "passed",
          patch: Array.from({ length: 60 }, (_, n) => ({ op: "copy", from: "", path: `/${n}` })),
        },
        413,
        "payload_too_large",
      ],
    ])("a step with %s is refused and writes nothing", async (_name, body, status, code, paths?) => {
      const id = await api.start({ payload: { a: 1 } });
      expectProblem(await api.post(`/sessions/${id}/steps`, body), status, code, paths);
      expect(await api.session(id)).toMatchObject({ seq: 0, payload: { a: 1 } });
    });

    test("a payload that grows past its limit is refused, and one that is only replaced is not", async () => {
      const id = await api.start();
      for (const letter of "abcde") await api.pass(id, "a", { same: letter.repeat(900_000) });
      await api.pass(id, "a", { second: "x".repeat(900_000) });
      expectProblem(await api.step(id, "a", { output: { third: "x".repeat(900_000) } }), 413, "payload_too_large");
    });

    test("a byte-order mark, null for an unset option and 0.0 for 0 are understood", async () => {
      const id = await api.start();
      const body =
        '\uFEFF{"agent":"a","status":"passed","error":null,"expected_seq":0.0,"timestamp":"2026-03-04T09:00:00+05:30"}';
      await api.must(201, api.post(`/sessions/${id}/steps`, body));
      expect((await api.session(id)).step_log[0].timestamp).toBe("2026-03-04T03:30:00.000Z");
    });

    test("errors name what is missing or unknown", async () => {
      const missing = ["/user_context/user_id", "/user_context/originating_task"];
      expectProblem(await api.post("/sessions", { user_context: {} }), 422, "invalid_request", missing);
      expectProblem(await api.post("/sessions", { user_context: CONTEXT, pipeline: "no" }), 422, "unknown_pipeline");
      const stages = [
        { name: "a", next: ["b"] },
        { name: "a", input: { type: "nope" } },
      ];
      expectProblem(await api.put("/pipelines/p/versions/1", { stages }), 422, "invalid_pipeline");
      expectProblem(await api.get("/sessions?status=gone"), 422, "invalid_request", ["/status"]);
      expectProblem(await api.get("/sessions?limit=abc"), 422, "invalid_request", ["/limit"]);
      expectProblem(await api.get("/reviews?cursor=abc"), 400, "invalid_cursor");
      expectProblem(await api.call("DELETE", "/sessions"), 405, "method_not_allowed");
      for (const path of [
        "/sessions/no",
        "/sessions/%00",
        "/sessions/%zz",
        "/reviews/no",
        "/sessions/no/wait",
        "/no",
      ]) {
        expectProblem(await api.get(path), 404, "not_found");
      }
    });

    test.each([
      [{ host: "evil.example" }, 403],
      [{ host: "127.0.0.1.evil.example:4100" }, 403],
      [{ origin: "http://evil.example" }, 403],
      [{ origin: "http://localhost:1" }, 403],
      [{ origin: "null" }, 403],
      [{ host: "localhost:4100", origin: "http://localhost:4100" }, 200],
    ])("a request with %o gets %i", async (headers, status) => {
      for (const path of ["/api/v1/sessions", "/api/trpc/reviews.counts"]) {
        const reply = await new Promise((resolve) => request(api.url() + path, { headers }, resolve).end());
        expect(reply.resume().statusCode).toBe(status);
      }
    });

    test("the OpenAPI document has every route, and every reference in it resolves", async () => {
      const { body, text } = await api.get("/openapi.json");
      expect(body.openapi).toBe("3.1.0");
      expect(body.paths["/sessions/{id}/steps"].post.requestBody.content["application/json"].schema.required).toEqual([
        "agent",
        "status",
      ]);
      const references = [...text.matchAll(/"\$ref":"([^"]+)"/g)].map(([, target]) =>
        target.replace("#/components/schemas/", ""),
      );
      expect(references.length).toBeGreaterThan(0);
      expect(references.filter((name) => !body.components.schemas[name])).toEqual([]);
    });
  },
  SMALL_LIMITS,
);
