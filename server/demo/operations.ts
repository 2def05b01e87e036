import { operation } from "../http/operation.ts";
import { wholeServer } from "../http/scope.ts";
import { demoStatus, removeDemo, startDemo } from "./demo.ts";

export const demo = {
  status: operation({
    permission: "view",
    scope: wholeServer(),
    method: "GET",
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
