import { getHeapStatistics } from "node:v8";
import proxyAddress from "proxy-addr";
import { z } from "zod";
import { DEFAULT_LIMITS, type Limits, MEGABYTE } from "../core/limits.ts";
import { readSignInSettings, type SignInSettings } from "./access/sign-in/settings.ts";
import { hostName } from "./http/origin.ts";
import { StartupError } from "./startup-error.ts";

/** What one process takes on at a time. */
export interface Capacity {
  requests: number;
  /** Long polls and streams. */
  waiting: number;
  bodyBytes: number;
}

export interface Settings {
  limits: Limits;
  capacity: Capacity;
  /** How long a Postgres server may stay silent before it counts as away. */
  databaseTimeoutMs: number | undefined;
  /** Where people reach the server, if that is not the address that it listens on. */
  publicUrl: URL | undefined;
  /** Other names by which programs reach it, in lower case. */
  allowedHosts: string[];
  /** Addresses and ranges whose X-Forwarded-For is believed. */
  trustedProxies: string[];
  logLevel: string;
  signIn: SignInSettings;
  /** It may hold a password. */
  smtpUrl: string | undefined;
  mailFrom: string | undefined;
}

// V8 cannot hold a string of 512 MB, and a commit escapes its text once more.
const megabytes = z.coerce
  .number("must be a number of megabytes")
  .positive("must be above 0")
  .max(200, "must be at most 200");

const count = z.coerce.number("must be a number").int("must be a whole number").positive("must be above 0");

// A body is in memory as text, as values, as an entry and as a statement, and values can be many times their text.
export const HEAP_PER_BODY_BYTE = 16;

const environment = z.object({
  HOLDSHORT_MAX_REQUESTS: count.default(4096),
  HOLDSHORT_MAX_WAITING: count.default(20_000),
  HOLDSHORT_MAX_BODIES_MB: count.optional(),
  HOLDSHORT_DATABASE_TIMEOUT_MS: count
    .min(100, "must be at least 100")
    .max(3_600_000, "must be at most an hour")
    .optional(),
  HOLDSHORT_MAX_REQUEST_MB: megabytes.optional(),
  HOLDSHORT_MAX_PAYLOAD_MB: megabytes.optional(),
  HOLDSHORT_MAX_DEPTH: z.coerce
    .number("must be a number")
    .int()
    .min(8, "must be at least 8")
    .max(1000, "must be at most 1000")
    .optional(),
  HOLDSHORT_PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: "must be an http or https URL", abort: true })
    .refine(
      (text) => new URL(text).href === `${new URL(text).origin}/`,
      "must be a scheme and host alone, with no path",
    )
    .optional(),
  HOLDSHORT_ALLOWED_HOSTS: z
    .string()
    .transform((text) =>
      text
        .split(/[\s,]+/)
        .filter(Boolean)
        .map(hostName),
    )
    .refine(
      (names) => names.every((name) => /^[\w.-]+$/.test(name)),
      "must be host names with commas between, such as holdshort,holdshort.internal",
    )
    .optional(),
  HOLDSHORT_TRUSTED_PROXIES: z
    .string()
    .transform((text) => text.split(",").map((part) => part.trim()))
    .refine(areAddresses, "must be addresses or ranges with commas between, such as 10.0.0.5,192.168.0.0/16")
    .optional(),
  HOLDSHORT_SMTP_URL: z.url({ protocol: /^smtps?$/, hostname: /./, error: "must be an smtp or smtps URL" }).optional(),
  HOLDSHORT_MAIL_FROM: z
    .string()
    .regex(/^[^\r\n]+@[^\r\n]+$/, "must be an email address")
    .optional(),
  HOLDSHORT_LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], "must be debug, info, warn, error or silent")
    .optional(),
});

export function readSettings(variables: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value !== ""));
  const parsed = environment.safeParse(given);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(
      ({ path: [name], message }) =>
        `${String(name)} ${message}${/SMTP_URL|SECRET/.test(String(name)) ? "" : `, but is "${given[String(name)]}"`}`,
    );
    throw new StartupError(`${faults.join(".\n")}.`);
  }
  const set = parsed.data;
  return {
    limits: {
      requestBytes: bytesOf(set.HOLDSHORT_MAX_REQUEST_MB) ?? DEFAULT_LIMITS.requestBytes,
      payloadBytes: bytesOf(set.HOLDSHORT_MAX_PAYLOAD_MB) ?? DEFAULT_LIMITS.payloadBytes,
      depth: set.HOLDSHORT_MAX_DEPTH ?? DEFAULT_LIMITS.depth,
    },
    capacity: {
      requests: set.HOLDSHORT_MAX_REQUESTS,
      waiting: set.HOLDSHORT_MAX_WAITING,
      bodyBytes: bytesOf(set.HOLDSHORT_MAX_BODIES_MB) ?? getHeapStatistics().heap_size_limit / HEAP_PER_BODY_BYTE,
    },
    databaseTimeoutMs: set.HOLDSHORT_DATABASE_TIMEOUT_MS,
    publicUrl: set.HOLDSHORT_PUBLIC_URL === undefined ? undefined : new URL(set.HOLDSHORT_PUBLIC_URL),
    allowedHosts: set.HOLDSHORT_ALLOWED_HOSTS ?? [],
    trustedProxies: set.HOLDSHORT_TRUSTED_PROXIES ?? [],
    smtpUrl: set.HOLDSHORT_SMTP_URL,
    mailFrom: set.HOLDSHORT_MAIL_FROM,
    logLevel: set.HOLDSHORT_LOG_LEVEL ?? "info",
    signIn: readSignInSettings(given),
  };
}

function areAddresses(list: string[]): boolean {
  try {
    proxyAddress.compile(list);
    return true;
  } catch {
    return false;
  }
}

function bytesOf(size: number | undefined): number | undefined {
  return size === undefined ? undefined : Math.floor(size * MEGABYTE);
}
