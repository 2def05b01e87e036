// A masked value reaches a stage as a text that means nothing. These find out whether the stage made anything of it.

import { isMasked } from "../../core/cases/checks.ts";
import { childPointer } from "../../core/json/pointer.ts";
import type { Stage, Step } from "../pipeline/stage.ts";

/** `quoted`: it went into a text. `inspected`: the stage looked into it, or reckoned with it. */
export type Use = "quoted" | "inspected";

type StandIn = (mask: string, path: string) => unknown;

/** The stage, with `standIn` asked for each masked value that it reads of its input, its context or an effect's result. */
export function withStandIns(stage: Stage, standIn: StandIn): Stage {
  function plant<Value>(value: Value, path: string): Value {
    if (typeof value !== "object" || value === null) return value;
    for (const [key, inner] of Object.entries(value)) {
      const at = childPointer(path, key);
      if (!isMasked(inner)) plant(inner, at);
      else if (!Object.isFrozen(value)) {
        const set = (next: unknown) => Object.defineProperty(value, key, { value: next, writable: true });
        Object.defineProperty(value, key, { get: () => standIn(inner, at), set });
      }
    }
    return value;
  }
  const run: Stage["run"] = (input, step) => {
    const effect: Step["effect"] = (name, act, options) => {
      const path = childPointer("/effects", name);
      const result = step.effect(name, act, options).then((value) => plant({ result: value }, path).result);
      result.catch(() => {});
      return result;
    };
    return stage.run(plant(input, ""), { ...step, effect, userContext: plant(step.userContext, "/user_context") });
  };
  return { ...stage, run };
}

/** Can be copied and passed on unnoticed, as the mask could, and tells of anything else that is done with it. */
export function tripwire(mask: string, tell: (use: Use) => void): unknown {
  const asText = (hint: string): string => {
    tell(hint === "number" ? "inspected" : "quoted");
    return mask;
  };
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
