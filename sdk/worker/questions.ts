import type { z } from "zod";
import { canonicalJson } from "../../core/json/equal.ts";
import { isJsonObject, type Json } from "../../core/json/json.ts";
import { toNative } from "../../core/json/plain.ts";
import { parseJson, stringifyWithoutLoss } from "../../core/json/text.ts";
import type { FieldError } from "../../core/protocol/common.ts";
import type { OpenReviewRequest } from "../../core/protocol/reviews/review.ts";
import { listErrors } from "../../core/refusal.ts";
import type { Written } from "../client/types.ts";
import { messageOf, NonRetryableError } from "../errors.ts";
import { digest } from "../pipeline/blueprint.ts";
import { toJsonSchema } from "../pipeline/json-schema.ts";
import type { ApproveOptions, AskOptions } from "../pipeline/stage.ts";
import { validate } from "../pipeline/validate.ts";
import { nextTurn } from "../platform/time.ts";
import type { Answer } from "../wire.ts";
import type { Setting } from "./attempt.ts";
import { approvedValue, callFor, withoutAmount } from "./call-arguments.ts";

export type Question = Written<Pick<OpenReviewRequest, "title" | "data" | "call" | "response_schema">> & {
  key: string;
};

/** Unwinds a stage that has asked a question. Catching it changes nothing: the session waits all the same. */
class AwaitingAnswer extends Error {
  override readonly name = "AwaitingAnswer";
}

class UnsteadyQuestion extends NonRetryableError {
  override readonly name = "UnsteadyQuestion";
}

/** The questions of one attempt. */
export class Questions {
  readonly unanswered: Question[] = [];
  readonly #lease: Setting["lease"];
  readonly #answersStand: boolean;
  readonly #over: AbortController;
  readonly #timesAsked = new Map<string, number>();
  /** The keys that were looked for, and where each came from. */
  readonly #keys = new Map<string, "given" | "title">();
  #failure: Error | undefined;

  constructor({ lease, answersStand = false }: Setting, over: AbortController) {
    this.#lease = lease;
    this.#answersStand = answersStand;
    this.#over = over;
  }

