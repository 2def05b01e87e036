import type { IncomingMessage } from "node:http";
import { label } from "../../core/protocol/common.ts";
import { invalidField } from "../../core/refusal.ts";
import { decodeOrKeep } from "../api/request.ts";
import type { Caller, Identity } from "../caller.ts";
import type { Runtime } from "../runtime.ts";

export type Surface = "api" | "dashboard";

const actorName = label();

export async function identify(_runtime: Runtime, request: IncomingMessage, surface: Surface): Promise<Caller> {
  const key = request.headers["idempotency-key"];
  return {
    ...localIdentity(request, surface),
    idempotencyKey: typeof key === "string" && key !== "" ? key : undefined,
  };
}

/** Without sign-in, whoever can reach the server may do everything, under the name that they give. */
function localIdentity({ headers }: IncomingMessage, surface: Surface): Identity {
  const given = headers["holdshort-actor"];
  const name = actorName.safeParse(
    typeof given === "string" && given !== "" ? decodeOrKeep(given) : surface === "api" ? "api" : "operator",
  );
  if (!name.success) throw invalidField("Holdshort-Actor", "must be a name of at most 200 characters, URI-encoded");
  return { actor: name.data, id: "local", role: "admin", masked: surface === "dashboard", mayReveal: true };
}
