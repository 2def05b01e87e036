import { createClient, type ExactNumber, type PayloadOf, pipeline, z } from "holdshort";

type Same<A, B> = [A, B] extends [B, A] ? (0 extends 1 & A ? false : true) : false;
const same = <A, B>(_proof: Same<A, B>) => {};
const user_context = { user_id: "u-7", originating_task: "qualify", attempt: 3 };

const leads = pipeline("leads", {
  input: z.object({ text: z.string(), locale: z.string().default("en") }),
  reducers: { notes: "append", facts: "merge" },
})
  .stage("extract", {
    output: z.object({
      company: z.object({ name: z.string(), size: z.number() }),
      email: z.string().optional(),
      tier: z.enum(["hot", "cold"]),
    }),
    run: async () => ({ company: { name: "Acme", size: 3 }, tier: "hot" }),
  })
  .stage("note", { run: async ({ locale }) => ({ notes: locale, facts: { a: 1 }, seen: new Date() }) })
  .stage("silent", { run: () => {} })
  .stage("sync", { output: z.object({ kind: z.literal("a") }), run: ({ text }) => ({ kind: "a", text }) })
  .stage("never", {
    output: z.object({ rank: z.number() }),
    run: async () => {
      throw new Error("always");
    },
  })
  .stage("write", {
    input: z.object({
      email: z.string(),
      company: z.object({ name: z.string().transform((name) => name.length) }),
      seen: z.coerce.date(),
      limit: z.number().default(3),
      extra: z.string().optional(),
    }),
    async run(input, step) {
      same<typeof input.email, string>(true);
      same<typeof input.company, { name: number; size: number }>(true);
      same<typeof input.seen, Date>(true);
      same<typeof input.limit, number>(true);
      same<typeof input.tier, "hot" | "cold">(true);
      const allowed = await step.ask("Send?");
      same<typeof allowed, boolean>(true);
      const answer = await step.ask("How much?", { schema: z.object({ amount: z.number() }) });
      same<typeof answer, { amount: number } | null>(true);
      const sent = await step.effect("send", async (key) => ({ id: key }), { ref: ({ id }) => id });
      return { notes: [sent.id], facts: { b: true }, text: 5 };
    },
  });

type Final = PayloadOf<typeof leads>;
same<Final["notes"], string[]>(true);
same<Final["facts"], { a: number; b: boolean }>(true);
same<Final["seen"], string>(true);
same<Final["text"], number>(true);
same<Final["email"], string | undefined>(true);

const started = await leads.start({ text: "hello" }, { user_context });
same<typeof started.payload, { text: string; locale: string }>(true);
leads.work({ stages: ["extract", "write"] });

pipeline("open", { input: z.looseObject({ known: z.string() }) })
  .stage("first", { input: z.object({ anything: z.number() }), run: ({ anything }) => ({ twice: anything * 2 }) })
  .stage("second", { run: ({ known, twice }) => ({ line: known.repeat(twice) }) });

pipeline("either")
  .stage("choose", { run: () => (Math.random() > 0.5 ? { won: 1 } : { lost: "x" }) })
  .stage("read", { input: z.object({ won: z.number() }), run: ({ won }) => ({ more: won + 1 }) });

interface Finding {
  id: bigint;
}
const finding: Finding = { id: 1n };
const client = createClient();
const session = await client.sessions.start({ user_context, payload: finding });
await client.sessions.step(session, { agent: "a", status: "passed", output: finding });
await client.sessions.change(session, { patch: [{ op: "add", path: "/id", value: 2n }] });
for await (const review of client.reviews.list({ status: "open" })) review.title.trim();
const exact = await createClient({ numbers: "exact" }).sessions.get("s");
same<Extract<typeof exact.payload.id, ExactNumber | bigint>, ExactNumber>(true);
