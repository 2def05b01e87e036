export { type ResumableGraph, type ResumeOptions, resumeGraph } from "./langgraph/resume.ts";
export { HoldshortSaver, type HoldshortSaverOptions } from "./langgraph/saver.ts";
