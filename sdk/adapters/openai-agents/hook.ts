import type { Agent, RunContext, Tool } from "@openai/agents";
import { type CallSite, here, type Scope } from "../tool-calls/scope.ts";

/** Whose turn it is in each scope. A model is not told. */
export const turnOf = new WeakMap<Scope, { agent: Agent; runContext: RunContext; tools: Tool[] }>();

export const signalOf = new WeakMap<Scope, AbortSignal | undefined>();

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

/** An object with some of its members replaced. Its other methods still run on the object itself. */
export function overlay<Target extends object>(target: Target, members: Partial<Target>): Target {
  return new Proxy(target, {
    get(_, key) {
      if (Object.hasOwn(members, key)) return Reflect.get(members, key);
      const member = Reflect.get(target, key);
      return typeof member === "function" ? member.bind(target) : member;
    },
  });
}
