import { preference } from "@/components/api/preference.ts";
import { unnamedOperator } from "@/core/protocol/actors.ts";

const chosen = preference("holdshort.actor", "");
const tag = preference("holdshort.browser", "");
if (typeof window !== "undefined" && tag.read() === "") tag.write(String(10_000 + Math.floor(Math.random() * 90_000)));

export const writeActor = chosen.write;

/** The name that this person's changes carry where there is no sign-in. */
export function readActor(): string {
  return chosen.read() || unnamedOperator(tag.read());
}

export function useChosenName(): string {
  const ownTag = tag.useValue();
  return chosen.useValue() || unnamedOperator(ownTag);
}
