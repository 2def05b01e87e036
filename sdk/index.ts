export { z } from "zod";
export type { FieldError, Page, Problem } from "../core/protocol/common.ts";
export { ExactNumber, isExactNumber } from "../core/state/json.ts";
export { JsonError, parseJson, stringifyJson } from "../core/state/text.ts";
export { type CallOptions, type Client, type ClientOptions, createClient, type Listing } from "./client.ts";
export { HoldshortError, NonRetryableError } from "./errors.ts";
export type * from "./wire.ts";
