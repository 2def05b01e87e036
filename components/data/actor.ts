import { preference } from "@/components/data/preference.ts";

/** The name that this person's changes carry on the timeline. */
export const { read: readActor, write: writeActor, useValue: useActor } = preference("holdshort.actor", "operator");
