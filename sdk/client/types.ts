import type { ExactNumber, Json, JsonObject } from "../../core/json/json.ts";
import type { Fetch } from "../platform/fetch.ts";

export type Numbers = "native" | "exact";

export interface Patience {
  /** How long to keep repeating a request after it first fails. Default 30 s; 2 s until the server has been reached. */
  retryForMs?: number;
  /** How long one attempt may go unanswered. Default 60 s. */
  timeoutMs?: number;
}

export interface ClientOptions<Mode extends Numbers = "native"> extends Patience {
  /** Default: HOLDSHORT_URL, or http://127.0.0.1:4100. */
  url?: string;
  /** Default: HOLDSHORT_API_KEY. */
  apiKey?: string;
  /** Who the timeline names for this client's edits and decisions. */
  actor?: string;
  /** `native` gives numbers, and bigints past 2^53. `exact` gives an ExactNumber where a number would be respelled. */
  numbers?: Mode;
  /** Sends every request. Default: undici on Node, which follows the proxy variables, and elsewhere the global `fetch`. */
  fetch?: Fetch;
}

export interface CallOptions extends Patience {
  signal?: AbortSignal;
  /** Default: a new one for each call. Give your own to make a write safe to repeat from another process. */
  idempotencyKey?: string;
}

export interface WaitOptions extends CallOptions {
  /** How many seconds to wait, which may be Infinity. Default 30. */
  timeout?: number;
}

/** A wire type as users read it by default. */
export type Native<T> = T extends ExactNumber
  ? bigint
  : T extends readonly (infer Item)[]
    ? Native<Item>[]
    : T extends object
      ? { [Key in keyof T]: Native<T[Key]> }
      : T;

export type Read<T, Mode extends Numbers> = Mode extends "exact" ? T : Native<T>;

/** A wire type as users write it: where it holds their own data, it takes whatever can be written as JSON. */
export type Written<T> = [Json] extends [T] ? unknown : WrittenPart<T>;

type WrittenPart<T> = T extends readonly (infer Item)[]
  ? readonly Written<Item>[]
  : T extends object
    ? [string, JsonObject] extends [keyof T, T]
      ? object
      : { [Key in keyof T]: Written<T[Key]> }
    : T;
