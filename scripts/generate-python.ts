// Writes the Python package's types and routes from the OpenAPI document.
import { writeFileSync } from "node:fs";
import { generatedFiles } from "./python/routes.ts";

for (const [file, text] of generatedFiles()) writeFileSync(file, text);
