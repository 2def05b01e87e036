import { allOurs } from "../../core/protocol/contents.ts";
import { eventStream, operation } from "../http/operation.ts";
import { wholeServer } from "../http/scope.ts";
import type { LiveEvent } from "./changes.ts";
import { liveChanges } from "./changes.ts";

export const live = {
  changes: operation({
    permission: "view",
    scope: wholeServer(),
    method: "GET",
    streams: true,
    answer: allOurs<LiveEvent>(),
    handle: ({ runtime, signal }) => eventStream(() => liveChanges(runtime, signal())),
  }),
};
