import { defineConfig } from "prisma/config";

// Naming any file as the engine keeps the CLI from downloading one; `generate` never runs it.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;
// No telemetry.
process.env.CHECKPOINT_DISABLE = "1";

export default defineConfig({ schema: "prisma/schema.prisma" });
