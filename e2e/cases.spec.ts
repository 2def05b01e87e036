// Failures that users of other systems have reported in their dashboards, each tried here as it happened there.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { spawnProcess } from "../test/support/process.ts";
import { expect, test } from "./support/fixtures.ts";
import { get, post, replaceInEditor, sessionPath } from "./support/sessions.ts";

const CONTEXT = { user_id: "u-7", originating_task: "Take an order" };

const PYTHON = `
import http.client, json, sys
connection = http.client.HTTPConnection(sys.argv[1])
for output in ({"mean": float("nan"), "cap": float("inf")}, {"cap": float("inf")}, {"mean": 2.0}):
    connection.request("POST", "/api/v1/sessions/python/steps", json.dumps({"agent": "stats", "status": "passed", "output": output}))
    response = connection.getresponse()
    print(json.dumps({**json.load(response), "http": response.status}))
`;

test("reported failures do not happen in the dashboard", async ({ page, request, server }) => {
  const state = page.getByRole("tree", { name: "Payload" });
  const stored = async (id: string) => (await request.get(`/api/v1${sessionPath(id)}/wait?timeout=5`)).text();
  const step = (id: string, body: string) => post(request, `${sessionPath(id)}/steps`, `{"agent":"save",${body}}`);
  async function pauseWith(session_id: string, output: string, user_context: object = CONTEXT) {
    await post(request, "/sessions", { session_id, user_context });
    await step(session_id, `"status":"passed","output":${output}`);
    return (await step(session_id, '"status":"failed","error":{"message":"It broke"}')).review_id;
  }
  async function editAndResume(reviewId: string, before: string, after: string) {
    await page.goto(`/reviews/${reviewId}`);
    await page.getByRole("button", { name: /^Edit/ }).click();
    await replaceInEditor(page, before, after);
    await expect(page.getByRole("list", { name: "Changes from your edit" }).getByRole("listitem")).toHaveText([/note/]);
    await expect(page.locator("body")).not.toContainText("made-up");
    await page.getByRole("button", { name: "Save and retry" }).click();
    await expect(page.getByRole("dialog")).toBeHidden();
  }

  await test.step("a 64-bit integer keeps its digits through display, an edit and the resume", async () => {
    const review = await pauseWith("long", '{"order":9007199254740993,"note":"a"}');
    await page.goto(sessionPath("long"));
    await expect(state).toContainText("order: 9007199254740993");
    await editAndResume(review, '"a"', '"b"');
    expect(await stored("long")).toContain('"payload":{"order":9007199254740993,"note":"b"},"status":"running"');
  });

  await test.step("keys keep their order in the reply, the state view and the diff", async () => {
    await pauseWith("order", '{"summary":1,"id":2,"b":3,"a":4}');
    expect(await stored("order")).toContain('"payload":{"summary":1,"id":2,"b":3,"a":4}');
    await page.goto(`${sessionPath("order")}?at=1`);
    await expect(state.getByRole("treeitem")).toHaveText(["summary: 1", "id: 2", "b: 3", "a: 4"]);
    await expect(page.getByRole("region", { name: "Entry" })).toContainText(
      /summary added.*id added.*b added.*a added/,
    );
  });

  await test.step("prototype, constructor and __proto__ are ordinary keys", async () => {
    const special = '"prototype":"v2","constructor":"Acme Builders","__proto__":{"n":1}';
    const review = await pauseWith("special", `{${special},"note":"a"}`);
    await page.goto(`${sessionPath("special")}?at=1`);
    await expect(state).toContainText('prototype: "v2"constructor: "Acme Builders"__proto__: n: 1');
    await expect(page.getByRole("region", { name: "Entry" })).toContainText(
      /prototype\s*added.*constructor\s*added.*__proto__\s*added/,
    );
    await editAndResume(review, '"a"', '"b"');
    expect(await stored("special")).toContain(`"payload":{${special},"note":"b"},"status":"running"`);
  });

  await test.step("Python's NaN and Infinity are refused by field, and those who watch go on", async () => {
    await post(request, "/sessions", { session_id: "python", user_context: CONTEXT, payload: { rows: 0 } });
    await page.goto(sessionPath("python"));
    await expect(state).toContainText("rows: 0");
    const stream = await fetch(`${server.url}/api/v1/sessions/python/ag-ui`);
    const { stdout, stderr } = await spawnProcess("python3", ["-c", PYTHON, new URL(server.url).host]).finished;
    expect(stderr).toBe("");
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { http: 400, code: "not_a_number", errors: [{ path: "/output/mean" }] },
      { http: 400, code: "not_a_number", errors: [{ path: "/output/cap" }] },
      { http: 201, seq: 1 },
    ]);
    await expect(state.getByRole("treeitem")).toHaveText(["rows: 0", "mean: 2.0"]);
    await step("python", '"status":"passed","done":true');
    const events = [...(await stream.text()).matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));
    expect(events.flatMap(({ delta }) => delta ?? [])).toEqual([{ op: "add", path: "/mean", value: 2 }]);
  });

  await test.step("guarantee 10: a token is masked in pages, search, logs and notifications, and real on resume", async () => {
    const notified: string[] = [];
    const receiver = createServer(async (message, response) => response.end(void notified.push(await text(message))));
    await once(receiver.listen(0, "127.0.0.1").unref(), "listening");
    const target = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
    await request.put("/api/v1/settings/allowed-targets", { data: { allowed: ["127.0.0.1"] } });
    for (const kind of ["webhook", "slack"])
      await post(request, "/destinations", { kind, name: kind, target, events: ["review.opened"], gather_seconds: 0 });

    const authorization = "Bearer made-up-value";
    const review = await pauseWith("token", JSON.stringify({ authorization, note: "a" }), {
      ...CONTEXT,
      authorization,
    });
    await page.goto(sessionPath("token"));
    await expect(state).toContainText(/authorization: \[masked:/);
    await expect(page.locator("body")).not.toContainText("made-up");
    await page.goto("/sessions?q=made-up-value");
    await expect(page.getByText("No session matches")).toBeVisible();
    await expect.poll(() => notified.length).toBe(2);
    await editAndResume(review, '"a"', '"b"');

    expect(await get(request, sessionPath("token"))).toMatchObject({
      status: "running",
      user_context: { authorization },
      payload: { authorization, note: "b" },
    });
    expect(notified.join() + server.output?.()).not.toContain("made-up");
    receiver.close();
  });
});
