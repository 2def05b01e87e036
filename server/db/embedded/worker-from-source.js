// A thread does not inherit its parent's TypeScript loader. The built package starts its bundle instead.
import { register } from "tsx/esm/api";

register();
await import("./worker.ts");
