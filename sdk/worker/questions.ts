import type { z } from "zod";
import type { Json } from "../../core/json/json.ts";
import { parseJson, stringifyWithoutLoss } from "../../core/json/text.ts";
import { routingIn } from "../../core/protocol/reviews/routing-fields.ts";
import type { FoundAnswer, StageQuestion } from "../../core/protocol/stage-questions.ts";
import type { Native, Written } from "../client/types.ts";
import { messageOf, NonRetryableError } from "../errors.ts";
import { toJsonSchema, toParameters } from "../pipeline/json-schema.ts";
import type { ApproveOptions, AskOptions } from "../pipeline/stage.ts";
import { type Validated, validate } from "../pipeline/validate.ts";
import { nextTurn } from "../platform/time.ts";
import { revived, schemaLike } from "./approved-types.ts";
import type { Setting } from "./attempt.ts";

type Question = Written<StageQuestion>;
type Parse = (value: unknown) => Promise<Validated>;

/** The server's route under a lease, and the rule behind that route in a replay. */
export type FindAnswer = (question: Question, earlier: string[], over: AbortSignal) => Promise<Native<FoundAnswer>>;

export interface Asked {
  questions: Question[];
  answered: string[];
}

/** Unwinds a stage that has asked a question. Catching it changes nothing: the session waits all the same. */
class AwaitingAnswer extends Error {
  override readonly name = "AwaitingAnswer";
}

/** The questions of one attempt. */
export class Questions {
  readonly asked: Asked = { questions: [], answered: [] };
  /** Why the step fails in place of asking, whatever the stage went on to do. */
  failure: Error | undefined;
  readonly #setting: Setting;
  readonly #over: AbortController;
  readonly #keys: string[] = [];
  /** The last of those under way. Each waits for the one before, since their order tells like questions apart. */
  #lookup: Promise<unknown> | undefined;

  constructor(setting: Setting, over: AbortController) {
    this.#setting = setting;
    this.#over = over;
  }

  ask(title: string, options: AskOptions & { schema?: z.ZodType } = {}): Promise<unknown> {
    return mayGoUnawaited(this.#ask(title, options));
  }

  approve(title: string, value: unknown, options: ApproveOptions & { schema?: z.ZodType } = {}): Promise<unknown> {
    return mayGoUnawaited(this.#approve(title, value, options));
  }

  /** Nothing may overtake a question while it is not known whether the stage stops there. */
  afterLookups<Result>(act: () => Promise<Result>): Promise<Result> {
    if (!this.#lookup) return act();
    return this.#lookup
      .then(() => (this.asked.questions.length > 0 ? this.#stop() : undefined))
      .then(() => this.afterLookups(act));
  }

  async #ask(title: string, { data, schema, key, ...rest }: AskOptions & { schema?: z.ZodType }): Promise<unknown> {
    this.#over.signal.throwIfAborted();
    const value = data === undefined ? undefined : this.#asJson(data, "data");
    const question = {
      kind: "ask",
      title,
      key,
      value,
      schema: schema && toJsonSchema(schema, "input"),
      ...routingIn(rest),
    } as const;
    if (schema) return this.#answer(question, (answer) => validate(schema, answer, ""));
    return (await this.#answer(question, async () => ({ value: true }))) ?? false;
  }

  async #approve(
    title: string,
    value: unknown,
    { schema, key, ...rest }: ApproveOptions & { schema?: z.ZodType },
  ): Promise<unknown> {
    this.#over.signal.throwIfAborted();
    const shown = this.#asJson(value, "value");
    const types = schema ?? schemaLike(value);
    const question = {
      kind: "approve",
      title,
      key,
      value: shown,
      schema: toParameters(types),
      ...routingIn(rest),
    } as const;
    return this.#answer(question, async (approved) => validate(schema, await revived(approved, types), ""));
  }

  async #answer(question: Question, parse: Parse): Promise<unknown> {
    const found =
      this.#setting.lease.answers.length > 0
        ? await this.#inTurn(() => this.#find(question, parse))
        : this.#leaveOpen(question);
    if (found) return found.value;
    await this.#stop();
    throw this.#over.signal.reason;
  }

  #inTurn<Result>(act: () => Promise<Result>): Promise<Result> {
    const result = this.#lookup?.then(act) ?? act();
    const done = (): void => {
      if (this.#lookup === lookup) this.#lookup = undefined;
    };
    const lookup = result.then(done, done);
    this.#lookup = lookup;
    return result;
  }

  async #find(question: Question, parse: Parse): Promise<{ value: unknown } | undefined> {
    const { signal } = this.#over;
    const { key, status, value } = await this.#setting.findAnswer(question, [...this.#keys], signal).catch((error) => {
      signal.throwIfAborted();
      return this.#fail(error);
    });
    this.#keys.push(key);
    if (status === "open") return this.#leaveOpen(question);
    const parsed: Validated = status === "yes" ? await parse(value) : { value: null };
    if (parsed.errors) return this.#leaveOpen({ ...question, errors: parsed.errors });
    this.asked.answered.push(key);
    return parsed;
  }

  #leaveOpen(question: Question): undefined {
    this.asked.questions.push(question);
  }

  async #stop(): Promise<void> {
    // Questions that are asked together get this long to join in.
    do await Promise.all([this.#lookup, nextTurn()]);
    while (this.#lookup);
    this.#over.abort(new AwaitingAnswer(`Waiting for a person to answer: ${this.asked.questions[0]?.title}`));
  }

  #asJson(value: unknown, name: string): Json {
    try {
      return (parseJson(stringifyWithoutLoss({ [name]: value })) as Record<string, Json>)[name] ?? null;
    } catch (error) {
      return this.#fail(error);
    }
  }

  #fail(cause: unknown): never {
    const error = new NonRetryableError(`Its question could not be recorded: ${messageOf(cause)}`);
    this.failure ??= error;
    this.#over.abort(error);
    throw error;
  }
}

/** A stage that asks twice and awaits in turn never reaches the second, which must not end the process. */
function mayGoUnawaited(asking: Promise<unknown>): Promise<unknown> {
  asking.catch(() => {});
  return asking;
}
