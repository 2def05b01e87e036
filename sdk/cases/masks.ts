// A masked value reaches a stage as a text that means nothing. This finds out whether the stage made anything of it.

import { isMasked, masksIn } from "../../core/cases/checks.ts";
import type { Json } from "../../core/json/json.ts";
import { childPointer, parentPointer, parsePointer, valueAt } from "../../core/json/pointer.ts";
import { stringifyJson } from "../../core/json/text.ts";
import type { RecordedStep } from "../../core/protocol/reviews/case.ts";
import type { Stage, Step } from "../pipeline/stage.ts";
import type { Rerun } from "../replay/rerun.ts";
import { comparesByName } from "./comparisons.ts";

/** `inspected`: the result is worked out from it. `read`: the stage may have done no more than pass it on. */
export type Use = "read" | "inspected";

/** No stage asks for this key by its name, so one that reads it is reading them all. */
const BAIT = "(masked)";
/** These take a text to look into it. Only the stack tells them from a template, which takes one in the same way. */
const PARSER = /^\s+at (?:RegExp\.|parseInt |parseFloat |new Date )/;

interface Watcher {
  /** Gives what the stage gets for a text that is a mask or quotes one. */
  read(text: string, path: string): unknown;
  /** The object at this path is copied or gone through as a whole. */
  copied?(path: string): void;
  /** The input's schema has made something else of this mask. */
  parsed?(path: string): void;
}

/** Runs a stage, and says what it did with each masked value that it read. */
export async function watchingMasks(
  stage: Stage,
  step: RecordedStep,
  run: (stage: Stage) => Promise<Rerun>,
): Promise<Rerun & { uses: Map<string, Use> }> {
  const uses = new Map<string, Use>();
  if (masksIn(step as Json).length === 0) return { ...(await run(stage)), uses };
  const note = (path: string, use: Use): unknown => uses.get(path) === "inspected" || uses.set(path, use);

  const read = new Map<string, string>();
  const ran = await run(
    watched(stage, step, {
      read(text, path) {
        read.set(path, text);
        return text;
      },
      parsed: (path) => note(path, "inspected"),
    }),
  );
  if (read.size === 0) return { ...ran, uses };

  // A tripwire is no text, and would itself change the result. So it gets a run of its own, whose result is dropped.
  const inBulk = new Set<string>();
  await run(
    watched(stage, step, {
      read: (text, path) => (isMasked(text) ? tripwire(text, (use) => note(path, use)) : text),
      copied: (path) => {
        for (const inner of read.keys()) if (parentPointer(inner) === path) inBulk.add(inner);
      },
    }),
  );

  // A function that the stage calls may compare it unseen. So a mask that the stage picked out counts as inspected, unless
  // it turns up in the result or may have been meant for something that is not run here, such as an effect's function.
  const { effects, externalIds } = ran.rehearsal;
  const shown = stringifyJson([ran.output, externalIds]);
  const mayBeSent = ran.replayed.status !== "passed" || [...effects, ...step.artifacts, ...step.answers].length > 0;
  for (const [path, text] of read) {
    if (isMasked(text) && comparesByName(stage.run, parsePointer(path).at(-1) ?? "")) note(path, "inspected");
    if (uses.has(path) || inBulk.has(path) || shown.includes(isMasked(text) ? text : stringifyJson(text))) continue;
    note(path, mayBeSent || !isMasked(text) ? "read" : "inspected");
  }
  return { ...ran, uses };
}

/** The stage, with a watcher on its input, its context, and what its effects and questions give it. */
function watched(stage: Stage, { payload }: RecordedStep, watcher: Watcher): Stage {
  function plant<Value>(value: Value, path: string): Value {
    if (typeof value !== "object" || value === null) return value;
    for (const [key, inner] of Object.entries(value)) {
      const at = childPointer(path, key);
      if (typeof inner !== "string") plant(inner, at);
      else if (masksIn(inner).length > 0 && !Object.isFrozen(value)) {
        const set = (next: unknown) => Object.defineProperty(value, key, { value: next, writable: true });
        Object.defineProperty(value, key, { get: () => watcher.read(inner, at), set });
        watchCopies(value, path);
      }
    }
    return value;
  }
  function watchCopies(holder: object, path: string): void {
    const { copied } = watcher;
    const get = (): string => {
      copied?.(path);
      return "";
    };
    if (copied) Object.defineProperty(holder, BAIT, { enumerable: true, configurable: true, get });
  }
  function planted<Result>(coming: Promise<Result>, path: string): Promise<Result> {
    const result = coming.then((value) => plant({ result: value }, path).result);
    result.catch(() => {});
    return result;
  }
  const run: Stage["run"] = (input, step) => {
    for (const { path, mask } of masksIn(payload))
      if (valueAt(payload, path) === mask && valueAt(input as Json, path) !== mask) watcher.parsed?.(path);
    const asking = <Ask extends (...given: never[]) => Promise<unknown>>(ask: Ask) =>
      ((...given) => planted(ask(...given), "/answers")) as Ask;
    const effect: Step["effect"] = (name, act, options) =>
      planted(step.effect(name, act, options), childPointer("/effects", name));
    const userContext = plant(step.userContext, "/user_context");
    return stage.run(plant(input, ""), {
      ...step,
      effect,
      ask: asking(step.ask),
      approve: asking(step.approve),
      userContext,
    });
  };
  return { ...stage, run };
}

/** Can be copied and passed on unnoticed, as the mask could, and tells of anything else that is done with it. */
function tripwire(mask: string, tell: (use: Use) => void): unknown {
  function asText(hint: unknown): string {
    const caller = new Error().stack?.split("\n")[2] ?? "";
    tell(hint === "number" || PARSER.test(caller) ? "inspected" : "read");
    return mask;
  }
  const traps: ProxyHandler<object> = {
    get(_target, key) {
      if (key === Symbol.toPrimitive || key === "toJSON" || key === "toString") return asText;
      if (key in Object.prototype) return undefined;
      const member: unknown = Reflect.get(Object(mask), key);
      if (member !== undefined || key in Number.prototype) tell("inspected");
      return typeof member === "function" ? member.bind(mask) : member;
    },
  };
  return Object.create(new Proxy({}, traps));
}
