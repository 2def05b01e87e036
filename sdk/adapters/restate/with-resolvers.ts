// Restate's SDK calls Promise.withResolvers, which Node has only from version 22.

function withResolvers(): object {
  const resolvers = {};
  const promise = new Promise((resolve, reject) => Object.assign(resolvers, { resolve, reject }));
  return { ...resolvers, promise };
}

export function supplyWithResolvers(): void {
  if (!("withResolvers" in Promise))
    Object.defineProperty(Promise, "withResolvers", { value: withResolvers, writable: true, configurable: true });
}
