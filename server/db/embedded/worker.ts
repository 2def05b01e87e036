import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { joinBytes, type WorkerReply, type WorkerRequest, type WorkerSettings } from "./messages.ts";
import { startPostgres } from "./postgres.ts";

const port = parentPort as MessagePort;

/** Ends this thread only. PGlite swallows exceptions, and would carry on with a broken Postgres. */
function stop(reason: string): never {
  port.postMessage({ fatal: reason } satisfies WorkerReply);
  process.exit(1);
}

const stopOnError = (error: Error): never => stop(error.message);
const postgres = await startPostgres((workerData as WorkerSettings).directory, stop).catch(stopOnError);

async function answer(request: WorkerRequest): Promise<void> {
  const chunks: Uint8Array[] = [];
  switch (request.kind) {
    case "connect":
      // There is only one backend, so a new connection would inherit the last one's transaction and statements.
      await postgres.exec("ROLLBACK");
      await postgres.exec("DISCARD ALL");
      break;
    case "exchange":
      // The other raw calls also parse every row, and keep them all.
      await postgres.execProtocolRawStream(request.bytes, {
        syncToFs: false,
        onRawData: (chunk) => chunks.push(chunk.slice()),
      });
      break;
    case "close":
      await postgres.close();
      break;
  }
  const bytes = joinBytes(chunks);
  port.postMessage({ bytes } satisfies WorkerReply, [bytes.buffer]);
}

let previous = Promise.resolve();
port.on("message", (request: WorkerRequest) => {
  previous = previous.then(() => answer(request)).catch(stopOnError);
});
