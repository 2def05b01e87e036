/** A fault in what the user supplied. Its message names the cause and, where there is one, the remedy. */
export class InputError extends Error {
  override readonly name = "InputError";
}
