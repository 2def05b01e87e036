import { HoldshortError, type Worker } from "../../sdk/index.ts";
import type { Demo } from "../../server/demo/demo.ts";
import { COMPANIES } from "./companies.ts";
import { enquiryFrom } from "./enquiries.ts";
import { LEADS_PIPELINE, leadsPipeline } from "./leads.ts";
import { TICKETS } from "./orders.ts";
import { Services } from "./services.ts";
import { SUPPORT_PIPELINE, supportPipeline } from "./support.ts";

/** Short, so that a stage cut off by a crash of the server goes on soon after its restart. */
const LEASE_MS = 10_000;

export function createDemo(url: () => string, apiKey?: () => string): Demo {
  const services = new Services();
  let workers: Worker[] | undefined;
  let last: Promise<unknown> = Promise.resolve();

  const inTurn = (action: () => Promise<void>) => (): Promise<void> => {
    const result = last.then(action);
    last = result.catch(() => {});
    return result;
  };

  async function seed(): Promise<void> {
    const support = supportPipeline(url(), services, apiKey?.());
    for (const { payload, options } of TICKETS)
      if (!(await exists(support.client.sessions.get(options.session_id ?? "")))) await support.start(payload, options);

    const leads = leadsPipeline(url(), services, apiKey?.());
    for (const [index, company] of COMPANIES.entries()) {
      const { payload, options } = enquiryFrom(company, index);
      if (await exists(leads.client.sessions.get(options.session_id ?? ""))) continue;
      services.disrupt(company);
      await leads.start(payload, options);
    }
  }

  async function work(): Promise<void> {
    const onError = (error: Error): void => console.error(`The demo's worker: ${error.message}`);
    workers ??= [supportPipeline, leadsPipeline].map((make) =>
      make(url(), services, apiKey?.()).work({ name: "demo-worker", leaseMs: LEASE_MS, onError }),
    );
  }

  return {
    pipelines: [LEADS_PIPELINE, SUPPORT_PIPELINE],
    start: inTurn(() => seed().then(work)),
    resume: inTurn(work),
    stop: inTurn(async () => {
      await Promise.all(workers?.map((worker) => worker.stop({ graceMs: 2000 })) ?? []);
      workers = undefined;
    }),
  };
}

async function exists(reading: Promise<unknown>): Promise<boolean> {
  try {
    await reading;
    return true;
  } catch (error) {
    if (error instanceof HoldshortError && error.code === "not_found") return false;
    throw error;
  }
}
