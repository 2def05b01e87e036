import type { IncomingMessage, ServerResponse } from "node:http";
import { Refusal } from "../../../core/refusal.ts";
import type { Person as PersonRow } from "../../db/generated/client.ts";
import type { Runtime } from "../../runtime.ts";

export const AUTH_BASE = "/api/auth";
export const COOKIE_PREFIX = "holdshort";

export function cookiesOf({ headers }: IncomingMessage): Headers {
  return new Headers({ cookie: headers.cookie ?? "" });
}

function hasLoginCookie({ headers }: IncomingMessage): boolean {
  return headers.cookie?.includes(`${COOKIE_PREFIX}.session_token=`) ?? false;
}

/** False where the request is for something else. */
export async function serveSignIn(
  runtime: Runtime,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<boolean> {
  if (!request.url?.startsWith(`${AUTH_BASE}/`)) return false;
  return (await import("./requests.ts")).handleSignIn(runtime, request, response);
}

/** Read afresh each time, so that a change of role or a deactivation holds at once on every replica. */
export async function signedInPerson(runtime: Runtime, request: IncomingMessage): Promise<PersonRow | undefined> {
  if (!hasLoginCookie(request)) return undefined;
  // Loaded on first use, so that a server without sign-in never pays for it.
  const { library } = await import("./library.ts");
  const login = await (await library(runtime)).api.getSession({ headers: cookiesOf(request) }).catch(() => {
    throw new Refusal("unavailable", "Your login cannot be checked now. Try again shortly.");
  });
  if (!login) return undefined;
  refuseIfForged(request);
  return (await runtime.database.prisma.person.findFirst({ where: { id: login.user.id, active: true } })) ?? undefined;
}

/** A browser names the page behind every write, and `refuseIfForeign` has turned away the pages of other sites. */
export function refuseIfForged({ method, headers }: IncomingMessage): void {
  if (method === "GET" || method === "HEAD" || headers.origin !== undefined) return;
  throw new Refusal("foreign_origin", "This write needs an Origin header that names this server. Programs use a key.");
}
