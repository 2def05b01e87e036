interface Storage<Value> {
  run<Result>(value: Value, work: () => Result): Result;
  getStore(): Value | undefined;
}

type StorageClass = new <Value>() => Storage<Value>;

/** The runtime's own AsyncLocalStorage, found on first use so that a runtime without one can still load the SDK. */
export class AsyncLocalStorage<Value> implements Storage<Value> {
  #storage: Storage<Value> | undefined;

  run<Result>(value: Value, work: () => Result): Result {
    return this.#own().run(value, work);
  }

  /** This throws too where there is none, so that a run is refused as it starts and not inside its first tool. */
  getStore(): Value | undefined {
    return this.#own().getStore();
  }

  #own(): Storage<Value> {
    this.#storage ??= new (runtimesOwn())<Value>();
    return this.#storage;
  }
}

/** Vercel's edge runtime has it as a global. Node, Bun, Deno and Cloudflare's Workers have it as a built-in module. */
function runtimesOwn(): StorageClass {
  const found =
    (globalThis as { AsyncLocalStorage?: StorageClass }).AsyncLocalStorage ??
    globalThis.process?.getBuiltinModule?.("node:async_hooks")?.AsyncLocalStorage;
  if (found) return found;
  throw new Error(
    "This adapter needs AsyncLocalStorage, which this runtime does not offer. On Cloudflare Workers, turn on " +
      "`nodejs_compat`. Elsewhere, set `globalThis.AsyncLocalStorage` to an implementation of it.",
  );
}
