import type { Rule } from "../../core/protocol/admin/rule.ts";
import { createClient } from "../../sdk/index.ts";
import { alternate, divided, type Figure, median, milliseconds, typical } from "../figures.ts";
import type { Rig } from "../rig.ts";

const RULES = 100;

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

export async function rules({ ours, rounds, quick }: Rig): Promise<Figure[]> {
  const client = createClient({ url: ours.server.url });
  const opening = (saved: Rule[], expected: string | null) => async (): Promise<number> => {
    await client.rules.set({ rules: saved });
    const times: number[] = [];
    for (let amount = 0; amount < (quick ? 150 : 500); amount += 1) {
      const call = { name: "refund", arguments: { amount, currency: "EUR", order: `A-${amount}` } };
      times.push(
        await milliseconds(async () => {
          const { ruling } = await client.reviews.create({ title: "Refund?", call });
          if ((ruling?.outcome ?? null) !== expected) throw new Error(`The rules made ${ruling?.outcome} of a review`);
        }),
      );
    }
    await ours.settle();
    return median(times);
  };
  const { none, routed, decided } = await alternate(rounds, {
    none: opening([], null),
    routed: opening(rulesEndingIn({ team: "finance", due_in_ms: 3_600_000 }), "routed"),
    decided: opening(rulesEndingIn({ action: "approve", daily_cap: 1_000_000 }), "decided"),
  }).finally(() => client.rules.set({ rules: [] }));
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
