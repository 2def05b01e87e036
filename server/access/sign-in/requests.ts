import type { IncomingMessage, ServerResponse } from "node:http";
import { isAPIError } from "better-auth/api";
import { z } from "zod";
import { parseJson } from "../../../core/json/text.ts";
import {
  emailAddress,
  newPassword,
  personName,
  returnPath,
  type SignInOptions,
} from "../../../core/protocol/admin/people.ts";
import { PASSWORD_LENGTH } from "../../../core/protocol/constants.ts";
import { parseRequest } from "../../../core/protocol/parse.ts";
import { Refusal } from "../../../core/refusal.ts";
import { clientAddress } from "../../http/client-address.ts";
import { sendJson } from "../../http/problems.ts";
import { readBodyText } from "../../http/request.ts";
import type { Runtime } from "../../runtime.ts";
import { PROVIDER_ID } from "../people.ts";
import { limitGuesses, spendAttempt } from "./attempts.ts";
import { library } from "./library.ts";
import { mailForgottenPassword } from "./links.ts";
import { AUTH_BASE, cookiesOf, refuseIfForged, signedInPerson } from "./login.ts";
import { changePassword, purposeOf, redeemLink } from "./passwords.ts";

const MOST_BODY_BYTES = 16_384;

interface Call {
  runtime: Runtime;
  request: IncomingMessage;
  response: ServerResponse;
  address: string;
}

type Endpoint = (call: Call) => Promise<void>;

function json<Body>(schema: z.ZodType<Body>, handle: (call: Call, body: Body) => Promise<unknown>): Endpoint {
  return async (call) => {
    const body = parseRequest(schema, parseJson((await readBodyText(call.request, MOST_BODY_BYTES)) || "{}"));
    await sendJson(call.response, 200, (await handle(call, body)) ?? {});
  };
}

const token = z.string().max(200);
const password = z.string().max(PASSWORD_LENGTH.most, `must be at most ${PASSWORD_LENGTH.most} characters`);

// These are all that is served: none of the library's own endpoints, such as its sign-up, can be reached.
const ENDPOINTS: Record<string, Endpoint> = {
  "GET /options": async ({ runtime: { access, settings }, response }) => {
    const options: SignInOptions = {
      required: access.required,
      single_sign_on: settings.signIn.oidc !== undefined,
      forgot_password: settings.smtpUrl !== undefined,
    };
    await sendJson(response, 200, options);
  },

  "POST /sign-in": json(z.object({ email: emailAddress, password }), (call, { email, password }) =>
    limitGuesses(call.runtime, { address: call.address, email }, () => logIn(call, email, password)),
  ),

  "POST /sign-out": json(z.object({}), async ({ runtime, request, response }) => {
    const auth = await library(runtime);
    passCookies((await auth.api.signOut({ headers: cookiesOf(request), returnHeaders: true })).headers, response);
  }),

  "POST /link": json(z.object({ token }), ({ runtime }, body) => purposeOf(runtime, body.token)),

  "POST /redeem": json(
    z.object({ token, password: newPassword, email: emailAddress.optional(), name: personName.optional() }),
    async (call, body) => logIn(call, await redeemLink(call.runtime, body), body.password),
  ),

  "POST /password": json(z.object({ current: password, password: newPassword }), async (call, body) => {
    const { runtime, request, address } = call;
    const row = await signedInPerson(runtime, request);
    if (!row) throw new Refusal("unauthenticated", "Sign in to change your password.");
    const { email } = row;
    await limitGuesses(runtime, { address, email }, () => changePassword(runtime, row, body.current, body.password));
    await logIn(call, email, body.password);
  }),

  "POST /forgot": json(z.object({ email: emailAddress }), async ({ runtime, address }, { email }) => {
    if (!runtime.settings.smtpUrl)
      throw new Refusal("not_found", "This server sends no email. Ask an admin for a link.");
    await spendAttempt(runtime, "address", address);
    await spendAttempt(runtime, "mail", email);
    // Not awaited, or the time that the answer takes would tell who has an account.
    mailForgottenPassword(runtime, email).catch((err: unknown) => runtime.log.warn({ err }, "a reset link failed"));
  }),

  "POST /single-sign-on": json(z.object({ next: z.string().optional() }), beginSignOn),

  [`GET /callback/${PROVIDER_ID}`]: async ({ runtime, request, response }) => {
    const auth = await library(runtime, "sign_on");
    const reply = await auth.handler(
      new Request(`${runtime.access.url}${request.url}`, { headers: cookiesOf(request) }),
    );
    passCookies(reply.headers, response);
    const location = reply.headers.get("location") ?? "/sign-in?error=failed";
    response.writeHead(302, { location, "cache-control": "no-store" }).end();
  },
};

/** False if there is no such endpoint. */
export async function handleSignIn(
  runtime: Runtime,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<boolean> {
  const endpoint = ENDPOINTS[`${request.method} ${(request.url ?? "").slice(AUTH_BASE.length).split("?", 1)[0]}`];
  if (!endpoint) return false;
  refuseIfForged(request);
  await endpoint({ runtime, request, response, address: clientAddress(request, runtime.settings) });
  return true;
}

async function logIn({ runtime, response }: Call, email: string, password: string): Promise<void> {
  const auth = await library(runtime);
  try {
    passCookies((await auth.api.signInEmail({ body: { email, password }, returnHeaders: true })).headers, response);
  } catch (error) {
    if (!isAPIError(error) || error.statusCode >= 500) throw error;
    const deactivated = error.body?.code === "deactivated";
    throw new Refusal(
      "unauthenticated",
      deactivated ? "This account is deactivated. Ask an admin." : "The email address or the password is wrong.",
    );
  }
}

async function beginSignOn({ runtime, response, address }: Call, { next }: { next?: string }): Promise<object> {
  if (!runtime.settings.signIn.oidc || !runtime.access.required)
    throw new Refusal("not_found", "Single sign-on is not set up on this server.");
  await spendAttempt(runtime, "sign_on", address);
  const auth = await library(runtime, "sign_on");
  const callbackURL = returnPath(next);
  const errorCallbackURL = `/sign-in?next=${encodeURIComponent(callbackURL)}`;
  try {
    const body = { provider: PROVIDER_ID, callbackURL, errorCallbackURL };
    const begun = await auth.api.signInSocial({ body, returnHeaders: true });
    passCookies(begun.headers, response);
    return { url: begun.response.url };
  } catch (error) {
    if (!isAPIError(error)) throw error;
    throw new Refusal("unavailable", "The single sign-on provider cannot be reached. The server's log has the cause.");
  }
}

function passCookies(from: Headers, to: ServerResponse): void {
  to.setHeader("set-cookie", from.getSetCookie());
}
