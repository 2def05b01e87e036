import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf } from "../sdk/errors.ts";
import type { Pipeline } from "../sdk/pipeline.ts";

/** Runs a user's JavaScript or TypeScript module. */
export async function importModule(file: string): Promise<Record<string, unknown>> {
  const path = resolve(file);
  if (!existsSync(path)) throw new Error(`There is no file ${file}`);
  const isTypeScript = /\.[cm]?tsx?$/.test(path);
  const tsx = isTypeScript ? (findTsx(path) ?? findTsx(import.meta.url)) : undefined;
  if (tsx) await import(pathToFileURL(tsx).href);
  try {
    return await import(pathToFileURL(path).href);
  } catch (error) {
    // Without tsx it was still worth a try: newer versions of Node run most TypeScript themselves.
    const advice = "\nA TypeScript module needs tsx: run `npm install --save-dev tsx`, or give the compiled file.";
    throw new Error(`Cannot load ${file}: ${messageOf(error)}${isTypeScript && !tsx ? advice : ""}`, { cause: error });
  }
}

function findTsx(from: string): string | undefined {
  try {
    return createRequire(from).resolve("tsx");
  } catch {
    return undefined;
  }
}

/** By its shape, since the module may have its own copy of the SDK. */
export function isPipeline(value: unknown): value is Pipeline {
  return typeof value === "object" && value !== null && "replay" in value && "contract" in value;
}

export interface Exported {
  name: string;
  pipeline: Pipeline;
}

/** A module's pipelines, each once, or only the export that is `wanted`. */
export function pipelinesIn(module: Record<string, unknown>, file: string, wanted?: string): [Exported, ...Exported[]] {
  // A CommonJS module's exports arrive under `default`.
  const nested = typeof module.default === "object" && !isPipeline(module.default) ? module.default : {};
  const exported = Object.entries({ ...nested, ...module }).flatMap(([name, pipeline]) =>
    isPipeline(pipeline) && (wanted ?? name) === name ? [{ name, pipeline }] : [],
  );
  const [first, ...others] = exported.filter(
    (one) => exported.find(({ pipeline }) => pipeline === one.pipeline) === one,
  );
  if (!first) throw new Error(`${file} exports no pipeline${wanted === undefined ? "" : ` as ${wanted}`}`);
  return [first, ...others];
}

/** `owner` is what belongs to that pipeline, as a message names it. */
export function pipelineNamed(exported: Exported[], file: string, name: string | null, owner: string): Pipeline {
  const [match, ...others] = exported.filter(({ pipeline }) => pipeline.name === name);
  if (!match) throw new Error(`${owner} belongs to ${name ?? "no pipeline"}, which ${file} does not export`);
  if (others.length === 0) return match.pipeline;
  const names = [match, ...others].map((one) => one.name).join(", ");
  throw new Error(`${file} has several versions of ${name}. Choose with --export: ${names}`);
}
