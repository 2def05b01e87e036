import { useLink } from "../link.ts";
import { stories } from "../stories.ts";
import { onPython } from "./bridge.ts";

onPython("Stories: LangGraph in Python", "3.12", "langgraph_agent", (api, act) =>
  stories("LangGraph in Python", api, useLink(api), {
    start: act("start"),
    resume: act("resume"),
    stepsPerTurn: 4,
    cannot: { answer: "LangChain's middleware takes no such decision in Python" },
  }),
);
