import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect } from "vitest";
import { parseJson } from "../../../core/json/text.ts";
import { packageRoot } from "../../../server/package-root.ts";

export function overStdio(url, key) {
  const command = process.env.HOLDSHORT_TEST_BUILT ? ["dist/cli/main.js"] : ["--import", "tsx", "cli/main.ts"];
  const args = [...command, "mcp", "--url", url];
  const env = { HOLDSHORT_API_KEY: key };
  return connect(new StdioClientTransport({ command: process.execPath, args, env, cwd: packageRoot() }));
}

export function overHttp(url, key, options = {}) {
  const requestInit = { headers: key ? { authorization: `Bearer ${key}` } : {} };
  return connect(new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit, ...options }));
}

/** The official client, with a tool's text parsed. */
export async function connect(transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  async function call(name, input, options?) {
    const { content, isError = false } = await client.callTool({ name, arguments: input }, undefined, options);
    const { text } = content[0];
    return { isError, text, value: parseJson(text) as ReturnType<typeof JSON.parse> };
  }
  const expecting = (isError) => async (name, input, options?) => {
    const result = await call(name, input, options);
    expect(result.isError, result.text).toBe(isError);
    return result.value;
  };
  return { client, call, ok: expecting(false), refused: expecting(true) };
}
