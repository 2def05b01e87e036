import { END, type PayloadOf, pipeline, z } from "holdshort";

type Same<A, B> = [A, B] extends [B, A] ? (0 extends 1 & A ? false : true) : false;
const same = <A, B>(_proof: Same<A, B>) => {};

const base = pipeline("flow", {
  input: z.object({ text: z.string(), day: z.string().optional() }),
  reducers: { notes: "append", facts: "merge", cost: "sum" },
  migrate: { from: "1", patch: [{ op: "move", from: "/body", path: "/text" }], stages: { old: "news" } },
});

const research = base.parallel("research", {
  news: {
    input: z.object({ day: z.coerce.date() }),
    output: z.object({ notes: z.array(z.string()), tier: z.enum(["hot", "cold"]), maybe: z.number().optional() }),
    retries: 2,
    run: async ({ day, text }) => ({ notes: [text, day.toISOString()], tier: "hot" }),
  },
  crm: { run: async ({ text }, step) => ({ notes: text.length, facts: { id: step.sessionId }, cost: 1 }) },
  web: { hold: { at: "after", when: z.object({}) }, run: () => ({ facts: { visits: 3 }, cost: 2 }) },
  quiet: { run: () => {} },
});
type Research = PayloadOf<typeof research>;
same<Research["notes"], (string | number)[]>(true);
same<Research["facts"], { id: string; visits: number }>(true);
same<Research["cost"], number>(true);
same<Research["tier"], "hot" | "cold">(true);
same<Research["maybe"], number | undefined>(true);
research.work({ stages: ["news", "quiet"] });

const bare = base.parallel("bare", {
  a: { run: ({ text }) => ({ a: text }) },
  b: { run: async (_, s) => ({ b: s.attempt }) },
});
same<Pick<PayloadOf<typeof bare>, "a" | "b">, { a: string; b: number }>(true);

const routed = base
  .stage("route", { next: ["small", "large"], run: ({ text }, step) => step.next(text ? "small" : "large") })
  .stage("small", { next: ["judge"], run: () => ({ price: 1, coupon: "c" }) })
  .stage("large", {
    run: (input) => {
      same<keyof typeof input, "text" | "day">(true);
      return { price: 2 };
    },
  })
  .stage("judge", {
    next: ["route", "send", END],
    run: (input, step) => {
      same<typeof input.price, number>(true);
      same<typeof input.coupon, string | undefined>(true);
      step.next(END);
      return { fair: true };
    },
  })
  .stage("send", { writes: ["sent"], systems: ["crm"], run: ({ fair }) => ({ sent: fair }) });
same<PayloadOf<typeof routed>["fair"], boolean>(true);
same<PayloadOf<typeof routed>["sent"], boolean | undefined>(true);

const gated = base
  .stage("pay", { hold: { at: "before", onDeny: "tell", show: ["/text"] }, run: () => ({ paid: 1 }) })
  .stage("book", { hold: { at: "after", onDeny: END }, run: ({ paid }) => ({ booked: paid + 1 }) })
  .stage("tell", {
    run: async ({ paid }, step) => {
      same<typeof paid, number | undefined>(true);
      const plain = await step.approve("Send?", { to: "a" });
      same<typeof plain, { to: string } | null>(true);
      const parsed = await step.approve("How many?", "3", { schema: z.string().transform(Number) });
      same<typeof parsed, number | null>(true);
      return { told: true };
    },
  });
same<PayloadOf<typeof gated>["told"], boolean | undefined>(true);
