export { approve, type CallToApprove, type CallVerdict } from "./langgraph/approve.ts";
export { type ResumableGraph, type ResumeOptions, resumeGraph } from "./langgraph/resume.ts";
export { HoldshortSaver, type HoldshortSaverOptions } from "./langgraph/saver.ts";
export { watchGraph } from "./langgraph/watch.ts";
