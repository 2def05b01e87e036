import { createHash, randomBytes, randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { COMPANIES, type Company } from "./companies.ts";

export interface DirectoryRecord {
  industry?: string;
  employees: number;
  country?: string;
  country_code?: string;
  contact: { office: string; phone?: string };
  score: number | string;
}

class RateLimitError extends Error {}
class ChatError extends Error {}

const THROTTLED_CALLS = 3;

/** Stand-ins for a company directory, a CRM, payments and a chat, with the faults that real ones have. */
export class Services {
  /** How many more calls about each domain will be turned away. */
  readonly #throttled = new Map<string, number>();
  readonly #chatDown = new Set<string>();

  /** Begins the passing trouble that this company's lead runs into. */
  disrupt({ domain, quirk }: Company): void {
    if (quirk === "throttled") this.#throttled.set(domain, THROTTLED_CALLS);
    if (quirk === "chat outage") this.#chatDown.add(domain);
  }

  async lookUp(domain: string, signal: AbortSignal): Promise<DirectoryRecord> {
    await latency(signal);
    const refusals = this.#throttled.get(domain) ?? 0;
    if (refusals > 0) {
      this.#throttled.set(domain, refusals - 1);
      throw new RateLimitError(`Directory answered 429: ${randomInt(61, 99)} of 60 calls a minute (${requestId()})`);
    }
    const company = find(domain);
    if (!company) throw new Error(`Directory answered 404: no company at "${domain}" (${requestId()})`);
    const { industry, employees, country, quirk } = company;
    const score = Math.min(99, Math.round(22 * Math.log10(employees)));
    return {
      industry: quirk === "no industry" ? undefined : industry,
      employees,
      ...(quirk === "renamed key" ? { country_code: country } : { country }),
      contact: {
        office: "Head office",
        ...(quirk !== "unlisted phone" && { phone: `+1 312 555 0${100 + (digits(domain) % 100)}` }),
      },
      score: quirk === "old record" ? String(score) : score,
    };
  }

  async findAccount(domain: string, signal: AbortSignal): Promise<string | null> {
    await latency(signal);
    return find(domain)?.quirk === "in the CRM" ? `ACC-${digits(domain)}` : null;
  }

  /** The same idempotency key gives the same lead. */
  async createLead(idempotencyKey: string): Promise<{ id: string }> {
    await latency();
    return { id: `LEAD-${digits(idempotencyKey)}` };
  }

  async refund(idempotencyKey: string, amount: number): Promise<{ id: string; amount: number }> {
    await latency();
    return { id: `REF-${digits(idempotencyKey)}`, amount };
  }

  async reply(idempotencyKey: string): Promise<{ id: string }> {
    await latency();
    return { id: `msg-${digits(idempotencyKey)}` };
  }

  async announce(domain: string, channel: string): Promise<{ id: string; channel: string }> {
    await latency();
    if (this.#chatDown.delete(domain)) throw new ChatError(`Chat answered 502 Bad Gateway (${requestId()})`);
    return { id: `msg-${randomInt(100_000, 999_999)}`, channel };
  }
}

function find(domain: string): Company | undefined {
  return COMPANIES.find((company) => company.domain === domain);
}

function latency(signal?: AbortSignal): Promise<void> {
  return sleep(randomInt(20, 120), undefined, { signal });
}

function requestId(): string {
  return `request ${randomInt(10, 99)}${randomBytes(3).toString("hex")}`;
}

function digits(seed: string): number {
  return 10_000 + (createHash("sha256").update(seed).digest().readUInt32BE() % 90_000);
}
