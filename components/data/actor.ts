import { preference } from "@/components/data/preference.ts";

/** The name that this person's changes carry where there is no sign-in. */
export const {
  read: readActor,
  write: writeActor,
  useValue: useChosenName,
} = preference("holdshort.actor", "operator");
