// How choices and parallel branches shape a payload's type. Nothing here exists at run time.
import type { z } from "zod";
import type { END } from "../../core/protocol/constants.ts";
import type { At, Flat, KeepLiterals, Nothing, RequiredKeys, Satisfiable, Seen, Widened } from "./payload-types.ts";
import type { StageSettings, Step } from "./stage.ts";

/** What the compiler knows of a pipeline so far. */
export interface Shape {
  /** What `start` takes. */
  start: unknown;
  /** The payload before the first stage. */
  first: unknown;
  /** The payload after the last stage so far. */
  payload: unknown;
  reducers: unknown;
  /** The stages and branches that have code. */
  stages: string;
  /** Whether the last stage so far leads to the following one without naming it. */
  continues: boolean;
  /** Each `next` and `onDeny` so far, with the payload that takes it. */
  jumps: { to: string; payload: unknown };
}

// biome-ignore lint/suspicious/noConfusingVoidType: a stage that writes nothing need not return
export type AnyOutput = (object & { then?: never }) | undefined | void;
export type Awaitable<T> = T | Promise<T>;

type AnyKey<T> = T extends unknown ? keyof T : never;
type AnyValue<T, Key> = T extends unknown ? At<T, Key> : never;

/** One type for several payloads: a key that some lack is optional. */
type Joined<T> = Flat<Pick<T, keyof T> & { [Key in Exclude<AnyKey<T>, keyof T>]?: AnyValue<T, Key> }>;

type Jumped<Jumps, Name> = Jumps extends { to: Name; payload: infer Payload } ? Payload : never;

/** The payload on reaching the stage `Name`, by any path from the stages before it. */
export type Arriving<S extends Shape, Name> = [Jumped<S["jumps"], Name>] extends [never]
  ? S["payload"]
  : Joined<Jumped<S["jumps"], Name> | (S["continues"] extends true ? S["payload"] : never)>;

export type Final<S extends Shape> = Arriving<S, typeof END>;

export type Jump<Target extends string, Payload> = { [To in Target]: { to: To; payload: Payload } }[Target];

/** The shape once a stage has left `Payload`. `Denials` carry the payload as it was before that stage. */
export type Extended<
  S extends Shape,
  Stages extends string,
  Payload,
  Next extends string,
  Denials extends Shape["jumps"] = never,
> = {
  start: S["start"];
  first: S["first"];
  payload: Payload;
  reducers: S["reducers"];
  stages: S["stages"] | Stages;
  continues: [Next] extends [never] ? true : false;
  jumps: S["jumps"] | Jump<Next, Payload> | Denials;
};

type Taken<Schema, Otherwise> = [Schema] extends [never]
  ? Otherwise
  : Schema extends z.ZodType
    ? z.input<Schema>
    : Otherwise;
type Given<Schema, Otherwise> = [Schema] extends [never]
  ? Otherwise
  : Schema extends z.ZodType
    ? z.output<Schema>
    : Otherwise;

/** The compiler infers one type from each mapped type, so the three parts of a branch are mapped apart. */
export type Branches<Payload, Inputs, Outputs, Results> = {
  [Name in keyof Inputs]: { input?: Inputs[Name] & Satisfiable<Payload, Taken<Inputs[Name], unknown>> };
} & { [Name in keyof Outputs]: { output?: Outputs[Name] } } & {
  [Name in keyof Results]: StageSettings<never> & {
    input?: z.ZodType;
    output?: z.ZodType<object>;
    run(
      input: Seen<Payload, Given<At<Inputs, Name>, unknown>>,
      step: Step<never>,
    ): (Results[Name] & Awaitable<Taken<At<Outputs, Name>, AnyOutput>>) | KeepLiterals<Results>;
  };
};

type AsObject<Output> = [Output] extends [never] ? Nothing : Joined<Output extends object ? Output : Nothing>;

export type BranchOutputs<Outputs, Results> = {
  [Name in keyof Results]: AsObject<Given<At<Outputs, Name>, Widened<Awaited<Results[Name]>>>>;
};

type SureKeys<Output> = Output extends unknown ? RequiredKeys<Output> : never;
type MergedPart<Output, Key> = Output extends unknown
  ? Key extends keyof Output
    ? (part: Key extends RequiredKeys<Output> ? Output[Key] : Partial<NonNullable<Output[Key]>>) => void
    : never
  : never;

type Together<Output, Key, Rules> =
  "merge" extends At<Rules, Key>
    ? [MergedPart<Output, Key>] extends [(part: infer Whole) => void]
      ? Flat<Whole>
      : never
    : AnyValue<Output, Key>;

/** The union of every branch's output, as the one output that has the same effect. */
export type Merged<Output, Rules> = Flat<
  { [Key in SureKeys<Output>]: Together<Output, Key, Rules> } & {
    [Key in Exclude<AnyKey<Output>, SureKeys<Output>>]?: Together<Output, Key, Rules>;
  }
>;