  ask(title: string, options: AskOptions & { schema?: z.ZodType } = {}): Promise<unknown> {
    return mayGoUnawaited(this.#ask(title, options));
  }

  approve(title: string, value: unknown, options: ApproveOptions & { schema?: z.ZodType } = {}): Promise<unknown> {
    return mayGoUnawaited(this.#approve(title, value, options));
  }

  /** Why the step fails in place of asking, whatever the stage went on to do. */
  failure(): Error | undefined {
    const first = this.unanswered.find(({ key }) => this.#keys.get(key) === "title");
    if (this.#failure || !first || this.#isRetried()) return this.#failure;
    const unused = new Set(this.#lease.answers.map(({ key }) => key).filter((key) => !this.#keys.has(key)));
    // A loop over what is left to do leaves answers behind as well, but it has an effect to show for each yes.
    const refused = this.#lease.answers.filter(({ key, approved }) => unused.has(key) && !approved).length;
    const { length: done } = this.#lease.effects;
    if (unused.size - (done > 0 ? done + refused : 0) < 2 * this.unanswered.length) return undefined;
    return new UnsteadyQuestion(
      `The stage asks under a new title each time it runs, now "${first.title}", so no answer is ever used. ` +
        "Give the question a `key`, and use step.approve to get the value that the person saw.",
    );
  }

  async #ask(title: string, { data, schema, key: given }: AskOptions & { schema?: z.ZodType }): Promise<unknown> {
    this.#over.signal.throwIfAborted();
    const shown = data === undefined ? undefined : this.#asJson(data, "data");
    const { key, answers } = this.#find(given, title, "run");
    const last = answers.at(-1);
    let errors: FieldError[] | undefined;
    if (last && (this.#answersStand || textOf(last.data) === textOf(toNative(shown ?? null)))) {
      if (!schema) return last.approved && last.answer !== false;
      if (!last.approved) return null;
      const checked = await validate(schema, last.answer, "/answer");
      if (!checked.errors) return checked.value;
      errors = checked.errors;
    } else if (hasChanged(answers) && !this.#isRetried()) {
      this.#fail(
        new UnsteadyQuestion(
          `The data of "${title}" has changed a second time since it was answered. ` +
            "Use step.approve, which gives the value that the person saw, or make the data in an earlier stage.",
        ),
      );
    }
    return this.#put({ key, title, data: shown, response_schema: schema && toJsonSchema(schema, "input") }, errors);
  }

  async #approve(title: string, value: unknown, options: ApproveOptions & { schema?: z.ZodType }): Promise<unknown> {
    this.#over.signal.throwIfAborted();
    const { schema, key: given } = options;
    const json = this.#asJson(value, "value");
    const { key, answers } = this.#find(given, `approve ${withoutAmount(title, json)}`, "answer");
    const last = answers.at(-1);
    if (last && !last.approved) return null;
    const call = (shown: Json): Question["call"] => callFor(this.#lease.stage, shown, value, schema);
    if (last?.verdict?.kind !== "run") return this.#put({ key, title, call: call(json) });
    const approved = this.#answersStand && last.answer === null ? argumentsOf(json) : undefined;
    const { shown, checked } = await approvedValue(approved ?? last.verdict.arguments, value, schema);
    return checked.errors ? this.#put({ key, title, call: call(shown) }, checked.errors) : checked.value;
  }

  async #put(question: Question, errors?: FieldError[]): Promise<never> {
    const complaint = errors ? ` (The last answer did not fit: ${listErrors(errors)})` : "";
    this.unanswered.push({ ...question, title: question.title + complaint });
    // Questions that are asked together get this long to join in.
    await nextTurn();
    this.#over.abort(new AwaitingAnswer(`Waiting for a person to answer: ${question.title}`));
    throw this.#over.signal.reason;
  }

  /** The same question asked twice, as in a loop, needs two answers. A yes of the `other` kind is no answer to it. */
  #find(given: string | undefined, title: string, other: "run" | "answer"): { key: string; answers: Answer[] } {
    const name = given ?? digest(title);
    const times = (this.#timesAsked.get(name) ?? 0) + 1;
    this.#timesAsked.set(name, times);
    const key = times === 1 ? name : `${name}#${times}`;
    this.#keys.set(key, given === undefined ? "title" : "given");
    return { key, answers: this.#lease.answers.filter((one) => one.key === key && one.verdict?.kind !== other) };
  }

  #asJson(value: unknown, name: string): Json {
    try {
      return (parseJson(stringifyWithoutLoss({ [name]: value })) as Record<string, Json>)[name] ?? null;
    } catch (error) {
      return this.#fail(new NonRetryableError(`Its question could not be recorded: ${messageOf(error)}`));
    }
  }

  /** A person's Retry lets the stage ask once more, or the run could never go on. */
  #isRetried(): boolean {
    return this.#lease.session.decision?.action === "retry";
  }

  #fail(error: Error): never {
    this.#failure ??= error;
    this.#over.abort(error);
    throw error;
  }
}

/** A stage that asks twice and awaits in turn never reaches the second, which must not end the process. */
function mayGoUnawaited(asking: Promise<unknown>): Promise<unknown> {
  asking.catch(() => {});
  return asking;
}

function argumentsOf(proposed: Json): Record<string, unknown> {
  return toNative(isJsonObject(proposed) ? proposed : { value: proposed }) as Record<string, unknown>;
}

function textOf(data: unknown): string {
  return canonicalJson(data ?? null);
}

/** An answer with neither data nor a verdict does not say what it was to, and so does not count. */
function hasChanged(answers: Answer[]): boolean {
  const known = answers.filter(({ data, verdict }) => data !== undefined || verdict !== undefined);
  return new Set(known.map(({ data }) => textOf(data))).size > 1;
}
