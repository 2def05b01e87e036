// A worker process for the tests that kill and freeze one. Arguments: the pipeline, a name, and `stall` or `finish`.
import { once } from "node:events";
import { pipeline, z } from "holdshort";

const [name = "", worker = "", mode] = process.argv.slice(2);

const orders = pipeline(name, { version: "1", input: z.object({ confirm: z.boolean().optional() }) })
  .stage("charge", {
    run: async ({ confirm }, step) => {
      const charge = await step.effect("charge", (key) => {
        console.log(`charged with ${key}`);
        return { by: worker };
      });
      console.log(`key ${step.effectKey} held`);
      if (mode === "stall") {
        await once(step.signal, "abort");
        console.log("aborted");
      }
      const limit = confirm ? await step.ask("Up to how much?", { schema: z.number() }) : null;
      return { charged_by: charge.by, finished_by: worker, limit };
    },
  })
  .stage("ship", { run: () => ({ shipped_by: worker }) });

await orders.register();
const running = orders.work({ name: worker, leaseMs: 3000 });
process.once("SIGTERM", () => running.stop({ graceMs: 0 }));
console.log("ready");
