import type { CallbackSecret } from "../../core/protocol/admin/notification.ts";
import type { Identity } from "../caller.ts";
import type { Runtime } from "../runtime.ts";
import { madeOnce } from "../store/stored-settings.ts";
import { newSigningSecret } from "./messages.ts";

const NAME = "callback_secret";
/** Receivers have this long to change over. */
const OVERLAP_MS = 86_400_000;

interface Secrets {
  current: string;
  previous?: { secret: string; until: string };
}

export async function getCallbackSecret(runtime: Runtime): Promise<CallbackSecret> {
  return toCallbackSecret(await readSecrets(runtime));
}

export async function rotateCallbackSecret(runtime: Runtime, by: Identity): Promise<CallbackSecret> {
  const initial = await readSecrets(runtime);
  const rotated: Secrets = { current: newSigningSecret(), previous: retired(initial) };
  await runtime.stored.set(by, { name: NAME, initial }, rotated, () => "rotated the signing secret of callbacks");
  return toCallbackSecret(rotated);
}

export async function signingSecrets(runtime: Runtime): Promise<string[]> {
  const { current, previous } = await readSecrets(runtime);
  return previous ? [current, previous.secret] : [current];
}

function retired({ current }: Secrets): Secrets["previous"] {
  return { secret: current, until: new Date(Date.now() + OVERLAP_MS).toISOString() };
}

async function readSecrets({ database }: Runtime): Promise<Secrets> {
  const secrets = await madeOnce<Secrets>(database.prisma, NAME, { current: newSigningSecret() });
  return Date.parse(secrets.previous?.until ?? "") > Date.now() ? secrets : { current: secrets.current };
}

function toCallbackSecret({ current, previous }: Secrets): CallbackSecret {
  return { signing_secret: current, previous_until: previous?.until ?? null };
}
