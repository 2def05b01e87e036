import { orders } from "./pipeline.ts";

const [url, name, leaseMs] = process.argv.slice(2);
const worker = orders({ url, actor: name }).work({ name, leaseMs: Number(leaseMs), concurrency: 12 });
console.log("working");
await worker.done;
