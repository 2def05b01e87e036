import { existsSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../server/package-root.ts";

/** There are two, since conda-forge cannot solve LangGraph and OpenAI Agents together. */
export const PYTHON_VERSIONS = ["3.10", "3.12"] as const;
export type PythonVersion = (typeof PYTHON_VERSIONS)[number];

/** Where `scripts/python/environments.sh` puts it. */
export const pythonAt = (version: PythonVersion): string =>
  join(packageRoot(), `.programs/python-${version}/bin/python`);

/** The reason why Python's tests cannot run, for `describeUnless`. */
export const missingPython = (): string | false =>
  !PYTHON_VERSIONS.every((version) => existsSync(pythonAt(version))) &&
  "Python's environments are missing: install micromamba, mamba or conda, and run scripts/python/environments.sh";

/** LangGraph is on the newer one. All else runs on the oldest that the package supports. */
export const versionFor = (source: string): PythonVersion =>
  /^\s*(from|import) (holdshort\.)?lang(graph|chain)/m.test(source) ? "3.12" : "3.10";
