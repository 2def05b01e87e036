import type { IncomingMessage } from "node:http";
import { label } from "../../core/protocol/common.ts";
import { invalidField, Refusal } from "../../core/refusal.ts";
import { type Caller, type Identity, shareOf } from "../caller.ts";
import { type Holder, ticketOf } from "../http/admission.ts";
import { clientAddress } from "../http/client-address.ts";
import { decodeOrKeep } from "../http/request.ts";
import type { Runtime } from "../runtime.ts";
import { COMMAND_LINE, isFromThisMachine } from "./keys/local.ts";
import { identityOfPerson } from "./people.ts";
import { signedInPerson } from "./sign-in/login.ts";

export type Surface = "api" | "dashboard";

const actorName = label();

export async function identify(runtime: Runtime, request: IncomingMessage, surface: Surface): Promise<Caller> {
  const key = request.headers["idempotency-key"];
  const identity = await identityOf(runtime, request, surface);
  ticketOf(request)?.belongTo(shareOf(identity));
  return { ...identity, idempotencyKey: typeof key === "string" && key !== "" ? key : undefined };
}

/** Whose share a request counts against until it is identified: a key's if it is in memory, or else its address's. */
export function holderOf({ access, keys, settings }: Runtime, request: IncomingMessage): Holder {
  const token = tokenOf(request);
  const key = token === undefined ? undefined : keys.known(token);
  return key?.id ?? (access.required ? `address ${clientAddress(request, settings)}` : undefined);
}

function tokenOf({ headers: { authorization = "" } }: IncomingMessage): string | undefined {
  return /^bearer\b/i.test(authorization) ? authorization.slice("bearer".length).trim() : undefined;
}

async function identityOf(runtime: Runtime, request: IncomingMessage, surface: Surface): Promise<Identity> {
  const token = tokenOf(request);
  if (token !== undefined) {
    const holder = await runtime.keys.identify(token);
    if (holder && (holder.id !== COMMAND_LINE.id || isFromThisMachine(request))) return holder;
    throw new Refusal("unauthenticated", "This key is unknown or has been revoked. An admin can make a new one.");
  }
  const person = await signedInPerson(runtime, request);
  if (person) return identityOfPerson(person);
  if (!runtime.access.required) return localIdentity(request, surface);
  throw new Refusal("unauthenticated", "Sign in, or send a key as `Authorization: Bearer KEY`.");
}

/** Without sign-in, whoever can reach the server may do everything, under the name that they give. */
function localIdentity({ headers }: IncomingMessage, surface: Surface): Identity {
  const given = headers["holdshort-actor"];
  const name = actorName.safeParse(
    typeof given === "string" && given !== "" ? decodeOrKeep(given) : surface === "api" ? "api" : "operator",
  );
  if (!name.success) throw invalidField("Holdshort-Actor", "must be a name of at most 200 characters, URI-encoded");
  // The dashboard's downloads are REST routes, and only a browser sends this header.
  const masked = surface === "dashboard" || headers["sec-fetch-site"] !== undefined;
  return { actor: name.data, id: "local", role: "admin", masked, mayReveal: true };
}
