import type { z } from "zod";
import type { MigrationDefinition } from "../core/protocol/pipeline.ts";
import type { Case } from "../core/protocol/reviews/case.ts";
import type { Budget } from "../core/protocol/usage.ts";
import { listErrors } from "../core/refusal.ts";
import { type CaseResult, testCase } from "./cases/test-case.ts";
import type { Written as Sent } from "./client/types.ts";
import { type CallOptions, type Client, type ClientOptions, createClient } from "./client.ts";
import { hasCode, refusal } from "./errors.ts";
import {
  type Blueprint,
  type Contract,
  contractOf,
  DERIVED_VERSION_PREFIX,
  runnableStages,
  toParallel,
  toStage,
  withStage,
} from "./pipeline/blueprint.ts";
import type {
  AnyOutput,
  Arriving,
  Awaitable,
  Branches,
  BranchOutputs,
  Extended,
  Final,
  Jump,
  Merged,
  Shape,
} from "./pipeline/flow-types.ts";
import { type Migrated, type MigrateOptions, migrateAll, migrateOne } from "./pipeline/migrate.ts";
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
import { isSchemaOrAbsent, type ParallelSettings, type StageSettings, type Step } from "./pipeline/stage.ts";
import { validate } from "./pipeline/validate.ts";
import type { RerunOptions } from "./replay/rerun.ts";
import { type Replay, type ReplayOptions, replay } from "./replay.ts";
import type { MigrationResult, Session, StartRequest } from "./wire.ts";
import { Worker, type WorkOptions } from "./worker.ts";

export type { Shape };

/** The payload of a session that has completed this pipeline, by any path. */
export type PayloadOf<P> = P extends Pipeline<infer S> ? Final<S> : never;

export interface PipelineOptions<Input, Rules> extends Omit<ClientOptions, "numbers"> {
  /** Default: `auto-` and a hash of the contract. */
  version?: string;
  description?: string;
  /** Every decision and change by a person needs a second person, except to stop a run. */
  fourEyes?: boolean;
  /** The most steps or tokens that a session may spend before a person is asked whether it goes on. */
  budget?: Budget;
  /** Masked for people: pointers such as `/payload/card`, with `*` for any key or index. */
  sensitive?: string[];
  /** What `start` takes. */
  input?: Input;
  /** How a key's new value is combined with the one that it has. Default: replace. */
  reducers?: Rules;
  /** How a session of an earlier version becomes one of this: a JSON Patch, and the stages that were renamed. */
  migrate?: Sent<MigrationDefinition>;
}

export interface StageOptions<
  Payload,
  Input extends z.ZodType,
  Output,
  Result,
  Next extends string = never,
  Denied extends string = string,
> extends StageSettings<Denied> {
  /** The stages that it may lead to, earlier ones too, or END. With several, `run` calls `step.next`. */
  next?: readonly [Next, ...Next[]];
  /** What the stage needs of the payload. Other keys are kept. */
  input?: Input & Satisfiable<Payload, z.input<Input>>;
  /** What `run` must return. Without it, later stages see the type that `run` returns, unchecked. */
  output?: Output;
  run(
    input: Seen<Payload, z.output<Input>>,
    step: Step<NoInfer<Next>>,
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
    Next extends string = never,
    Denied extends string = never,
  >(
    name: Name,
    options: StageOptions<Arriving<S, Name>, Input, Output, Result, Next, Denied>,
  ): Pipeline<
    Extended<
      S,
      Name,
      Written<Arriving<S, Name>, Output extends z.ZodType ? z.output<Output> : Widened<Awaited<Result>>, S["reducers"]>,
      Next,
      Jump<Denied, Arriving<S, Name>>
    >
  > {
    return new Pipeline(withStage(this.#blueprint, toStage(name, options)), this.#clientOptions);
  }

  /** Adds a stage whose branches each see the payload as at the fork, and are merged in the order given. */
  parallel<Name extends string, Inputs, Outputs, Results, Next extends string = never, Denied extends string = never>(
    name: Name,
    branches: Branches<Arriving<S, Name>, Inputs, Outputs, Results>,
    settings?: ParallelSettings<Next, Denied>,
  ): Pipeline<
    Extended<
      S,
      keyof Results & string,
      Written<Arriving<S, Name>, Merged<BranchOutputs<Outputs, Results>[keyof Results], S["reducers"]>, S["reducers"]>,
      Next,
      Jump<Denied, Arriving<S, Name>>
    >
  > {
    return new Pipeline(withStage(this.#blueprint, toParallel(name, branches, settings)), this.#clientOptions);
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
      throw refusal("contract_violation", detail, checked);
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

  /** Moves a session to this version. One that does not fit is left whole, with a review, and its outcome says so. */
  migrate(sessionId: string, options?: MigrateOptions): Promise<Migrated>;
  /** Moves every unfinished session to this version, or only those of the version `from`. */
  migrate(sessions: { all: true; from?: string }, options?: MigrateOptions): Promise<MigrationResult[]>;
  migrate(which: string | { all: true; from?: string }, options: MigrateOptions = {}): Promise<unknown> {
    return typeof which === "string" ? migrateOne(this, which, options) : migrateAll(this, which, options);
  }

  /** Runs a stage's present code against the checkpoint before a recorded step, and records nothing. */
  replay(sessionId: string, options: ReplayOptions<S["stages"]> = {}): Promise<Replay> {
    return replay(this.#blueprint, createClient({ ...this.#clientOptions, numbers: "exact" }), sessionId, options);
  }

  /** Runs the present code on a saved repair, without a server, and judges it by what the person corrected. */
  test(saved: Sent<Case>, options: RerunOptions = {}): Promise<CaseResult> {
    return testCase(this.#blueprint, saved, options);
  }

  /** Runs this pipeline's stages in this process until the worker is stopped. */
  work(options: WorkOptions<S["stages"]> = {}): Worker {
    const { name, version } = this.#blueprint;
    const stages = runnableStages(this.#blueprint);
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
  continues: true;
  jumps: never;
}> {
  const { version, description, fourEyes, budget, sensitive, input, reducers, migrate, ...clientOptions } = options;
  if (!isSchemaOrAbsent(input)) throw new TypeError(`Pipeline "${name}": \`input\` must be a zod 4 schema`);
  const blueprint = { name, version, description, fourEyes, budget, sensitive, input, reducers, migrate, stages: [] };
  return new Pipeline(blueprint, clientOptions);
}
