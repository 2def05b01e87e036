import { allOurs } from "../../core/protocol/contents.ts";
import { operation } from "../http/operation.ts";
import { wholeServer } from "../http/scope.ts";
import type { DemoStatus } from "./demo.ts";
import { demoStatus, removeDemo, startDemo } from "./demo.ts";

export const demo = {
  status: operation({
    permission: "view",
    scope: wholeServer(),
    method: "GET",
    answer: allOurs<DemoStatus>(),
    handle: ({ runtime }) => demoStatus(runtime),
  }),
  start: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "POST",
    handle: ({ runtime }) => startDemo(runtime),
  }),
  remove: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "POST",
    handle: ({ runtime, caller }) => removeDemo(runtime, caller),
  }),
};
