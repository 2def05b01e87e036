import { StartupError } from "../../startup-error.ts";

type Variables = Record<string, string | undefined>;

/** pg's switch gives each mode libpq's checks, but tries only one way to connect. These are the ways, in libpq's order. */
const MODES_TO_TRY = new Map([
  ["disable", ["disable"]],
  ["allow", ["disable", "require"]],
  ["prefer", ["require", "disable"]],
  ["require", ["require"]],
  ["verify-ca", ["verify-ca"]],
  ["verify-full", ["verify-full"]],
  // pg's own word for TLS with no check, which is what it makes of "prefer".
  ["no-verify", ["prefer"]],
]);

/** Not through `URL`, which refuses the empty host of a Unix socket's address. */
export function parametersOf(url: string): Variables {
  return Object.fromEntries(new URLSearchParams(/\?(.*)/.exec(url)?.[1]));
}

/** A parameter overrides an earlier one of the same name. */
export function withParameters(url: string, parameters: Record<string, string>): string {
  return `${url}${url.includes("?") ? "&" : "?"}${new URLSearchParams(parameters)}`;
}

/** A URL that asks for TLS by pg's `ssl`, or by naming a certificate, must not fall back to none. */
function impliedMode({ ssl, sslrootcert, sslcert, sslnegotiation }: Variables): string | undefined {
  if (ssl === "0" || ssl === "false") return "disable";
  if (ssl === "no-verify") return ssl;
  return ssl || sslrootcert || sslcert || sslnegotiation === "direct" ? "verify-full" : undefined;
}

/** The URLs to try in turn, so that `sslmode` means what it does to psql. */
export function waysToConnect(url: string, variables: Variables): string[] {
  const given = parametersOf(url);
  const root = given.sslrootcert ?? variables.PGSSLROOTCERT ?? "";
  const mode =
    given.sslmode || impliedMode(given) || variables.PGSSLMODE || (root === "system" ? "verify-full" : "prefer");
  const modes = MODES_TO_TRY.get(mode);
  if (!modes)
    throw new StartupError(`sslmode must be one of ${[...MODES_TO_TRY.keys()].join(", ")}, but is "${mode}".`);
  if (mode === "verify-ca" && !root)
    throw new StartupError("sslmode=verify-ca needs sslrootcert, the file with the authority's certificate.");
  if (root === "system" && mode !== "verify-full")
    throw new StartupError(`sslrootcert=system needs sslmode=verify-full, not ${mode}.`);
  const sslrootcert = root === "system" ? "" : root;
  return modes.map((sslmode) => withParameters(url, { uselibpqcompat: "true", sslmode, sslrootcert }));
}
