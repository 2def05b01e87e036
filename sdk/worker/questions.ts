import { setImmediate as nextTurn } from "node:timers/promises";
import type { z } from "zod";
import { listErrors } from "../../core/refusal.ts";
import { digest } from "../pipeline/blueprint.ts";
import { toJsonSchema } from "../pipeline/json-schema.ts";
import type { AskOptions } from "../pipeline/stage.ts";
import { validate } from "../pipeline/validate.ts";
import type { Answer } from "../wire.ts";

export interface Question {
  key: string;
  title: string;
  data?: unknown;
  response_schema?: object;
}

/** Unwinds a stage that has asked a question. Catching it changes nothing: the session waits all the same. */
class AwaitingAnswer extends Error {
  override readonly name = "AwaitingAnswer";
}

/** The questions of one attempt. */
export class Questions {
  readonly unanswered: Question[] = [];
  readonly #answers: readonly Answer[];
  readonly #over: AbortController;
  readonly #timesAsked = new Map<string, number>();

  constructor(answers: readonly Answer[], over: AbortController) {
    this.#answers = answers;
    this.#over = over;
  }

  ask(title: string, options: AskOptions & { schema?: z.ZodType } = {}): Promise<unknown> {
    const asking = this.#ask(title, options);
    // A stage that asks twice and awaits in turn never reaches the second, which must not end the process.
    asking.catch(() => {});
    return asking;
  }

  async #ask(title: string, { data, schema, key: given }: AskOptions & { schema?: z.ZodType }): Promise<unknown> {
    this.#over.signal.throwIfAborted();
    const key = this.#numbered(given ?? digest(title));
    const found = this.#answers.findLast((answer) => answer.key === key);
    let complaint = "";
    if (found) {
      if (!schema) return found.approved;
      if (!found.approved) return null;
      const checked = await validate(schema, found.answer, "/answer");
      if (!checked.errors) return checked.value;
      complaint = ` (The last answer did not fit: ${listErrors(checked.errors)})`;
    }
    const response_schema = schema && toJsonSchema(schema, "input");
    this.unanswered.push({ key, title: title + complaint, data, response_schema });
    // Questions that are asked together get this long to join in.
    await nextTurn();
    this.#over.abort(new AwaitingAnswer(`Waiting for a person to answer: ${title}`));
    throw this.#over.signal.reason;
  }

  /** The same question asked twice, as in a loop, needs two answers. */
  #numbered(key: string): string {
    const times = (this.#timesAsked.get(key) ?? 0) + 1;
    this.#timesAsked.set(key, times);
    return times === 1 ? key : `${key}#${times}`;
  }
}
