import type { Exchange } from "./checker/journal.ts";
import type { Random } from "./random.ts";

export interface Message {
  headers: Record<string, string>;
  body: string;
}

export interface Reply {
  status: number;
  body: string;
  retryAfter?: string;
}

/** A way to break a guarantee from outside the product, to show that the checker notices. */
export interface Sabotage {
  relay?(
    sent: Exchange,
    message: Message,
    forward: (message: Message) => Promise<Reply>,
    random: Random,
  ): Promise<Reply>;
}

function without(body: string, ...fields: string[]): string {
  return body && JSON.stringify(JSON.parse(body, (key, value) => (fields.includes(key) ? undefined : value)));
}

export const SABOTAGES = {
  /** A repeated request is taken for a new one. */
  "strip-keys": {
    relay(_sent, { headers: { "idempotency-key": _key, ...headers }, body }, forward) {
      return forward({ headers, body: without(body, "idempotency_key") });
    },
  },
  /** Nothing tells the server that a step comes from a worker that has lost its lease. */
  "strip-fences": {
    relay: (_sent, { headers, body }, forward) =>
      forward({ headers, body: without(body, "lease_id", "epoch", "base_seq") }),
  },
  /** Half the effects are acknowledged and never forwarded. */
  "false-acks": {
    async relay({ path }, message, forward, random) {
      const swallowed = path.endsWith("/effects") && random.percent(50);
      return swallowed ? { status: 201, body: '{"seq":1,"epoch":0}' } : forward(message);
    },
  },
} satisfies Record<string, Sabotage>;

export type SabotageName = keyof typeof SABOTAGES;
