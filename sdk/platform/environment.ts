/** Some edge runtimes have `process.env`, and some have no `process` at all. */
export function environmentVariable(name: string): string | undefined {
  return globalThis.process?.env?.[name];
}
