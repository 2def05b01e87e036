// Zod would otherwise try `new Function`, which the content security policy forbids and the browser reports.
// It reads this when it loads, which on the queue is not until a dialog needs it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
