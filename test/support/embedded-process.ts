// A process for tests to race and kill: `lock FOLDER START_AT` or `write FOLDER ROWS`.
import { setTimeout as sleep } from "node:timers/promises";
import { lockFolder } from "../../server/db/embedded/lock.ts";

const [task, dataDir, amount] = process.argv.slice(2);

if (task === "lock") {
  await sleep(Math.max(0, Number(amount) - Date.now()));
  await lockFolder(dataDir);
  console.log("locked");
  await sleep(120_000);
} else {
  const { openDatabase } = await import("../../server/db/database.ts");
  const database = await openDatabase({ dataDir });
  await database.pool.query("CREATE TABLE numbers (n int)");
  for (let n = 1; n <= Number(amount); n++) {
    await database.pool.query("INSERT INTO numbers VALUES ($1)", [n]);
    console.log(`committed ${n}`);
  }
  await database.close();
}
