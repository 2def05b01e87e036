/** Its built-in type, such as `Date`. Unlike `instanceof`, this holds across the edge of a sandbox. */
export function typeName(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** An object of no class. One of another realm, such as a sandbox, has a prototype of its own. */
export function isPlain(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  const prototype: object | null = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** What a value is, if JSON would write it as `{}`, as `null` or not at all. Its contents and any `toJSON` are not looked at. */
export function lostInJson(value: unknown): string | undefined {
  if (typeof value === "function" || typeof value === "symbol") return `A ${typeof value}`;
  if (typeof value !== "object" || value === null || Array.isArray(value) || isPlain(value)) return undefined;
  const prototype: object = Object.getPrototypeOf(value);
  const tag = typeName(value);
  const isItsFields = tag === "Object" && Object.keys(value).length > 0 && !hidesFields(prototype);
  return isItsFields ? undefined : `An instance of ${prototype.constructor?.name || tag}`;
}

/** Whether its class keeps private fields and shows them through getters, which JSON leaves out. */
function hidesFields(prototype: object | null): boolean {
  if (prototype === null || Object.getPrototypeOf(prototype) === null) return false;
  const members = Object.values(Object.getOwnPropertyDescriptors(prototype));
  return members.some(({ get }) => String(get).includes(".#")) || hidesFields(Object.getPrototypeOf(prototype));
}
