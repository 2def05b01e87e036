import { takeEarlyRead } from "@/components/api/early-reads.ts";
import type { Problem } from "@/core/protocol/common.ts";

/** Calls a sign-in endpoint. These are outside tRPC, all of which needs a login. */
export async function callAuth<Answer>(endpoint: string, body?: object): Promise<Answer> {
  const sent = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/api/auth/${endpoint}`, sent).catch(() => undefined);
  const answer: unknown = await response?.json().catch(() => undefined);
  if (!response || !answer) throw new Error("The server did not answer. Check that it is running, then try again.");
  if (!response.ok) throw new Error((answer as Problem).detail);
  return answer as Answer;
}

/** A whole new page, so that nothing fetched under the old login stays in memory. */
function goToSignIn(): void {
  location.assign(`/sign-in?next=${encodeURIComponent(location.pathname + location.search)}`);
}

let newLogin: Promise<unknown> | undefined;

export function changePassword(fields: object): Promise<unknown> {
  const changed = callAuth("password", fields);
  newLogin = changed.catch(() => undefined);
  return changed;
}

export const fetchOrSignIn: typeof fetch = async (input, init) => {
  let response = await (takeEarlyRead(String(input)) ?? fetch(input, init));
  // A change of password ends this login a moment before the new cookie arrives.
  if (response.status === 401 && newLogin) response = await newLogin.then(() => fetch(input, init));
  if (response.status === 401) goToSignIn();
  return response;
};
