import { eventStream, operation } from "../http/operation.ts";
import { wholeServer } from "../http/scope.ts";
import { liveChanges } from "./changes.ts";

export const live = {
  changes: operation({
    permission: "view",
    scope: wholeServer(),
    method: "GET",
    streams: true,
    handle: ({ runtime, signal }) => eventStream(() => liveChanges(runtime, signal())),
  }),
};
