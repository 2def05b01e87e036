import { useLink } from "../link.ts";
import { stories } from "../stories.ts";
import { onPython } from "./bridge.ts";

onPython("Stories: requires_approval, in OpenAI Agents", "3.10", "openai_agents", (api, act) =>
  stories("requires_approval", api, useLink(api), {
    start: act("start"),
    resume: act("resume"),
    reportsTokensLate: true,
    runaway: "completed",
    staysAlive: true,
    cannot: { fail: "It wraps one function, and knows of no run around it", new_message: "It knows of no messages" },
  }),
);
