import { fork } from "node:child_process";
import { once } from "node:events";

type Methods = Record<string, (...args: never[]) => Promise<unknown>>;
type Answer = { value?: unknown; error?: string };

export interface Remote<Offered extends Methods> {
  call<Name extends keyof Offered>(name: Name, ...args: Parameters<Offered[Name]>): ReturnType<Offered[Name]>;
  stop(): void;
}

/** Each contender has a process of its own, since LangGraph's and DBOS's async hooks slow every promise in theirs. */
export async function startContender<Offered extends Methods>(name: string, url: string): Promise<Remote<Offered>> {
  const child = fork(new URL(`contenders/${name}.ts`, import.meta.url), [url], { stdio: ["ignore", 2, 2, "ipc"] });
  const ended = once(child, "exit").then((): [Answer] => [{ error: "its process ended" }]);
  async function answer(): Promise<unknown> {
    const [{ value, error }] = (await Promise.race([once(child, "message"), ended])) as [Answer];
    if (error) throw new Error(`${name}: ${error}`);
    return value;
  }
  await answer();
  return {
    call(method, ...args) {
      child.send({ method, args });
      return answer() as never;
    },
    stop: () => void child.kill("SIGKILL"),
  };
}

/** The contender's end. It takes one call at a time. */
export function offer<Offered extends Methods>(methods: Offered): Offered {
  process.on("disconnect", () => process.exit());
  process.on("message", ({ method, args }: { method: string; args: never[] }) => {
    methods[method]?.(...args).then(
      (value) => process.send?.({ value }),
      (error: Error) => process.send?.({ error: error.stack }),
    );
  });
  process.send?.({});
  return methods;
}

export const databaseUrl = process.argv[2] ?? "";
