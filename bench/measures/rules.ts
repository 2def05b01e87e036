import type { Rule } from "../../core/protocol/admin/rule.ts";
import type { RuleOutcome } from "../../core/protocol/constants.ts";
import { createClient } from "../../sdk/index.ts";
import { alternate, divided, type Figure, median, milliseconds, typical } from "../figures.ts";
import type { Rig } from "../rig.ts";

const RULES = 100;

interface Timed {
  time(amount: number): Promise<number>;
  stop(): Promise<unknown>;
}

/** Every rule's `match` fits, so each condition is judged, and only the last is met. */
function rulesEndingIn(then: Rule["then"]): Rule[] {
  return Array.from({ length: RULES }, (_, place) => {
    const isLast = place === RULES - 1;
    const amount = { type: "number", minimum: isLast ? 0 : 1000 * (place + 1), maximum: 1000 * (place + 2) };
    return {
      name: `rule ${place}`,
      match: { call: "refund" },
      when: { properties: { amount, currency: { enum: ["EUR", "USD"] } } },
      then: isLast ? then : { team: `team ${place}` },
    };
  });
}

/** A server of its own under these rules, and a way to time the opening of one review there. */
async function serving(rig: Rig, saved: Rule[], expected: RuleOutcome | undefined): Promise<Timed> {
  const { server, stop } = await rig.install();
  const client = createClient({ url: server.url });
  await client.rules.set({ rules: saved });
  async function open(amount: number): Promise<void> {
    const call = { name: "refund", arguments: { amount, currency: "EUR", order: `A-${amount}` } };
    const { ruling } = await client.reviews.create({ title: "Refund?", call });
    if (ruling?.outcome !== expected) throw new Error(`The rules made ${ruling?.outcome} of a review`);
  }
  return { stop, time: (amount) => milliseconds(() => open(amount)) };
}

export async function rules(rig: Rig): Promise<Figure[]> {
  const servers = {
    none: await serving(rig, [], undefined),
    routed: await serving(rig, rulesEndingIn({ team: "finance", due_in_ms: 3_600_000 }), "routed"),
    decided: await serving(rig, rulesEndingIn({ action: "approve", daily_cap: 1_000_000 }), "decided"),
  };
  // They take turns review by review, since a slow spell of the machine is larger than what is measured.
  const round = (): Promise<Record<keyof typeof servers, number[]>> => {
    let amount = 0;
    const next = (name: keyof typeof servers) => (): Promise<number> => servers[name].time(amount++ % 1000);
    return alternate(rig.quick ? 150 : 500, { none: next("none"), routed: next("routed"), decided: next("decided") });
  };
  const rounds: Awaited<ReturnType<typeof round>>[] = [];
  try {
    while (rounds.length <= rig.rounds) rounds.push(await round());
  } finally {
    await Promise.all(Object.values(servers).map(({ stop }) => stop()));
  }
  const medians = (name: keyof typeof servers): number[] => rounds.slice(1).map((times) => median(times[name]));
  const [none, routed, decided] = [medians("none"), medians("routed"), medians("decided")];
  return [
    {
      id: "rules_100",
      title: "opening a review under 100 rules, against none",
      ratios: divided(routed, none),
      detail: `${typical(routed, "ms")} against ${typical(none, "ms")}`,
      must: { atMost: 1.2 },
    },
    {
      id: "rules_100_deciding",
      title: "the same where the last rule also decides it",
      ratios: divided(decided, none),
      detail: typical(decided, "ms"),
    },
  ];
}
