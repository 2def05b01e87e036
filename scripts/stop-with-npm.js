// npm hands SIGTERM to its shell, and some shells die without passing it on. The orphaned server would
// keep the port and the data folder.
const parent = process.ppid;
const watch = setInterval(() => {
  if (process.ppid === parent) return;
  clearInterval(watch);
  process.kill(process.pid, "SIGTERM");
}, 250).unref();
