import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { SIGN_IN_PAGES } from "../../core/protocol/constants.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Runtime } from "../runtime.ts";
import type { Dashboard } from "./dashboard.ts";

/** The build's scripts, styles and fonts, which hold no data. No segment may climb out of the folder. */
const STATIC_FILE = /^\/(icon\.svg|_next\/static(\/(?!\.\.?(\/|$))(?:[\w.~@[\]-]|%5[bd]|%40)+)+)$/i;

export async function servePage(
  runtime: Runtime,
  dashboard: Dashboard,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const url = request.url ?? "/";
  const path = url.split("?", 1)[0] ?? "";
  if (!SIGN_IN_PAGES.includes(path) && !STATIC_FILE.test(path)) {
    try {
      await runtime.features.identify(request, "dashboard");
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "unauthenticated" || request.method !== "GET") throw error;
      const location = url === "/" ? "/sign-in" : `/sign-in?next=${encodeURIComponent(url)}`;
      response.writeHead(302, { location, "cache-control": "no-store" }).end();
      return;
    }
  }
  const nonce = randomBytes(16).toString("base64");
  const policy = contentSecurityPolicy(nonce, dashboard.mode === "development");
  // Next reads the nonce from the request's policy, and the root layout from x-nonce.
  request.headers["content-security-policy"] = policy;
  request.headers["x-nonce"] = nonce;
  response.setHeader("content-security-policy", policy);
  response.setHeader("x-frame-options", "DENY");
  response.setHeader("x-content-type-options", "nosniff");
  response.setHeader("referrer-policy", "same-origin");
  await dashboard.handle(request, response);
}

function contentSecurityPolicy(nonce: string, fromSource: boolean): string {
  return [
    "default-src 'self'",
    // React's development build rebuilds stack traces with eval.
    `script-src 'nonce-${nonce}' 'strict-dynamic'${fromSource ? " 'unsafe-eval'" : ""}`,
    // The editor, the graph and the virtual lists place things with inline styles.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}
