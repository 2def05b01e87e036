import { defineConfig } from "prisma/config";

// Naming any file as the engine keeps the CLI from downloading one; `generate` never runs it.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;

export default defineConfig({ schema: "prisma/schema.prisma" });
