import { config } from "zod";

// Zod would otherwise try `new Function`, which the content security policy forbids and the browser reports.
config({ jitless: true });
