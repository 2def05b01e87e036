export { type ResumableGraph, resumeGraph } from "./langgraph/resume.ts";
export { HoldshortSaver, type HoldshortSaverOptions } from "./langgraph/saver.ts";
