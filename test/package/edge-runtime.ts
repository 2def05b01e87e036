import { runInNewContext } from "node:vm";
import { build } from "esbuild";

const WEB_GLOBALS = `AbortController AbortSignal ArrayBuffer Blob DOMException Event EventTarget Headers ReadableStream
  Request Response TextDecoder TextDecoderStream TextEncoder TextEncoderStream TransformStream URL URLSearchParams
  Uint8Array WritableStream atob btoa console crypto performance queueMicrotask`.split(/\s+/);

// As on the web, a timer is a number, with no `unref` or `refresh`.
const TIMERS = {
  setTimeout: (...args) => Number(setTimeout(...args)),
  setInterval: (...args) => Number(setInterval(...args).unref()),
  clearTimeout,
  clearInterval,
};

/** esbuild fails if anything that the file leads to imports a Node built-in. */
export async function bundleForEdge(file: string, platform: "browser" | "neutral", conditions: string[]) {
  const { outputFiles } = await build({
    ...{ entryPoints: [file], bundle: true, write: false, format: "iife", globalName: "program", logLevel: "silent" },
    ...{ platform, conditions, mainFields: ["browser", "module", "main"] },
  });
  return outputFiles[0].text;
}

/** Gives the bundle's exports, run with no `process`, `Buffer`, `require` or `eval`. It has `fetch` only if given. */
export function runOnEdge(code: string, more: object) {
  const globals = { ...Object.fromEntries(WEB_GLOBALS.map((name) => [name, globalThis[name]])), ...TIMERS, ...more };
  // Node's own structuredClone would give objects of another realm.
  const preamble =
    "globalThis.self = globalThis; globalThis.structuredClone = (value) => JSON.parse(JSON.stringify(value));";
  return runInNewContext(`${preamble}\n${code}\nprogram`, globals, { contextCodeGeneration: { strings: false } });
}
