// How a payload's type grows from stage to stage. Nothing here exists at run time.
import type { Reducer } from "../../core/json/reducers.ts";

export type Reducers = Readonly<Record<string, Reducer>>;
export type Nothing = Record<never, never>;

export type Flat<T> = { [Key in keyof T]: T[Key] } & {};
type Without<T, Keys> = { [Key in keyof T as Key extends Keys ? never : Key]: T[Key] };
export type RequiredKeys<T> = keyof { [Key in keyof T as Nothing extends Pick<T, Key> ? never : Key]: 0 };
type NamedKeys<T> = keyof { [Key in keyof T as string extends Key ? never : Key]: 0 };
export type At<T, Key> = Key extends keyof T ? T[Key] : never;
type ItemOf<T> = T extends readonly (infer Item)[] ? Item : T;
type IsUnknown<T> = unknown extends T ? true : false;

/** A value after its trip through JSON: a Date is text, and only a long bigint is still one. */
export type Stored<T> =
  IsUnknown<T> extends true
    ? T
    : T extends bigint
      ? bigint | number
      : T extends string | number | boolean | null | undefined
        ? T
        : T extends { toJSON(): infer Written }
          ? Written
          : T extends readonly (infer Item)[]
            ? number extends T["length"]
              ? Stored<Item>[]
              : { [Key in keyof T]: Stored<T[Key]> }
            : { [Key in keyof T]: Stored<T[Key]> };

type Literal = "" | 0 | false | [] | Literal[] | { [key: string]: Literal };

/**
 * Always `never` in the end. The compiler reads what `run` returns before it knows `Output`; until then this stops
 * it from taking `"hot"` for any string, which an enum would refuse.
 */
export type KeepLiterals<Output> = [Output] extends [never] ? Literal | Promise<Literal> : never;

/** Undoes KeepLiterals where no schema asked for it. A choice of literals is kept. */
export type Widened<T, Whole = T> = T extends string | number | boolean
  ? [Whole] extends [T]
    ? T extends string
      ? string
      : T extends number
        ? number
        : boolean
    : T
  : T extends readonly (infer Item)[]
    ? (Item extends string ? (number extends T["length"] ? Item : string) : Widened<Item>)[]
    : T extends Record<string, unknown>
      ? { [Key in keyof T]: Widened<T[Key]> }
      : T;

type Reduced<Rule, Held, Incoming> = Rule extends "append" | "union" | "merge_by_id"
  ? ItemOf<NonNullable<Held> | Exclude<Incoming, undefined>>[]
  : Rule extends "merge"
    ? [Held] extends [never]
      ? Incoming
      : Written<NonNullable<Held>, NonNullable<Incoming>, Nothing>
    : Incoming;

type Changes<Payload, Output, Rules> = {
  [Key in keyof Output]: [At<Rules, Key>] extends [never]
    ? Output[Key]
    : Reduced<At<Rules, Key>, At<Payload, Key>, Output[Key]>;
};

/** A key that the output may leave out may keep the value that it had. */
type Overlaid<Payload, Top> = Flat<
  Without<Top, Exclude<NamedKeys<Payload>, RequiredKeys<Top>>> & {
    [Key in keyof Payload as Key extends RequiredKeys<Top> ? never : Key]:
      | Payload[Key]
      | Exclude<At<Top, Key>, undefined>;
  }
>;

/** The payload once `Output` has gone through the reducers. */
export type Written<Payload, Output, Rules> = [Output] extends [never]
  ? Payload
  : Payload extends unknown
    ? Output extends object
      ? Overlaid<Payload, Changes<Payload, Stored<Output>, Rules>>
      : Payload
    : never;

/** The payload as a stage sees it: what its `input` parsed, and every key that it did not mention. */
export type Seen<Payload, Parsed> =
  IsUnknown<Parsed> extends true
    ? Payload
    : [Payload] extends [never]
      ? Parsed
      : Payload extends unknown
        ? Parsed extends readonly (infer Item)[]
          ? Payload extends readonly (infer Held)[]
            ? number extends Parsed["length"]
              ? Seen<Held, Item>[]
              : Parsed
            : Parsed
          : Parsed extends Record<string, unknown>
            ? Payload extends Record<string, unknown>
              ? Flat<
                  Without<Payload, NamedKeys<Parsed>> & { [Key in keyof Parsed]: Seen<At<Payload, Key>, Parsed[Key]> }
                >
              : Parsed
            : Parsed
        : never;

/** Why no value of type `Have` could satisfy `Need`. What may or may not be there is left to the run-time check. */
type Fault<Have, Need, Path extends string, Depth extends 0[]> = true extends
  | IsUnknown<Have>
  | IsUnknown<Need>
  | (Depth["length"] extends 5 ? true : false)
  ? never
  : "fits" extends Fit<Have, Need, Path, Depth>
    ? never
    : Fit<Have, Need, Path, Depth>;

type OrFits<Faults> = [Faults] extends [never] ? "fits" : Faults;

type Fit<Have, Need, Path extends string, Depth extends 0[]> = Have extends unknown
  ? Need extends unknown
    ? [Have, Need] extends [readonly (infer Held)[], readonly (infer Needed)[]]
      ? OrFits<Fault<Held, Needed, `${Path}/*`, [...Depth, 0]>>
      : [Have, Need] extends [object, object]
        ? OrFits<KeyFaults<Have, Need, Path, Depth>>
        : [Extract<Have, Need> | Extract<Need, Have>] extends [never]
          ? `an earlier stage writes ${Path} with another type`
          : "fits"
    : never
  : never;

type KeyFaults<Have, Need, Path extends string, Depth extends 0[]> = {
  [Key in keyof Need & string]: Key extends keyof Have
    ? Fault<Exclude<Have[Key], undefined>, Exclude<Need[Key], undefined>, `${Path}/${Key}`, [...Depth, 0]>
    : Key extends RequiredKeys<Need>
      ? `no earlier stage writes ${Path}/${Key}`
      : never;
}[keyof Need & string];

/** Unknown when the payload can satisfy `Need`; otherwise a type whose keys say what is wrong, for the compiler to print. */
export type Satisfiable<Payload, Need> = [Fault<Payload, Need, "", []>] extends [never]
  ? unknown
  : { [Reason in Fault<Payload, Need, "", []> & string]: never };
