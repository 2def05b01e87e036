import type { JsonObject } from "../../core/json/json.ts";
import { typeName } from "../../core/json/loss.ts";
import type { CallAnswer, FinishCallRequest, StartCallRequest } from "../../core/protocol/reviews/run-call.ts";
import { type Client, createClient } from "../client.ts";
import { errorOf, messageOf } from "../errors.ts";
import { sleep } from "../platform/time.ts";
import { restored } from "../values/shown.ts";
import { markUnstored, toStored } from "../values/stored.ts";
import { inPlaceOfRun, record } from "./outcome.ts";
import { type ApprovalOptions, misfitOf, perCall, type Request, requestFor, subjectOf } from "./request.ts";

export type { ApprovalOptions };

type Promised<Result> = Promise<Awaited<Result> | string>;
/** What the wrapper gives: a generator for an `async function*`, and otherwise a promise. */
type Approved<Result> = unknown extends Result
  ? Promised<Result>
  : [Result] extends [AsyncIterable<infer Part>]
    ? AsyncGenerator<Part, never> extends Result
      ? AsyncGenerator<Part | string, unknown>
      : Promised<Result>
    : Promised<Result>;

/** Between looks at a call that another caller is making. */
const PAUSE_MS = 100;

/**
 * Wraps a function in a review of its first argument, and runs it as decided. In place of its result, a denial gives
 * a text with the reason, and a person's answer gives that answer. It throws if a person ends the session.
 */
export function requireApproval<Given extends unknown[], Result>(
  fn: (...given: Given) => Result,
  options: ApprovalOptions<Given>,
): (...given: Given) => Approved<Result> {
  const { name } = options;
  if (typeof fn !== "function" || !name) throw new TypeError("requireApproval needs a function, and a name for it");
  const cannotFollow = (): Error =>
    new TypeError(`requireApproval can follow the generator of ${name} only if ${name} is an async function* itself`);
  if (typeName(fn) === "GeneratorFunction") throw cannotFollow();
  let connected: Client<"exact"> | undefined;

  async function begin(given: Given) {
    // Not before the first call, since a module may be loaded ahead of its environment.
    connected ??= createClient({ ...options, numbers: "exact" });
    const client = connected;
    const { answer, approved } = await untilCleared(client, options, given);
    return { answer, approved, finish: (outcome: FinishCallRequest) => record(client, name, answer, outcome) };
  }

  async function once(this: unknown, ...given: Given): Promise<unknown> {
    const { answer, approved, finish } = await begin(given);
    if (answer.status !== "run") return inPlaceOfRun(name, answer);
    let result: unknown;
    try {
      result = await fn.apply(this, approved());
      // Its body has yet to run, and a framework takes no stream from a promise.
      if (typeName(result) === "AsyncGenerator") throw cannotFollow();
    } catch (error) {
      await finish({ error: errorOf(error) });
      throw error;
    }
    await finish(passed(result));
    return result;
  }

  async function* streamed(this: unknown, ...given: Given): AsyncGenerator<unknown, unknown> {
    const { answer, approved, finish } = await begin(given);
    if (answer.status !== "run") {
      // Some frameworks take the last part for the result, and some what is returned.
      const result = inPlaceOfRun(name, answer);
      yield result;
      return result;
    }
    let outcome: FinishCallRequest = { error: { message: `${name} was stopped by its caller before its end` } };
    let [last, returned]: unknown[] = [];
    async function* keepingReturn(parts: AsyncGenerator): AsyncGenerator {
      returned = yield* parts;
    }
    try {
      for await (last of keepingReturn(fn.apply(this, approved()) as AsyncGenerator)) yield last;
      outcome = passed(returned === undefined ? last : returned);
      return returned;
    } catch (error) {
      outcome = { error: errorOf(error) };
      throw error;
    } finally {
      await finish(outcome);
    }
  }

  return (typeName(fn) === "AsyncGeneratorFunction" ? streamed : once) as (...given: Given) => Approved<Result>;
}

function passed(result: unknown): FinishCallRequest {
  return { result: result === undefined ? undefined : toStored(result, markUnstored) };
}

/** Waits until the call is to run, or is done or denied. `approved` gives what it runs with. */
async function untilCleared<Given extends unknown[]>(
  client: Client<"exact">,
  options: ApprovalOptions<Given>,
  given: Given,
): Promise<{ answer: CallAnswer; approved(): Given }> {
  const { subject, isWrapped } = subjectOf(given);
  const [key, signal] = [perCall(options.key, given) ?? undefined, perCall(options.signal, given)];
  const request = { ...(await requestFor(options, given)), key: String(key ?? crypto.randomUUID()) };
  const givenFor = (copy: JsonObject): Given => {
    const whole = restored(subject, copy, true);
    if (whole === subject) return given;
    return [isWrapped ? (whole as { value?: unknown }).value : whole, ...given.slice(1)] as Given;
  };
  let checked: StartCallRequest["checked"];
  for (;;) {
    const answer = await untilDecided(client, { ...request, checked }, key === undefined, signal);
    const { edit_seq, edited, arguments: edit = {} } = answer;
    // The answer's copy is masked for a person's key, and the caller may have changed its object while it waited.
    if (edit_seq === undefined)
      return { answer, approved: () => givenFor(edited ? edit : (request.call.arguments as JsonObject)) };
    try {
      checked = { edit_seq, fault: await misfitOf(options.parameters, givenFor(edit)[0]) };
    } catch (error) {
      checked = { edit_seq, fault: messageOf(error) };
    }
  }
}

async function untilDecided(
  { calls, reviews }: Client<"exact">,
  request: Request & { key: string },
  isKeyless: boolean,
  signal: AbortSignal | undefined,
): Promise<CallAnswer> {
  for (;;) {
    signal?.throwIfAborted();
    // Without the signal: a start that was recorded and then abandoned would leave a person to find out whether it ran.
    const answer = await calls.start(request);
    if (answer.status === "running") await sleep(PAUSE_MS, signal);
    else if (answer.review_id === undefined) return answer;
    else {
      await reviews.wait(answer.review_id, { timeout: Infinity, signal }).catch(async (error) => {
        // Without a key, nobody can come back for this decision.
        if (signal?.aborted && isKeyless) await calls.withdraw(answer).catch(() => undefined);
        throw error;
      });
    }
  }
}
