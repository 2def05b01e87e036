import { useLink } from "../link.ts";
import { stories } from "../stories.ts";
import { onPython } from "./bridge.ts";

onPython("Stories: Python's Worker", "3.10", "worker", (api, act) =>
  stories("Python's Worker", api, useLink(api), {
    start: act("start"),
    resume: act("resume"),
    cannot: { answer: "An approval gives a value back, and has no result", new_message: "It knows of no messages" },
  }),
);
