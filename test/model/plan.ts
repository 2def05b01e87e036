import type { Dice } from "../limits/fuzzing/dice.ts";

export const VERSIONS = ["1", "2", "3"];
export const LARGE = 1000;

/** Amounts are small, or a little above LARGE, or text. These take some of each kind of number, and leave the rest. */
export const RULED = { smallestDenied: LARGE + 20, largestApproved: LARGE + 10, largestCall: 15 };
const decides = (name, match, field, bounds, action) => ({
  name,
  match,
  when: { properties: { [field]: { type: "number", ...bounds } } },
  then: { action, daily_cap: 1_000_000 },
});
export const RULES = [
  decides("calls", { call: "refund" }, "sum", { maximum: RULED.largestCall }, "approve"),
  decides("yes", {}, "amount", { maximum: RULED.largestApproved }, "approve"),
  decides("no", {}, "amount", { minimum: RULED.smallestDenied }, "deny"),
];

/**
 * A random pipeline in three versions. A stage has one `id` and a name in each version; `amount` and `text` are the
 * payload's fields, and have a key in each version.
 */
export function randomPlan(dice: Dice) {
  const names = (id) => {
    const second = dice.chance(50) ? `${id}_2` : id;
    return { 1: id, 2: second, 3: dice.chance(30) ? `${id}_3` : second };
  };
  const stage = (id) => ({
    id,
    names: names(id),
    gate: dice.pick([undefined, "before", "after"]),
    conditional: dice.chance(50),
    needsAmount: dice.chance(25),
  });
  const count = 2 + dice.below(3);
  const stages = Array.from({ length: count }, (_, place) => {
    const branches = dice.chance(25) ? [stage(`b${place}x`), stage(`b${place}y`)] : undefined;
    const loopsTo = !branches && dice.chance(20) ? dice.below(place + 1) : undefined;
    const deniesTo = dice.chance(30) ? dice.below(count + 1) : undefined;
    return { ...stage(`s${place}`), branches, loopsTo, deniesTo };
  });
  const all = stages.flatMap((one) => [one, ...(one.branches ?? []).map((branch) => ({ ...branch, fork: one }))]);
  const keys = { amount: names("amount"), text: names("text") };
  const plan = {
    stages,
    keys,
    fourEyes: dice.chance(30),
    /** Undefined for a name that the version lacks. */
    named: (name, version) => all.find((one) => one.names[version] === name),
    /** The step log keeps the names of earlier versions. */
    everNamed: (name) => all.find((one) => Object.values(one.names).includes(name)),
    following: (one, version) => stages[stages.indexOf(one) + 1]?.names[version] ?? "$end",
    onDeny: ({ deniesTo }, version) =>
      deniesTo === undefined ? undefined : (stages[deniesTo]?.names[version] ?? "$end"),
    all,
    /** By version. */
    budgets: {},
  };
  const limit = (most) => (dice.chance(65) ? 1 + dice.below(most) : undefined);
  const someBudget = (steps = limit(6), tokens = limit(400)) => (steps || tokens ? { steps, tokens } : undefined);
  const [isBudgeted, first] = [dice.chance(40), someBudget()];
  const budgets = { 1: first, 2: dice.chance(50) ? first : someBudget(), 3: someBudget() };
  plan.budgets = isBudgeted ? budgets : {};
  return {
    ...plan,
    rules: dice.chance(50) ? RULES : [],
    definitions: VERSIONS.map((version) => definition(plan, version)),
  };
}

function definition(plan, version) {
  const amount = plan.keys.amount[version];
  const when = { required: [amount], properties: { [amount]: { type: "number", minimum: LARGE } } };
  const define = (stage) => ({
    name: stage.names[version],
    ...(stage.gate && {
      hold: { at: stage.gate, ...(stage.conditional && { when }), on_deny: plan.onDeny(stage, version) },
    }),
    ...(stage.needsAmount && { input: { required: [amount] } }),
    ...(stage.branches && { parallel: stage.branches.map(define) }),
    ...(stage.loopsTo !== undefined && {
      next: [plan.stages[stage.loopsTo].names[version], plan.following(stage, version)],
    }),
  });
  const from = String(Number(version) - 1);
  const changed = (things) => things.map((names) => [names[from], names[version]]).filter(([old, now]) => old !== now);
  const migrate = {
    from,
    patch: changed(Object.values(plan.keys)).map(([old, now]) => ({ op: "move", from: `/${old}`, path: `/${now}` })),
    stages: Object.fromEntries(changed(plan.all.map(({ names }) => names))),
  };
  return {
    stages: plan.stages.map(define),
    four_eyes: plan.fourEyes,
    budget: plan.budgets[version],
    ...(version !== "1" && { migrate }),
  };
}
