import type { z } from "zod";
import { listErrors, Refusal } from "../core/refusal.ts";
import { type CallOptions, type Client, type ClientOptions, createClient } from "./client.ts";
import { HoldshortError, hasCode } from "./errors.ts";
import { type Blueprint, type Contract, contractOf, DERIVED_VERSION_PREFIX } from "./pipeline/blueprint.ts";
import { allowingOtherKeys } from "./pipeline/json-schema.ts";
import type {
  KeepLiterals,
  Nothing,
  Reducers,
  Satisfiable,
  Seen,
  Stored,
  Widened,
  Written,
} from "./pipeline/payload-types.ts";
import { checkStage, isSchemaOrAbsent, type Stage, type StageSettings, type Step } from "./pipeline/stage.ts";
import { validate } from "./pipeline/validate.ts";
import type { Session, StartRequest } from "./wire.ts";
import { Worker, type WorkOptions } from "./worker.ts";

/** What the compiler knows of a pipeline so far. */
export interface Shape {
  /** What `start` takes. */
  start: unknown;
  /** The payload before the first stage. */
  first: unknown;
  /** The payload after the last stage so far. */
  payload: unknown;
  reducers: unknown;
  stages: string;
}

/** The payload of a session that has passed every stage of this pipeline. */
export type PayloadOf<P> = P extends Pipeline<infer S> ? S["payload"] : never;

export interface PipelineOptions<Input, Rules> extends Omit<ClientOptions, "numbers"> {
  /** Default: `auto-` and a hash of the contract. */
  version?: string;
  description?: string;
  /** What `start` takes. */
  input?: Input;
  /** How a key's new value is combined with the one that it has. Default: replace. */
  reducers?: Rules;
}

// biome-ignore lint/suspicious/noConfusingVoidType: a stage that writes nothing need not return
type AnyOutput = (object & { then?: never }) | undefined | void;
type Awaitable<T> = T | Promise<T>;

export interface StageOptions<Payload, Input extends z.ZodType, Output, Result> extends StageSettings {
  /** What the stage needs of the payload. Other keys are kept. */
  input?: Input & Satisfiable<Payload, z.input<Input>>;
  /** What `run` must return. Without it, later stages see the type that `run` returns, unchecked. */
  output?: Output;
  run(
    input: Seen<Payload, z.output<Input>>,
    step: Step,
  ): Result | (Output extends z.ZodType ? Awaitable<z.input<Output>> : never) | KeepLiterals<Output>;
}

export type StartOptions = Pick<StartRequest, "user_context" | "session_id"> & CallOptions;

export class Pipeline<S extends Shape = Shape> {
  readonly name: string;
  readonly #blueprint: Blueprint;
  readonly #clientOptions: ClientOptions;
  #client: Client | undefined;
  #contract: Contract | undefined;
  #registered = false;

  constructor(blueprint: Blueprint, clientOptions: ClientOptions) {
    this.name = blueprint.name;
    this.#blueprint = blueprint;
    this.#clientOptions = clientOptions;
  }

  /** Made on first use, so a pipeline can be declared before the environment is loaded. */
  get client(): Client {
    this.#client ??= createClient(this.#clientOptions);
    return this.#client;
  }

  get version(): string {
    return this.contract.version;
  }

  get contract(): Contract {
    this.#contract ??= contractOf(this.#blueprint);
    return this.#contract;
  }

  /** Gives a new pipeline with this stage at its end. */
  stage<
    Name extends string,
    Input extends z.ZodType = z.ZodUnknown,
    Output extends z.ZodType<object> | undefined = undefined,
    Result extends Output extends z.ZodType ? never : Awaitable<AnyOutput> = never,
  >(
    name: Name,
    options: StageOptions<S["payload"], Input, Output, Result>,
  ): Pipeline<{
    start: S["start"];
    first: S["first"];
    payload: Written<
      S["payload"],
      Output extends z.ZodType ? z.output<Output> : Widened<Awaited<Result>>,
      S["reducers"]
    >;
    reducers: S["reducers"];
    stages: S["stages"] | Name;
  }> {
    const { stages } = this.#blueprint;
    const stage: Stage = { ...(options as Omit<Stage, "name">), name };
    checkStage(stage);
    if (stages.some((earlier) => earlier.name === name)) {
      throw new TypeError(`Pipeline "${this.name}" already has a stage "${name}"`);
    }
    stage.input &&= allowingOtherKeys(stage.input);
    return new Pipeline({ ...this.#blueprint, stages: [...stages, stage] }, this.#clientOptions);
  }

  /** Tells the server this version's contract. `start` and `work` do so themselves. */
  async register(options?: CallOptions): Promise<{ version: string; created: boolean }> {
    const { version, definition } = this.contract;
    const { created } = await this.client.pipelines.register(this.name, version, definition, options);
    this.#registered = true;
    return { version, created };
  }

  /** Starts a session. Any worker of this pipeline, now or later, runs it. */
  async start(payload: S["start"], options: StartOptions): Promise<Session<S["first"]>> {
    const { user_context, session_id, ...call } = options ?? {};
    const checked = await validate(this.#blueprint.input, payload);
    if (checked.errors) {
      const detail = `The payload does not fit the input of ${this.name}: ${listErrors(checked.errors)}.`;
      throw new HoldshortError(new Refusal("contract_violation", detail, checked).toProblem());
    }
    const request = { session_id, user_context, pipeline: this.name, pipeline_version: this.version };
    const send = async (): Promise<Session<S["first"]>> => {
      if (!this.#registered) await this.register({ ...call, idempotencyKey: undefined });
      return this.client.sessions.start({ ...request, payload: checked.value as object }, call);
    };
    try {
      return await send();
    } catch (error) {
      if (!hasCode(error, "unknown_pipeline")) throw error;
      this.#registered = false;
      return send();
    }
  }

  /** Runs this pipeline's stages in this process until the worker is stopped. */
  work(options: WorkOptions<S["stages"]> = {}): Worker {
    const { name, version, stages } = this.#blueprint;
    const versions = version === undefined ? [this.version, `${DERIVED_VERSION_PREFIX}*`] : [this.version];
    const register = (call: CallOptions): Promise<unknown> => this.register(call);
    return new Worker({ client: this.client, pipeline: name, versions, stages, register }, options);
  }
}

export function pipeline<
  Input extends z.ZodType<object> = z.ZodType<Nothing, Nothing>,
  const Rules extends Reducers = Nothing,
>(
  name: string,
  options: PipelineOptions<Input, Rules> = {},
): Pipeline<{
  start: z.input<Input>;
  first: Stored<z.output<Input>>;
  payload: Stored<z.output<Input>>;
  reducers: Rules;
  stages: never;
}> {
  const { version, description, input, reducers, ...clientOptions } = options;
  if (!isSchemaOrAbsent(input)) throw new TypeError(`Pipeline "${name}": \`input\` must be a zod 4 schema`);
  return new Pipeline({ name, version, description, input, reducers, stages: [] }, clientOptions);
}
