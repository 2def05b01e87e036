import { type Pipeline, pipeline, type Shape, z } from "../../sdk/index.ts";
import type { Enquiry } from "./enquiries.ts";
import type { Services } from "./services.ts";

export const LEADS_PIPELINE = "demo-leads";

export type Leads = Pick<Pipeline<Shape & { start: Enquiry["payload"] }>, "start" | "work" | "client">;

const LARGE_DEAL_SEATS = 500;
const HOT_SCORE = 60;

export function leadsPipeline(url: string, services: Services, apiKey?: string): Leads {
  return pipeline(LEADS_PIPELINE, {
    url,
    apiKey,
    version: "2",
    description: "Qualifies a sales enquiry and writes it to the CRM",
    input: z.object({
      company: z.string(),
      email: z.string(),
      website: z.url(),
      message: z.string(),
      contact: z.object({ phone: z.string() }),
    }),
  })
    .stage("extract", {
      description: "Reads the contact and the request out of the enquiry",
      output: z.object({
        email: z.email("is not an email address"),
        domain: z.string(),
        seats: z.int().positive(),
        wants: z.enum(["pricing", "demo", "trial"]),
      }),
      run: ({ email, website, message }) => ({
        email: email.trim().toLowerCase(),
        domain: new URL(website).hostname.replace(/^www\./, ""),
        seats: Number(/(\d+) (?:seats|users)/.exec(message)?.[1] ?? 1),
        wants: (["demo", "trial"] as const).find((word) => message.includes(word)) ?? "pricing",
      }),
    })
    .stage("enrich", {
      description: "Looks the company up in a directory",
      input: z.object({ domain: z.string() }),
      // As loose as the directory itself, which is why the handoff to `write` can break.
      output: z.object({
        industry: z.string().optional(),
        employees: z.int(),
        country: z.string().optional(),
        // It replaces the contact that came with the enquiry, phone and all.
        contact: z.object({ office: z.string(), phone: z.string().optional() }),
        score: z.union([z.number(), z.string()]),
      }),
      retries: 2,
      backoff: { initialMs: 200 },
      timeoutMs: 30_000,
      run: ({ domain }, step) => services.lookUp(domain, step.signal),
    })
    .stage("write", {
      description: "Creates the lead in the CRM and tells the sales team",
      input: z.object({
        email: z.email(),
        industry: z.string().min(1),
        country: z.string(),
        contact: z.object({ phone: z.string() }),
        score: z.number().min(0).max(100),
      }),
      output: z.object({
        crm: z.object({ lead_id: z.string(), account_id: z.string().nullable(), team: z.string() }),
        rating: z.enum(["hot", "warm"]),
      }),
      timeoutMs: 30_000,
      run: async ({ company, domain, email, industry, seats, score }, step) => {
        const data = { company, email, industry, seats, score };
        let account = await services.findAccount(domain, step.signal);
        if (account) {
          const title = `"${company}" is already in the CRM as ${account}. Add this lead to that account?`;
          if (!(await step.ask(title, { data, key: "account" }))) account = null;
        }
        let team = "inbound";
        if (seats >= LARGE_DEAL_SEATS) {
          const schema = z.object({ team: z.enum(["enterprise", "public-sector", "inbound"]) });
          const title = `"${company}" asks for ${seats} seats. Which team should take it?`;
          team = (await step.ask(title, { data, schema, key: "team" }))?.team ?? team;
        }
        const lead = await step.effect("crm.create_lead", (key) => services.createLead(key), { ref: ({ id }) => id });
        await step.effect("chat.announce", () => services.announce(domain, `#sales-${team}`), { ref: ({ id }) => id });
        return { crm: { lead_id: lead.id, account_id: account, team }, rating: score >= HOT_SCORE ? "hot" : "warm" };
      },
    });
}
