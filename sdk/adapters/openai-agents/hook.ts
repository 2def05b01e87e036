import type { Agent, RunContext, Tool } from "@openai/agents";
import { type CallSite, here, type Scope } from "../tool-calls/scope.ts";

/** Whose turn it is in each scope. A model is not told. */
export const turnOf = new WeakMap<Scope, { agent: Agent; runContext: RunContext; tools: Tool[] }>();

const hooked = new WeakMap<object, Set<PropertyKey>>();

type Arguments<Method> = Method extends (...given: infer Given) => unknown ? Given : never;
type Returned<Method> = Method extends (...given: never) => infer Result ? Result : never;

/**
 * Wraps a method in place, once. Outside a recorded run the method is as it was. The SDK has no other way in: an agent
 * that is called as a tool is hidden in a closure, with a runner of its own.
 */
export function hook<Target extends object, Key extends keyof Target>(
  target: Target,
  key: Key,
  wrapper: (
    original: (...given: Arguments<Target[Key]>) => Returned<Target[Key]>,
    place: CallSite,
    self: Target,
    ...given: Arguments<Target[Key]>
  ) => Returned<Target[Key]>,
): void {
  const keys = hooked.get(target) ?? new Set();
  if (keys.has(key)) return;
  hooked.set(target, keys.add(key));
  const method = target[key] as (...given: Arguments<Target[Key]>) => Returned<Target[Key]>;
  target[key] = function (this: Target, ...given: Arguments<Target[Key]>): Returned<Target[Key]> {
    const place = here.getStore();
    return place
      ? wrapper((...passed) => method.apply(this, passed), place, this, ...given)
      : method.apply(this, given);
  } as Target[Key];
}
